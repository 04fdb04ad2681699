import { expect, it } from "vitest";
import { cartOf, usingCarts } from "../../../emulator/src/session/testing/play.ts";
import { GameTable } from "./index.ts";
import { seedWithWind, WALL } from "./testing/wall.ts";

const header = `(replay 1 (seed ${seedWithWind(4)}) (surface wall))`;
const told = ({ changes }) => changes.map(({ name, from, to }) => `${name} ${from} ${to}`);

it.each([
  ["a cart", cartOf(WALL)],
  ["a used cart", usingCarts("", { alps: cartOf(WALL.replace("(outcome climb)", "(offer) (outcome climb)"), "alps") })],
])("a game of %s is told move by move, with what the outcome reports first", (_, cart) => {
  const replay = `${header} (at 9 (tap CDR)) (at 12 (tap CAR) (tap CAR) (tap EVAL)) (at 40 (tap INFO))`;
  const { turns } = new GameTable(cart).turns(replay, { start: 0, end: 12 });
  expect(turns.map(({ tick, move }) => [tick, move])).toEqual([
    [9, "CLIP IN"],
    [12, "RUSH ×2, GO ON"],
  ]);
  expect(turns.map(told)).toEqual([
    ["strain 0 3", "height 0 1", "gear.clips 3 2"],
    ["strain 3 11", "height 1 3", "deck.credits 0 10", "verdict nil top"],
  ]);
  expect(turns[0].events).toEqual([expect.stringMatching(/clipped$/)]);
});
