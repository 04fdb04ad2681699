import { tap } from "@amberdeck/emulator/session";
import { expect, test } from "vitest";
import { cartOf, down } from "../../../../packages/emulator/src/session/testing/play.ts";
import { seedWithWind, WALL } from "../../../../packages/lab/src/playtest/testing/wall.ts";
import { PlaytestGame } from "./game.ts";
import { Schedule } from "./schedule.ts";

const CART = cartOf(`(defoutcome done (field steps int))
(define steps 0)
(defsurface walk experience (outcome done) (transition none) (control go "GO" PAD-6) (control stop "STOP" EVAL)
  (on-tick () (when (held? 'go) (set steps (+ steps 1))) (metric 'steps steps) (when (pressed? 'stop) (resolve 'steps steps))))
(defn cart-init () (push-surface 'walk))`);

function run(game, ticks, ...actions) {
  for (let i = 0; i < ticks; i++) game.tick(i === 0 ? actions : [], undefined);
  return game;
}

test("a schedule has each listed seed in order, and as many games as are wanted where none is listed", () => {
  const scenarios = [
    { name: "a", seeds: [4, 0, 4] },
    { name: "b", seeds: [] },
  ];
  const schedule = new Schedule(scenarios, () => 99);
  const played = [];
  for (let start = schedule.first(); start; start = schedule.next(played)) played.push(start);
  expect(played.map(({ scenario, seed }) => scenario + seed)).toEqual(["a4", "a0", "a4", "b99"]);
  expect(schedule.extra(played.slice(0, 3))).toBeUndefined();
  expect([[], played, [...played, schedule.extra(played)]].map((games) => schedule.total(games))).toEqual([4, 4, 5]);
});

test("each move has the time since the one before, with the time spent paused", () => {
  const game = run(new PlaytestGame(CART, { seed: 1 }), 19);
  expect(game.isBegun).toBe(false);
  run(game, 10, ...tap("PAD-6")).ponder(3000);
  expect(run(game, 1, ...tap("PAD-6")).record().thinking).toEqual([
    { tick: 20, ms: 1000 },
    { tick: 30, ms: 3500 },
  ]);
});

test("the recording ends with the game, and a later comment is pinned to that end", () => {
  const game = run(run(new PlaytestGame(CART, { seed: 1 }), 4), 30, ...tap("EVAL"));
  run(game, 5, ...tap("EVAL")).comment("short");
  expect(game.record()).toMatchObject({
    replay: "(replay 1 (seed 1))\n(at 5 (tap EVAL))\n",
    comments: [{ tick: 5, text: "short" }],
  });
  expect(PlaytestGame.resumed(CART, game.record()).isOver).toBe(true);
});

test("a game's record says whether it was won, once it has ended", () => {
  const recordOf = (...keys) =>
    keys
      .reduce((game, key) => run(game, 10, ...tap(key)), new PlaytestGame(cartOf(WALL), { seed: seedWithWind(4) }))
      .record();
  const games = [recordOf("CDR", "CDR", "CDR", "EVAL"), recordOf("CAR", "CAR", "CAR", "EVAL"), recordOf("CAR")];
  expect(games.map(({ won }) => won)).toEqual([true, false, undefined]);
});

test("a resumed game is the same game, and lets go of the key that was down", () => {
  const game = run(new PlaytestGame(CART, { seed: 7 }), 6, down("PAD-6"));
  game.comment("here");
  const resumed = PlaytestGame.resumed(CART, game.record());
  expect([resumed.record(), resumed.session.report()]).toEqual([game.record(), game.session.report()]);
  expect(run(resumed, 5).session.metrics()).toEqual({ steps: 6 });
});

test("EVAL asks for another game, but not in the second after the end", () => {
  const game = run(new PlaytestGame(CART, { seed: 1 }), 5, ...tap("EVAL"));
  expect(run(game, 20, ...tap("EVAL")).wantsAnother).toBe(false);
  expect(run(game, 1, ...tap("EVAL")).wantsAnother).toBe(true);
});
