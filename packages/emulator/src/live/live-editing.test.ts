import { expect, test } from "vitest";
import { cartOf, look } from "../session/testing/play.ts";
import { advance, GAME, hashOf, replayed, start, storedDeck } from "../timeline/testing/runs.ts";

const edited = (from, to) => cartOf(GAME.replace(from, to));
const FASTER = edited("(* by 2)", "(* by 100)");
const BROKEN = edited("(* by 2)", "(* by 'two)");
const x = (run) => Number(look(run.session, "x"));

test("an edit keeps the state, and one that does not load leaves the old code playing", () => {
  const run = advance(start(), 1, "PAD-6");
  expect(run.reload(edited("(defn move (by)", "(defn move (by"))).toMatchObject({ line: 12 });
  expect(x(advance(run, 1, "PAD-6"))).toBe(12);
  expect(run.reload(FASTER)).toBeNull();
  expect(x(advance(run, 1, "PAD-6"))).toBe(312);
});

test("the time before an edit keeps its old code, and playing on from there takes the new", () => {
  const run = advance(advance(start(), 1, "PAD-6"), 2, "PAD-6");
  run.reload(FASTER);
  advance(run, 1, "PAD-6");
  run.seek(1);
  expect([x(run), run.onOldCode]).toEqual([6, true]);
  run.seek(4);
  expect([x(run), run.onOldCode]).toEqual([312, false]);
  run.seek(1);
  expect([x(advance(run, 1, "PAD-6")), run.onOldCode]).toEqual([306, false]);
});

test("an edit made in the past keeps the input after it, to be run on the new code", () => {
  const run = advance(advance(start(), 2, "PAD-6"), 2, "PAD-6");
  run.seek(2);
  run.reload(FASTER);
  run.seek(4);
  expect(x(run)).toBe(306);
});

test("mending the code brings a deck back from an error, with the input of the tick that failed", () => {
  const run = advance(start(), 2, "PAD-6");
  run.reload(BROKEN);
  advance(run, 5, "PAD-6");
  expect([run.timeline.cursor, run.session.error?.line]).toEqual([3, 13]);
  expect(run.reload(edited("(defn move", "(defn (move"))).not.toBeNull();
  expect(run.session.error?.line).toBe(13);
  run.reload(FASTER);
  expect([run.timeline.cursor, run.session.error, x(run)]).toEqual([3, null, 306]);
});

test("a run knows that an edit has changed cart-init, until the edit is undone or the run is made again", () => {
  const run = start("(defn cart-init () (print 1))");
  const hasNewStart = (source) => run.reload(cartOf(source)) ?? run.hasNewStart;
  expect(hasNewStart("(let other 1)\n(defn cart-init () ; the same\n (print 1))")).toBe(false);
  expect(hasNewStart("(defn cart-init () (print 2))")).toBe(true);
  expect(hasNewStart("(defn cart-init () (print 1))")).toBe(false);
  expect(hasNewStart("(defn cart-init () (print 3))")).toBe(true);
  run.replayOn(run.written);
  expect(run.hasNewStart).toBe(false);
});

test("mending a cart that did not load starts it", () => {
  const run = start("(defn cart-init (");
  expect(run.reload(cartOf(GAME))).toBeNull();
  expect(run.session.report().stack.at(-1).name).toBe("track");
});

test("restart-and-replay runs the recorded input on the new code up to the same tick, and pays once", () => {
  const run = advance(advance(start(), 2, "PAD-6"), 3, "EVAL");
  storedDeck(run);
  run.reload(FASTER);
  expect(run.reproduces()).toBe(false);
  run.replayOn(FASTER);
  expect([run.timeline.cursor, x(run), storedDeck(run).credits, run.reproduces()]).toEqual([5, 300, 10, true]);
  expect(replayed(run)).toEqual(run.session.report());
});

test("an edit to deck state lasts through restart-and-replay", () => {
  const run = advance(start(), 3, "EVAL");
  run.editDeck({ kind: "credits", amount: 500 });
  run.editDeck({ kind: "handle", handle: "CASE" });
  storedDeck(advance(run, 3, "EVAL"));
  run.replayOn(cartOf(GAME));
  expect(storedDeck(run)).toMatchObject({ credits: 510, handle: "CASE" });
});

test("a tunable or a surface that an edit has taken away is left out of the next start", () => {
  const run = start(GAME, {
    tunables: [
      ["stride", 5],
      ["gone", 1],
    ],
    surface: { name: "gone" },
  });
  run.advance([{ kind: "set", name: "stride", value: 9 }], []);
  expect(run.session.setup).toMatchObject({ tunables: [["stride", 5]], surface: undefined });
  run.replayOn(edited("(range 1 9)", "(range 1 4)"));
  expect([run.timeline.cursor, look(run.session, "stride")]).toEqual([1, "3"]);
});

test("the REPL changes the running cart, and reading a name is no edit", () => {
  const run = advance(start(), 1, "PAD-6");
  const before = hashOf(run);
  expect([run.evaluate(" x "), run.timeline.edited, hashOf(run)]).toEqual([{ value: "6" }, false, before]);
  expect(run.evaluate("(set x 9) (car 5)").error).toBeTruthy();
  expect([run.evaluate("(bump x 100) x"), run.timeline.edited]).toEqual([{ value: "106" }, true]);
  advance(run, 2).seek(0);
  run.seek(3);
  expect(x(run)).toBe(106);
});

test("an expect that holds only thanks to the old code is not reproduced, though the frame is the same", () => {
  const source = (by) => `(let n 0) (defn on-key (key) (set n (+ n ${by})))`;
  const run = advance(start(source(1)), 2, "EVAL");
  run.reload(cartOf(source(5)));
  expect([run.reproduces(2), run.reproduces(2, "(= n 1)"), run.reproduces(2, "(> n 0)")]).toEqual([true, false, true]);
});
