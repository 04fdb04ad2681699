import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bytesOf } from "../language/testing/lisp.ts";
import { DECK, offDeckTest } from "./index.ts";
import { modelled } from "./testing/modelled.ts";

/** A figure holds when it is within the share, or within the amount, of C's. */
const TOLERANCE = { steps: [0.02, 1], roots: [0, 1], "first-roots": [0, 4], cells: [0, 16] };

const cost = (source) => modelled().cost(source);
const ownCells = (source) => cost(source).cells - DECK.languageCells;
const times = (n, text) => Array.from({ length: n }, (_, i) => text(i)).join(" ");

describe("the figures measured on KEC Lisp in C", () => {
  it.each(["kernel", "macros", "functions"])("are met for the %s", (name) => {
    const lines = readFileSync(new URL(`fixtures/${name}.lsp`, import.meta.url), "utf8").split("\n");
    const cases = lines.filter((line) => line.includes(";=>")).map((line) => line.split(";=>"));
    const misses = cases.flatMap(([program, figures]) => {
      const deck = modelled();
      const got = { "first-roots": deck.cost(`${program} (probe) nil`).roots, ...deck.cost("(probe) nil") };
      return [...figures.matchAll(/(\S+) (\d+)/g)]
        .filter(
          ([, figure, inC]) => Math.abs(got[figure] - inC) > Math.max(TOLERANCE[figure][0] * inC, TOLERANCE[figure][1]),
        )
        .map(([, figure, inC]) => `${program}: ${figure} ${got[figure]}, and ${inC} in C`);
    });
    expect(cases.length).toBeGreaterThan(20);
    expect(misses).toEqual([]);
  });
});

describe("the arena", () => {
  it("is overfilled by 2,300 lists of two numbers, and not by 2,200", () => {
    const points = (n) => cost(`(let ps nil) (dotimes (i ${n}) (set ps (cons (list (+ i 1) (* i 2)) ps)))`).cells;
    expect(points(2300)).toBeGreaterThan(DECK.cells);
    expect(points(2200)).toBeLessThan(DECK.cells);
  });

  it("holds a 128 x 128 matrix in a few cells", () => {
    expect(ownCells("(let grid (make-matrix 128 128 0))")).toBe(6);
  });

  it.each([
    ["a vector", "(let kept (make-vector 100)) (dotimes (i 100) (vector-set! kept i ITEM))"],
    ["a table", "(let kept (make-hash-table)) (dotimes (i 100) (hash-set! kept i ITEM))"],
    ["a list", "(let kept (map (fn (i) ITEM) (range 0 100)))"],
  ])("counts a number or a string in %s once if it is shared", (_, source) => {
    const taking = (item) => ownCells(`(let one 1) (let word "word") ${source.replace("ITEM", item)}`);
    expect(taking("(+ one 0)") - taking("one")).toBe(100);
    expect(taking("(str word)") - taking("word")).toBe(100);
  });

  it("keeps every variable that a closure could see, used or not", () => {
    const keeping = (value) => ownCells(`(let kept (do (let unused ${value}) (fn () 1)))`);
    expect(keeping("(range 0 100)") - keeping("nil")).toBe(200);
  });

  it("frees a macro call once it has expanded", () => {
    const deck = modelled();
    const before = deck.cost("(defmacro drop-it (x) 0) (defn f () (drop-it (1 2 3 4 5)))").cells;
    expect(before - deck.cost("(f)").cells).toBe(12);
  });

  it("notices an overflow that lasts only a moment", () => {
    const deck = modelled();
    expect(deck.cost("(length (range 0 6000))").cells).toBe(DECK.languageCells);
    expect(deck.model.fullest.cells).toBeGreaterThan(DECK.cells);
  });

  it("stops a program that only ever grows, long before the host's memory is gone", () => {
    const deck = modelled();
    expect(deck.failure("(do (let xs nil) (while t (set xs (cons (+ 1 1) xs))))").message).toBe("too large to measure");
    expect(deck.model.fullest.cells).toBeLessThan(1_100_000);
  });

  it("leaves out what only a bot reaches, and keeps what the game shares with it or nothing uses", () => {
    const source = `(let notes (range 0 100)) (defn shared () 1) (defn think () (shared) notes) (defn spare () 2)
      (defn on-key (key) (shared)) (defbot eager (surface) (think))`;
    const deck = modelled({ isOffDeck: offDeckTest([{ path: "main.lsp", bytes: bytesOf(source) }]) });
    deck.run(`(defmacro defbot parts 0) ${source}`);
    const names = deck.model.arena().shares.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["shared", "spare", "on-key"]));
    expect(names.filter((name) => name === "notes" || name === "think")).toEqual([]);
  });
});

describe("the root stack", () => {
  it.each([
    [
      "a recursion 18 deep with seven parameters",
      "(defn f (n a b c d e g) (if (< n 1) 0 (f (- n 1) a b c d e g))) (f 18 1 2 3 4 5 6)",
    ],
    ["a list of 140 sums", `(list ${times(140, (i) => `(+ ${i} 1)`)})`],
    ["a case of 12 clauses", `(case 0 ${times(12, (i) => `(${i} ${i})`)})`],
  ])("overflows with %s", (_, source) => {
    expect(cost(source).roots).toBeGreaterThan(DECK.roots);
  });

  it("tells which calls took it, with a recursion on one line", () => {
    const deck = modelled();
    deck.run("(defn down (n) (if (< n 1) (when t 0) (+ 1 (down (- n 1)))))\n(map down '(20))");
    const { roots, calls } = deck.model.depth();
    expect(calls.map(({ name, times: n, span }) => [name, n, span?.line])).toEqual([
      ["top level", 1, 2],
      ["map", 1, 2],
      ["down", 1, 1],
      ["down", 20, 1],
      ["expanding when", 1, 1],
    ]);
    expect(calls.reduce((sum, call) => sum + call.roots, 0)).toBe(roots);
  });

  it("stops a recursion that never ends, and a try cannot catch that", () => {
    expect(modelled().failure("(defn f () (f)) (try f)").message).toBe("too deep to measure");
  });
});
