import type { RunError } from "@amberdeck/emulator/session";
import type { FieldValue, Schema } from "@amberdeck/runtime/state";

export type Ending = "finished" | "cancelled" | "gave-up" | "timeout" | "error";

/** One game's results. */
export interface Game {
  /** From 0. The games of one recording all have that recording's number. */
  readonly game: number;
  readonly seed: number;
  readonly ending: Ending;
  /**
   * By column: `fields.NAME`, `mission`, `goals.NAME`, `metrics.NAME`, `credits` (what it earned) and `ticks`.
   * In a campaign, `deck.credits` and `deck.reputation` are what the deck has after it. A game of a playtest file has
   * `thinking`, in seconds.
   */
  readonly values: Readonly<Record<string, FieldValue>>;
  /** The schema of the outcome that is its result. A mission has none, since each of its phases has its own. */
  readonly schema?: Schema;
  readonly error?: RunError;
  /** The surfaces on which `planner` may have seen hidden state, if there are any. */
  readonly mayHaveSeen?: readonly string[];
  /** Its file, if it is a recording. */
  readonly file?: string;
  /** The name of the person who played it, if it is from a playtest file. */
  readonly player?: string;
  /** If it is a recording's, or a bot's on the same board: the text of a replay that leads up to its start. */
  readonly board?: string;
  /** The last tick of that replay; 0 if absent. */
  readonly startTick?: number;
}

/** The surfaces on which `planner` may have seen hidden state in any of the games. */
export function mayHaveSeenIn(games: readonly Game[]): string[] {
  return [...new Set(games.flatMap(({ mayHaveSeen = [] }) => mayHaveSeen))].sort();
}

export function endedBy(games: readonly Game[], ending: Ending): Game[] {
  return games.filter((game) => game.ending === ending);
}
