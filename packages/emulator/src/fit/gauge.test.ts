import { describe, expect, it } from "vitest";
import { tap } from "../session/index.ts";
import { cartOf } from "../session/testing/play.ts";
import { DECK, Gauge } from "./index.ts";

function measure(cart, ...ticks) {
  const gauge = new Gauge(typeof cart === "string" ? cartOf(cart) : cart);
  const run = gauge.start("a run", {});
  for (const key of ticks) run.tick(key ? tap(key) : []);
  expect(run.session.error).toBeNull();
  return gauge.carts();
}

const RESTART = ["SYS", "PAD-8", "EVAL"];

const sum = (rows, field = "cells") => rows.reduce((total, row) => total + row[field], 0);

describe("the gauge", () => {
  it("keeps each peak with its tick, and its lists add up", () => {
    const [fit] = measure(
      `(let pile nil)
       (defn dive (n) (if (< n 1) 0 (+ 1 (dive (- n 1)))))
       (defn on-key (key) (if (is key 'CAR) (set pile (range (+ 0 0) 500)) (do (set pile nil) (dive 10))))`,
      ...[null, "CAR", null, "CDR"],
    );
    expect(fit).toMatchObject({ name: "test", fits: true, cellsTick: 2, rootsTick: 4, cellsRun: "a run" });
    expect(fit.globals).toEqual([{ name: "pile", cells: 1004, file: "src/main.lsp", line: 1, column: 1 }]);
    expect(DECK.languageCells + sum(fit.files) + sum(fit.other)).toBe(fit.cells);
    expect(sum(fit.definitions) + sum(fit.globals)).toBe(sum(fit.files));
    expect(sum(fit.calls, "roots")).toBe(fit.roots);
  });

  it("counts what only a timer keeps", () => {
    const [fit] = measure("(defn cart-init () (let pile (range (+ 0 0) 500)) (after 50 (fn () pile)))");
    expect(fit.other[0]).toEqual({ name: "what timers and open surfaces keep", cells: 1004 });
  });

  it("counts a map's distances and sight in few cells, and follows what sight writes in a matrix", () => {
    const [fit] = measure(`(deftileset open) (let room (make-map 'open 40 30))
      (let far (map-distances room 0 0)) (let near (map-fov room 20 15 8))
      (let seen (map-fov room 20 15 8 'into (make-matrix 30 40) 'mark (+ 1 2)))
      (unless (and (is (matrix-ref seen 15 12) 3) (is (matrix-ref far 29 39) 68)) (raise "wrong"))`);
    const cells = Object.fromEntries(fit.globals.map(({ name, cells }) => [name, cells]));
    // 69 distances; 197 cells in sight, in a list and each a pair.
    expect([cells.far < 80, cells.near < 2 * 197 + 30, cells.seen < 10]).toEqual([true, true, true]);
  });

  it("lists art and sound apart, and leaves out bots", () => {
    const game = "(defn on-key (key) (sfx 'clink))";
    const [bare] = measure(game);
    const [dressed] = measure(`${game} (defsfx clink (notes A4 C5)) (defsprite slab (box 9 9))
      (let plans (range 0 9000)) (defn think () plans) (defbot eager (surface) (think))`);
    expect([dressed.cells, dressed.roots]).toEqual([bare.cells, bare.roots]);
    expect(dressed.art.map(({ kind, name }) => `${kind} ${name}`)).toEqual(["sfx clink", "sprite slab"]);
  });

  it("keeps the peak from before a restart, and measures on after it", () => {
    const source = "(let pile nil) (defn on-key (key) (set pile (cons (range (+ 0 0) 500) pile)))";
    const gauge = new Gauge(cartOf(source));
    const run = gauge.start("a run", {});
    const press = (...keys) => keys.map((key) => run.tick(tap(key)));
    press("CAR", "CAR");
    const [{ cells }] = gauge.carts();
    expect(press(...RESTART).flatMap(({ happenings }) => happenings)).toContainEqual(
      expect.objectContaining({ kind: "restart" }),
    );
    press("CAR");
    expect(gauge.carts()[0].cells).toBe(cells);
    press("CAR", "CAR");
    expect(gauge.carts()[0].cells).toBeGreaterThan(cells + 900);
  });

  it("reads each cart on the deck apart", () => {
    const used = cartOf("(let pile (range 0 6000))", "large");
    const carts = measure({ ...cartOf("(let pile (range 0 10))"), uses: new Map([["other", used]]) });
    expect(carts.map(({ name, cells, fits }) => [name, cells - DECK.languageCells, fits])).toEqual([
      ["test", 24, true],
      ["large", 12_004, false],
    ]);
  });
});
