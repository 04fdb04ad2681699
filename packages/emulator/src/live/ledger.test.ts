import { cartState, NEW_DECK } from "@amberdeck/runtime/state";
import { expect, test } from "vitest";
import { cartOf } from "../session/testing/play.ts";
import { heldSnapshots } from "../session/testing/snapshots.ts";
import { advance, GAME, start, storedDeck } from "../timeline/testing/runs.ts";
import { Ledger } from "./ledger.ts";

const BEST = GAME.replace("(add-credits 10)", "(add-credits 10) (save-value 'best (max x (saved-value 'best 0)))");

/** A run that earned 10 credits in tick 6, and its stored deck. */
function won(source = GAME) {
  const run = advance(advance(start(source), 5, "PAD-6"), 5, "EVAL");
  return { run, stored: storedDeck(run) };
}

test("changing the handle in the past changes only the handle", () => {
  const { run, stored } = won();
  run.evaluate("(set x 77)");
  run.seek(2);
  run.editDeck({ kind: "handle", handle: "CASE" });
  expect(run.takeDeckChange().onto(stored)).toMatchObject({ state: { ...stored, handle: "CASE" }, cause: "edit" });
  expect([run.timeline.cursor, run.timeline.tape.reached, run.editedDeck.handle]).toEqual([2, 10, "CASE"]);
  run.seek(10);
  expect([run.takeDeckChange(), run.evaluate("x").value, run.session.deckState.handle]).toEqual([
    undefined,
    "77",
    "CASE",
  ]);
});

test("playing on from the past takes back what was earned since, can be undone, and keeps an edit made since", () => {
  const { run } = won();
  run.editDeck({ kind: "handle", handle: "CASE" });
  const stored = storedDeck(run);
  run.seek(2);
  const revised = advance(run, 1, "PAD-6").takeDeckChange().onto(stored);
  expect(revised).toMatchObject({ state: { credits: 0, handle: "CASE" }, cause: "rewind", isShared: false });
});

test("playing on from the past leaves the best score that another player has stored since", () => {
  const { run, stored } = won(BEST);
  const other = start(BEST, { deck: stored });
  other.evaluate("(set x 900) (resolve 'x x)");
  const both = other.takeDeckChange().onto(stored).state;
  run.seek(2);
  const { state, isShared } = advance(run, 1, "PAD-6").takeDeckChange().onto(both);
  expect([state.credits, cartState(state, "test").saved, isShared]).toEqual([10, [{ key: "best", value: 900 }], true]);
});

test("an outcome made at the REPL is committed on the stored deck too", () => {
  const [first, second] = [start(BEST), start(BEST)];
  first.evaluate("(set x 900) (resolve 'x x)");
  second.evaluate("(set x 100) (resolve 'x x)");
  const { state } = second.takeDeckChange().onto(storedDeck(first));
  expect([state.credits, cartState(state, "test").saved]).toEqual([20, [{ key: "best", value: 900 }]]);
});

test("a saved value that is forgotten goes from a deck that another player has written", () => {
  const { run, stored } = won(BEST);
  run.editDeck({ kind: "forget", cartKey: "test", key: "best" });
  const { state } = run.takeDeckChange().onto({ ...stored, credits: 500 });
  expect([state.credits, cartState(state, "test").saved]).toEqual([500, []]);
});

test("a change that could not be stored is stored with the next", () => {
  const run = advance(start(), 2, "EVAL");
  run.takeDeckChange().miss();
  expect(advance(run, 2, "EVAL").takeDeckChange().onto(NEW_DECK).state.credits).toBe(20);
});

test("a cart that does not load stores nothing, and mending it is no rewind", () => {
  const run = start(`${GAME} (defn cart-init () (car 5))`);
  expect(run.takeDeckChange()).toBeUndefined();
  run.reload(cartOf(GAME));
  expect(run.takeDeckChange().onto(NEW_DECK).cause).toBeUndefined();
});

test("an edit that is broken off leaves no snapshot behind", () => {
  const { timeline, session } = start(GAME);
  const held = heldSnapshots(session);
  const change = () => {
    throw new Error("stopped");
  };
  expect(() => new Ledger(NEW_DECK).editing(timeline, change)).toThrow("stopped");
  expect(held.size).toBe(0);
});
