import type { Schema } from "@amberdeck/runtime/state";
import type { ArmResults, Milestone, Plan, Recorded, Sweep } from "../playtest/index.ts";
import type { SeedQuestion } from "../seeds/index.ts";

/** All that a report is made from, in the terminal, in JSON and in HTML alike. */
export interface Playtest {
  readonly title: string;
  readonly schemas: readonly Schema[];
  readonly sweeps: readonly Sweep[];
  readonly nudges?: Plan["nudges"];
  readonly runs: readonly ArmResults[];
  /** How each bot plays, by name. */
  readonly botNotes?: ReadonlyMap<string, string>;
  /** What its runs of recordings played. */
  readonly recorded?: Recorded;
  /** With this, it lists the seeds one by one. */
  readonly seeds?: SeedQuestion;
  /** What its campaigns are to reach. */
  readonly milestone?: Milestone;
}

/** The bots that played and have a description, with it. */
export function describedBots({ runs, botNotes }: Playtest): [bot: string, note: string][] {
  const bots = new Set(runs.flatMap(({ arm, isRecorded }) => (isRecorded ? [] : arm.bot)));
  return [...bots].flatMap((bot) => (botNotes?.has(bot) ? [[bot, botNotes.get(bot) ?? ""]] : []));
}

/** A report on recordings lists them board by board if it has people's games, or bots to set beside them. */
export function listsBoards(recorded: Recorded | undefined, { bots }: Pick<Plan, "bots">): boolean {
  return recorded !== undefined && (bots.length > 0 || recorded.recordings.some(({ testimony }) => testimony));
}
