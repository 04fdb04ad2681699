import { expect, test } from "vitest";
import { bareCart } from "../cart/index.ts";
import { LiveRun } from "../live/index.ts";
import { cartOf } from "../session/testing/play.ts";
import { advance, lineOf } from "../timeline/testing/runs.ts";
import { drawnBy, profile, valueRows } from "./index.ts";

const FILE = "carts/safe/src/main.lsp";
const SAFE = `(let stage 0)
(defsprite pip (box 20 20))
(defn turn (by)
  (set stage (+ stage by)))
(defn label () "TURN")
(defsurface dial tactical (offer) (transition none)
  (command CAR "TURN" (turn 1))
  (command EVAL "OPEN"
    (resolve))
  (on-draw ()
    (draw-sprite 'pip 100 100)))`;
const MAIN = `(let stage 'outside)
(defn opened (outcome)
  (set stage 'inside))
(defn cart-init () (push-surface 'lock/dial nil opened))`;

function together(safe = SAFE) {
  const used = bareCart("safe", [{ path: FILE, bytes: new TextEncoder().encode(safe) }]);
  return { ...cartOf(MAIN), uses: new Map([["lock", used]]) };
}

const start = (safe?) => new LiveRun(together(safe), {});
const rows = (run, root) => valueRows(run, { root, steps: [] }, 99).rows.map(({ label, text }) => `${label} ${text}`);
const values = (run, ...texts) => texts.map((text) => run.evaluate(text).value);

test("a breakpoint in a used cart names the cart and the file, and watches see each cart", () => {
  const run = start();
  run.debugger.breakpoints = [{ file: FILE, line: 4, condition: "(= stage 1)" }];
  advance(advance(run, 1, "CAR"), 1, "CAR");
  expect(run.debugger.stop).toMatchObject({ tick: 2, cart: "safe", calls: [{ span: { file: FILE, line: 4 } }, {}] });
  expect(values(run, "stage", "lock/stage", "(in-cart lock (+ stage by))")).toEqual(["1", "1", "2"]);
  expect(rows(run, { kind: "locals", frame: 0 })).toEqual(["by 1"]);
});

test("a step goes from a used cart into the cart that pushed it, and back", () => {
  const run = start();
  run.debugger.breakpoints = [{ file: FILE, line: lineOf(SAFE, "(resolve)") }];
  advance(run, 1, "EVAL").debugger.move("in");
  expect(run.debugger.stop).toMatchObject({ cart: undefined, calls: [{ span: { file: "src/main.lsp", line: 3 } }] });
  expect(values(run, "stage", "lock/stage", "(in-cart lock outcome)")).toEqual(["outside", "0", "nil"]);
  run.debugger.move("back");
  expect(run.debugger.stop.cart).toBe("safe");
});

test("a used cart's one-line function does not stop as it is defined", () => {
  const run = start();
  run.debugger.breakpoints = [{ file: FILE, line: lineOf(SAFE, "(defn label") }];
  run.debugger.watchLoading();
  expect(run.debugger.stop).toBeNull();
});

test("globals, the REPL, pixels and the profile reach into a used cart", () => {
  const run = advance(start(), 1, "CAR");
  run.evaluate("(in-cart lock (turn 4))");
  expect(rows(run, { kind: "globals", filter: "" })).toEqual(["stage outside", "lock/stage 5"]);
  expect(rows(run, { kind: "global", name: "stage", file: FILE })).toEqual(["stage 5"]);
  expect(values(run, "stage", "lock/stage")).toEqual(["outside", "5"]);
  expect(drawnBy(run, 105, 115).calls[0].span).toMatchObject({ file: FILE, line: lineOf(SAFE, "(draw-sprite") });
  expect(profile(run.timeline, { from: 1, to: 1 }).lines).toContainEqual(
    expect.objectContaining({ file: FILE, line: 4 }),
  );
});

test("an error in a used cart has its locals, and mending that cart plays on", () => {
  const run = advance(start(SAFE.replace("(turn 1)", "(turn 'one)")), 1, "CAR");
  expect(run.debugger.stop).toMatchObject({ reason: "error", cart: "safe" });
  expect([rows(run, { kind: "locals", frame: 0 }), values(run, "stage")]).toEqual([["by one"], ["0"]]);
  run.reload(together());
  expect([run.session.error, values(run, "lock/stage")]).toEqual([null, ["1"]]);
});
