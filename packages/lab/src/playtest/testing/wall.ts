import { readFileSync } from "node:fs";
import { Session } from "../../../../emulator/src/session/index.ts";
import { cartOf, look } from "../../../../emulator/src/session/testing/play.ts";

export const WALL = readFileSync(new URL("../fixtures/wall.lsp", import.meta.url), "utf8");

/** Rushing wins up to a wind of 3, and clipping in up to 5. */
export function windOf(seed) {
  const session = new Session(cartOf(WALL), { seed });
  session.start();
  return Number(look(session, "wind"));
}

export function seedWithWind(wind) {
  let seed = 1;
  while (windOf(seed) !== wind) seed++;
  return seed;
}

/** A game of a playtest file, in which the keys are pressed ten ticks apart, each after two seconds' thought. */
export function personsGame(wind, keys, more = {}) {
  const seed = seedWithWind(wind);
  const lines = keys.map((key, i) => `(at ${10 * (i + 1)} (tap ${key}))`);
  const thinking = keys.map((_, i) => ({ tick: 10 * (i + 1), ms: 2000 }));
  const replay = `(replay 2 (seed ${seed}) (scenario north-face)) ${lines.join(" ")}`;
  return { scenario: "north-face", seed, replay, gaveUp: false, thinking, comments: [], ...more };
}

export function playtestText(player, games, cart = cartOf(WALL).name) {
  return JSON.stringify({ version: 1, player, cart, games });
}
