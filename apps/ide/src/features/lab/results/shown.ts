import type { Game, Measure, Run } from "@amberdeck/lab/playtest";
import type { Played } from "../figures.ts";
import { openGame } from "../play/open-game.ts";
import type { Result } from "../store.ts";

/** A result as it is being looked at. */
export interface Shown {
  readonly result: Result;
  /** What its runs are compared by. */
  readonly measure: Measure;
  /** The run that is shown in detail. */
  readonly run: Run;
  /** The baseline's run for one of its own. */
  before(run: Run): Played | undefined;
  select(run: Run): void;
}

/** Opens the first of some games. `why` is what they have in common. */
export type OpenGames = (games: readonly Game[], why: string) => void;

export function opener(result: Result, run: Run): OpenGames {
  return (games, why) => openGame({ result, run, games, why, index: 0 });
}
