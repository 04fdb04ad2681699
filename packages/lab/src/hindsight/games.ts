import type { LineOfPlay } from "./line.ts";

/** One game of a run, which may hold several. */
export interface PlayedGame {
  /** The last tick before it: 0, or the end of the game before. */
  readonly start: number;
  readonly end: number;
  /** A game is `left` if the player backed out of it, and `open` if the run stops in the middle of it. */
  readonly verdict: "won" | "lost" | "error" | "left" | "open";
}

const isDecided = ({ verdict }: PlayedGame): boolean => verdict !== "left" && verdict !== "open";

function hasInput({ inputs }: LineOfPlay, after: number, upTo: number): boolean {
  return inputs.some(({ tick, actions }) => tick > after && tick <= upTo && actions.some(({ kind }) => kind !== "up"));
}

/** The game that somebody at this tick has in mind. A loss is often followed by a few keys on a closing screen. */
export function gameInQuestion(games: readonly PlayedGame[], line: LineOfPlay, tick: number): PlayedGame {
  const here = games.find(({ end }) => end >= tick) ?? games[games.length - 1];
  const before = games.findLast((game) => game.end < tick && isDecided(game));
  if (isDecided(here) || !before) return here;
  return before.verdict === "won" && hasInput(line, before.end, here.end) ? here : before;
}

/** The game that has ended by this tick, if no key since can have begun another. */
export function gameJustEnded(games: readonly PlayedGame[], line: LineOfPlay, tick: number): PlayedGame | undefined {
  const last = games.findLast(({ end, verdict }) => end <= tick && verdict !== "open");
  return last && (last.end === tick || (isDecided(last) && !hasInput(line, last.end, tick))) ? last : undefined;
}
