import { expect, test } from "vitest";
import { cartOf, look } from "../session/testing/play.ts";
import { advance, GAME, hashOf, lineOf, start } from "../timeline/testing/runs.ts";
import { drawnBy, profile, recentWork, valueRows } from "./index.ts";

function breakAt(run, source, text, condition?) {
  run.debugger.breakpoints = [{ file: "src/main.lsp", line: lineOf(source, text), condition }];
  return run;
}

const rows = (run, root, steps = [], most = 50) =>
  valueRows(run, { root, steps }, most).rows.map(({ label, text }) => `${label} ${text}`);
const locals = (run, frame = 0) => rows(run, { kind: "locals", frame });
const sourceAt = (source, { calls }) => source.split("\n")[calls[0].span.line - 1].trim();

/** Makes each move, and gives the start of the line that it stops at. */
function walk(run, ...moves) {
  return moves.map((move) => {
    run.debugger.move(move);
    return sourceAt(GAME, run.debugger.stop).slice(0, 10).trim();
  });
}

test("a breakpoint stops before its line, with the call stack and each call's variables", () => {
  const run = advance(advance(breakAt(start(), GAME, "(bump x far)"), 3), 9, "PAD-6");
  expect(run.debugger.stop).toMatchObject({
    tick: 4,
    reason: "breakpoint",
    calls: [
      { name: "move", span: { line: 14, column: 3 } },
      { name: "track on-tick", span: { line: 23 } },
    ],
  });
  expect([locals(run), look(run.session, "x")]).toEqual([["by 3", "far 6"], "0"]);
  run.debugger.move("continue");
  expect([run.debugger.stop, run.timeline.cursor, look(run.session, "x")]).toEqual([null, 4, "6"]);
});

test("stepping goes in, over and out by lines, and back the same way", () => {
  const run = advance(breakAt(advance(start(), 1, "PAD-6"), GAME, "(when (held?"), 1, "PAD-6");
  expect(walk(run, "over", "over", "back-over", "in", "in", "out")).toEqual([
    "(move stri",
    "(bump x (p",
    "(move stri",
    "(let far (",
    "(bump x fa",
    "(bump x (p",
  ]);
  expect(look(run.session, "x")).toBe("12");
  expect(walk(run, "back")).toEqual(["(set trail"]);
  walk(run, "back", "back");
  expect([sourceAt(GAME, run.debugger.stop), look(run.session, "x")]).toEqual(["(let far (* by 2))", "6"]);
});

test("stepping back crosses into earlier ticks, and running back finds the last hit of a breakpoint", () => {
  const run = advance(advance(advance(start(), 5, "PAD-6"), 1, "PAD-6"), 70);
  expect([walk(run, "back"), run.debugger.stop.tick]).toEqual([["(draw-text"], 76]);
  breakAt(run, GAME, "(let far");
  const ticks = [1, 2].map(() => run.debugger.move("back-to-breakpoint") && run.debugger.stop.tick);
  expect(ticks).toEqual([6, 1]);
  expect([run.debugger.move("back-to-breakpoint"), run.debugger.stop.tick, run.timeline.tape.end]).toEqual([
    false,
    1,
    76,
  ]);
});

const LOOP = `(let sum 0)
(defn add (n) (set sum (+ sum n)))
(defn on-key (key)
  (dotimes (i 10)
    (add i)))`;

test("a condition sees the variables and changes nothing, and one that fails stops and says why", () => {
  const run = advance(breakAt(start(LOOP), LOOP, "(add i)", "(do (set sum 1000) (= i 4))"), 1, "EVAL");
  expect([locals(run), look(run.session, "sum")]).toEqual([["key EVAL", "i 4"], "6"]);
  breakAt(run, LOOP, "(add i)", "(car i)").debugger.move("continue");
  expect(run.debugger.stop.message).toMatch(/^The condition \(car i\) failed/);
});

test("a condition that stays false in a runaway loop stops after 50,000 tries", () => {
  const source = "(let n 0)\n(defn on-key (key) (while t\n(set n (+ n 1))))";
  const run = advance(breakAt(start(source), source, "(set n", "nil"), 1, "EVAL");
  expect([run.debugger.stop.message, look(run.session, "n")]).toEqual([
    expect.stringContaining("50,000 times"),
    "50000",
  ]);
});

test("a function on one line stops when it is called, and any other line of loading stops the load", () => {
  const run = breakAt(start(LOOP), LOOP, "(defn add");
  run.debugger.watchLoading();
  expect(run.debugger.stop).toBeNull();
  expect(advance(run, 1, "EVAL").debugger.stop.calls[0].name).toBe("add");

  const loading = breakAt(start(LOOP), LOOP, "(let sum");
  loading.debugger.watchLoading();
  expect(loading.debugger.stop.tick).toBe(0);
  loading.debugger.move("continue");
  expect(look(advance(loading, 1, "EVAL").session, "sum")).toBe("45");
});

test("a step that finds no code waits for the next that runs", () => {
  const run = start(LOOP);
  run.debugger.move("in");
  expect([advance(run, 5).debugger.armed, run.debugger.stop]).toEqual([true, null]);
  expect(advance(run, 1, "EVAL").debugger.stop).toMatchObject({ tick: 6, reason: "step" });
});

test("an error is a stop with its variables intact, from which one can step back", () => {
  const source = LOOP.replace("(+ sum n)", "(+ sum (if (= n 7) 'seven n))");
  const run = advance(start(source), 1, "EVAL");
  expect(run.debugger.stop).toMatchObject({ reason: "error", tick: 1, calls: [{ name: "add" }, { name: "on-key" }] });
  expect([locals(run), locals(run, 1), run.evaluate("(* i 2)", 1)]).toEqual([
    ["n 7"],
    ["key EVAL", "i 7"],
    { value: "14" },
  ]);
  for (let i = 0; i < 3; i++) run.debugger.move("back");
  expect([run.session.error, locals(run)]).toEqual([null, ["n 6"]]);
});

test("try cannot catch a stop", () => {
  const source = "(defn on-key (key)\n(try (fn ()\n(print 1))))";
  expect(advance(breakAt(start(source), source, "(print"), 1, "EVAL").debugger.stop.calls[0].span.line).toBe(3);
});

const lit = (run, x, y) => run.session.display.frame.pixels[y * 1024 + x] !== 0;

test("stopped in on-draw, the display holds the frame as painted so far", () => {
  const run = advance(breakAt(start(), GAME, "(draw-sprite"), 1);
  expect(lit(run, 26, 114)).toBe(false);
  run.debugger.move("over");
  expect(lit(run, 26, 114)).toBe(true);

  const cells =
    '(defsurface s mode (on-draw ()\n(cell-print 0 1 0 1 " ")\n(cell-print 0 2 0 1 " ")))\n(push-surface \'s)';
  const mode = breakAt(start(cells), cells, "0 2 0 1");
  mode.debugger.watchLoading();
  expect([lit(mode, 0, 8), lit(mode, 0, 16)]).toEqual([true, false]);
});

const PICTURE = `(defsprite slab (box 40 40))
(defn slab (x) (draw-sprite 'slab x 0))
(defsurface s tactical
  (on-draw ()
    (slab 0)
    (slab 20)
    (draw-panel 100 0 50 50)))
(push-surface 's)`;

const linesAt = (run, x, y) => drawnBy(run, x, y)?.calls.map(({ span }) => span.line);

test("a pixel leads to the last call that covered it, whatever its colour, and asking changes nothing", () => {
  const run = advance(start(PICTURE), 30);
  const before = [hashOf(run), run.session.display.frame.pixels.slice()];
  expect([10, 30, 120, 500].map((x) => linesAt(run, x, 30))).toEqual([[2, 5], [2, 6], [7], undefined]);
  expect(linesAt(run, 10, 2)).toBeUndefined();
  expect(hashOf(run)).toBe(before[0]);
  expect(run.session.display.frame.pixels.every((pixel, i) => pixel === before[1][i])).toBe(true);
  run.reload(cartOf(`\n\n${PICTURE}`));
  expect(linesAt(advance(run, 3), 30, 30)).toEqual([4, 8]);
});

const SCENES = `(defsprite rock (box 16 16))
(defmap cave (tile-size 16 16) (tile "#" rock) (rows "####" "####"))
(defmap hall (tile-size 16 16) (tile "#" rock) (rows "####" "#..#"))
(defsurface s tactical
  (on-enter (args) (set-scene 'cave))
  (command EVAL "HALL" (set-scene 'hall))
  (on-draw () (draw-sprite 'rock 0 0)))
(push-surface 's)`;

test("a pixel that no verb covered leads to the call that set the scene, however long ago", () => {
  const run = advance(start(SCENES), 700);
  expect([linesAt(run, 4, 12), linesAt(run, 40, 12)]).toEqual([[7], [5]]);
  expect(drawnBy(run, 40, 12)).toMatchObject({ tick: 0, isScene: true });
  advance(advance(run, 1, "EVAL"), 700);
  const before = hashOf(run);
  expect(drawnBy(run, 40, 12)).toMatchObject({ tick: 701, calls: [{ span: { line: 6 } }] });
  expect([hashOf(run), run.timeline.cursor]).toEqual([before, 1401]);
  run.reload(cartOf(`\n\n${SCENES}`));
  expect(linesAt(advance(run, 3), 40, 12)).toEqual([8]);
});

test("of several calls that set the same scene, a pixel leads to the last on its own surface", () => {
  const run = start(`${SCENES}
(defsurface other tactical (on-enter (args) (set-scene 'cave)) (command CAR "OUT" (resolve)))
(defsurface again tactical
  (on-enter (args) (set-scene 'cave))
  (command CAR "HALL" (set-scene 'hall))
  (command CDR "CAVE" (set-scene 'cave)
    (set-scene 'cave))
  (command EVAL "OTHER" (push-surface 'other)))
(push-surface 'again)`);
  for (const [key, ticks] of [
    [undefined, 600],
    ["CAR", 20],
    ["CDR", 20],
    ["EVAL", 20],
    ["CAR", 20],
  ]) {
    advance(advance(run, 1, key), ticks);
  }
  expect(drawnBy(run, 40, 12)).toMatchObject({ tick: 623, calls: [{ span: { line: 14 } }] });
});

test("on a mode surface a pixel leads to the call that wrote its cell, however long ago", () => {
  const run = start('(cell-print 0 1 1 0 "AB")\n(half-block-set 5 0 t)\n(defn on-key (key)\n(cell-print 1 1 1 0 "B"))');
  advance(advance(run, 40, "EVAL"), 40);
  expect([3, 12, 42, 80].map((x) => linesAt(run, x, 10))).toEqual([[1], [4], [2], undefined]);
});

test("a function's name is shown whole when it is not ASCII", () => {
  expect(rows(start("(defn größe () 1)"), { kind: "functions", filter: "" })).toEqual(["größe fn größe"]);
});

test("values open a level at a time, records by their fields, and a circular list a page at a time", () => {
  const run = start(`(let ring (list 1 2)) (setcdr (cdr ring) ring)
    (let hero (list (cons 'name "λ") (cons 'bag (vector 1 (vec 2 3)))))
    (defn jump () 1)`);
  const globals = { kind: "globals", filter: "" };
  expect(rows(run, globals).map((row) => row.split(" ")[0])).toEqual(["hero", "ring"]);
  expect(rows(run, { kind: "functions", filter: "JU" })).toEqual(["jump fn jump"]);
  expect(rows(run, globals, ["hero"])).toEqual(['name "λ"', "bag vector of 2 [1 (2 . 3)]"]);
  expect(rows(run, globals, ["hero", "1"])).toEqual(["0 1", "1 (2 . 3)"]);
  expect(valueRows(run, { root: globals, steps: ["ring"] }, 3)).toMatchObject({ rows: { length: 3 }, more: true });
  expect(rows(run, globals, ["ring", "none"])).toEqual([]);
  expect(rows(run, { kind: "watch", text: "(car 1)", frame: 0 })[0]).toMatch(/expected pair/);
});

test("a profile counts the ticks that last ran code, by function and by line, and agrees with the meter", () => {
  const run = advance(advance(start(LOOP), 4), 300, "EVAL");
  const { from, to, steps, functions, lines } = profile(run.timeline, recentWork(run.timeline));
  expect([from, to]).toEqual([1, 5]);
  expect(functions.find(({ name }) => name === "add")).toMatchObject({ calls: 10, span: { line: 2 } });
  expect(lines.reduce((sum, line) => sum + line.steps, 0)).toBe(steps);
  expect(steps).toBe(run.timeline.tape.steps[5]);
});
