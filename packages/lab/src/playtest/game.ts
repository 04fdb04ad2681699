import type { RunError } from "@amberdeck/emulator/session";
import type { FieldValue, Schema } from "@amberdeck/runtime/state";

export type Ending = "finished" | "cancelled" | "timeout" | "error";

/** One game's results. */
export interface Game {
  /** From 0. */
  readonly game: number;
  readonly seed: number;
  readonly ending: Ending;
  /**
   * By column: `fields.NAME`, `mission`, `goals.NAME`, `metrics.NAME`, `credits` (what it earned) and `ticks`.
   * In a campaign, `deck.credits` and `deck.reputation` are what the deck has after it.
   */
  readonly values: Readonly<Record<string, FieldValue>>;
  /** The schema of the outcome that is its result. A mission has none, since each of its phases has its own. */
  readonly schema?: Schema;
  readonly error?: RunError;
  /** The surfaces on which `planner` may have seen hidden state, if there are any. */
  readonly mayHaveSeen?: readonly string[];
  /** Its file, if it is a recording. */
  readonly file?: string;
}

/** The surfaces on which `planner` may have seen hidden state in any of the games. */
export function mayHaveSeenIn(games: readonly Game[]): string[] {
  return [...new Set(games.flatMap(({ mayHaveSeen = [] }) => mayHaveSeen))].sort();
}

export function endedBy(games: readonly Game[], ending: Ending): Game[] {
  return games.filter((game) => game.ending === ending);
}
