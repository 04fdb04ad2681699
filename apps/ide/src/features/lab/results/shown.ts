import type { ArmResults, Game, Measure } from "@amberdeck/lab/playtest";
import type { PlayedArm } from "../figures.ts";
import { openGame } from "../play/open-game.ts";
import type { Result } from "../store.ts";

/** A result as it is being looked at. */
export interface Shown {
  readonly result: Result;
  /** What its runs are compared by. */
  readonly measure: Measure;
  /** The run that is shown in detail. */
  readonly run: ArmResults;
  /** The baseline's run for one of its own. */
  before(run: ArmResults): PlayedArm | undefined;
  select(run: ArmResults): void;
}

/** Opens the first of some games. `why` is what they have in common. */
export type OpenGames = (games: readonly Game[], why: string) => void;

export function opener(result: Result, run: ArmResults): OpenGames {
  return (games, why) => openGame({ result, run, games, why, index: 0 });
}
