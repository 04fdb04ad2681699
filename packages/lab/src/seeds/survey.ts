import type { ArmResults } from "../playtest/index.ts";
import { passes, type SeedFilter } from "./filter.ts";
import { type Margin, marginsOf } from "./margin.ts";
import { RANDOM, SEER, type SeedRow, seedRowsOf } from "./rows.ts";

/** What is asked about the seeds of a playtest. */
export interface SeedQuestion {
  readonly filter: SeedFilter;
  /** The column by which a win is narrow. If absent, or of no use, the likeliest is taken. */
  readonly closeBy?: string;
  /** `seer`'s games on seeds that nobody had won. They are no fair sample, so they count in no rate. */
  readonly proofs: readonly ArmResults[];
}

export const EVERY_SEED: SeedQuestion = { filter: { fates: [] }, proofs: [] };

export interface SeedSurvey {
  /** The ways to judge a narrow win, the best first, and the one in use. */
  readonly margins: readonly Margin[];
  readonly margin: Margin | undefined;
  readonly rows: readonly SeedRow[];
  /** The rows that pass the filter. */
  readonly matching: readonly SeedRow[];
}

/** `random` loses in ways of its own, such as by leaving at once, so its games count only where the others tell nothing. */
function marginsIn(runs: readonly ArmResults[]): Margin[] {
  const without = (...bots: string[]): Margin[] =>
    marginsOf(runs.flatMap(({ arm, games }) => (bots.includes(arm.bot) ? [] : games)));
  const earnest = without(SEER, RANDOM);
  return earnest.length > 0 ? earnest : without(SEER);
}

export function surveySeeds(runs: readonly ArmResults[], { filter, closeBy, proofs }: SeedQuestion): SeedSurvey {
  const margins = marginsIn(runs);
  const margin = margins.find(({ column }) => column === closeBy) ?? margins.at(0);
  const rows = seedRowsOf([...runs, ...proofs], margin);
  return { margins, margin, rows, matching: rows.filter((row) => passes(row, filter)) };
}
