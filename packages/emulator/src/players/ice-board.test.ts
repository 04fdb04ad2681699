import { expect, it } from "vitest";
import { readCart, seenFrom } from "../cart/index.ts";
import { filesIn } from "../cart/testing/files.ts";
import { Session } from "../session/index.ts";
import { searcher } from "./index.ts";

const board = await readCart(seenFrom("ice-board", filesIn(new URL("../../../../public/carts/", import.meta.url))));

/** Other dice, the worst ICE on every unseen node, and the unseen prizes in the opposite order. */
const TAMPERING = `(do (set-seed! 99)
  (let plain (remove (fn (node) (or (seen? node) (member node vaults))) nodes))
  (let prizes (reverse (map kind-of plain)))
  (dolist (node plain) (vector-set! kinds node (nth prizes (index-of node plain))))
  (dolist (node (remove seen? nodes)) (set-ice node 'red 5)))`;

/** The first moves of a game, each with the move that the bot makes there once all that is hidden has been changed. */
function movesOf(bot: string, seed: number) {
  const session = new Session(board, { bot, seed, searcher, think: 80, painting: false });
  session.start();
  return Array.from({ length: 6 }, () => {
    const tampered = session.tentatively(() => {
      expect(session.evaluate(TAMPERING).error).toBeNull();
      return session.tick().actions;
    });
    return { tampered, real: session.tick().actions };
  });
}

it.each([1, 2])("planner's moves on board %i owe nothing to what is hidden, or to the coming dice", (seed) => {
  const moves = movesOf("planner", seed);
  expect(moves.map(({ tampered }) => tampered)).toEqual(moves.map(({ real }) => real));
  expect(moves.every(({ real }) => real.length > 0)).toBe(true);
});

it("the same changes do alter seer's moves", () => {
  const moves = movesOf("seer", 1);
  expect(moves.map(({ tampered }) => tampered)).not.toEqual(moves.map(({ real }) => real));
});
