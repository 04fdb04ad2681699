import type { RunSetup } from "@amberdeck/emulator/session";
import {
  type ArmResults,
  type Column,
  columnsOf,
  columnTitle,
  DECK_HOLDINGS,
  type Estimate,
  estimate,
  leadingMeasure,
  type Measure,
  type Milestone,
  measuresOf,
  measureTitle,
  pairedDifference,
  tunablesOf,
} from "@amberdeck/lab/playtest";
import { writerOf } from "@amberdeck/lab/report";
import type { Result } from "./store.ts";

/** As much of a run as its figures come from. */
export type PlayedArm = Pick<ArmResults, "arm" | "games">;

const known = new WeakMap<PlayedArm, Map<string, unknown>>();

/** A sweep is drawn anew as each run fills, and those that are full should cost nothing. */
function once<T>(run: PlayedArm, key: string, work: () => T): T {
  const figures = known.get(run) ?? new Map<string, unknown>();
  known.set(run, figures);
  if (!figures.has(key)) figures.set(key, work());
  return figures.get(key) as T;
}

export function columnsIn(run: PlayedArm): Column[] {
  return once(run, "columns", () => columnsOf(run.games));
}

export function estimateIn(run: PlayedArm, measure: Measure): Estimate | undefined {
  return once(run, JSON.stringify(measure), () => estimate(run.games, measure));
}

export function changeIn(run: ArmResults, before: PlayedArm | undefined, measure: Measure): Estimate | undefined {
  return before && pairedDifference(before.games, run.games, measure);
}

/** The win rate, if there is one, and then every other figure that the runs have. */
export function measuresIn({ runs, schemas }: Pick<Result, "runs" | "schemas">): Measure[] {
  const columns = runs.flatMap(columnsIn);
  const hasOutcome = columns.some(({ name }) => name === "mission" || name.startsWith("fields."));
  const lead = hasOutcome || columns.length === 0 ? leadingMeasure(columns, schemas) : { column: "ticks" };
  return lead ? [lead, ...measuresOf(columns).filter((other) => !isSameMeasure(lead, other))] : [];
}

export function isSameMeasure(one: Measure, other: Measure | undefined): boolean {
  return other !== undefined && measureTitle(one) === measureTitle(other);
}

/** Such as `speed = 4`: what sets a run apart from the bot's others. */
export function pointOf({ arm }: ArmResults, { question, sweeps }: Result): string {
  if (question === "scenarios" || question === "recordings") return arm.setup.scenario ?? "";
  if (arm.round) return `round ${arm.round.number}`;
  const tunables = tunablesOf(arm);
  const varied = arm.nudged === undefined ? sweeps : [{ name: arm.nudged }];
  return varied.map(({ name }) => `${name} = ${tunables[name]}`).join(", ");
}

/** A run's name, which is also its key in its result. */
export function runName(run: ArmResults, result: Result): string {
  return [run.arm.bot, pointOf(run, result)].filter(Boolean).join(", ");
}

/** The moved sliders as text, but for those that a sweep sets by itself. */
export function slidersText(moved: RunSetup["tunables"] = [], swept: readonly { name: string }[]): string {
  const held = moved.filter(([name]) => !swept.some((sweep) => sweep.name === name));
  return held
    .map(([name, value]) => `${name} = ${value}`)
    .sort()
    .join(", ");
}

export function columnName(name: string): string {
  if (name === "thinking") return "seconds of thinking";
  return columnTitle(name)
    .replace(/^(metrics|goals)\./, "")
    .replace(/^deck\.(.*)/, "$1 on the deck");
}

export function measureName({ column, is }: Measure): string {
  return is === undefined ? `mean ${columnName(column)}` : `${columnName(column)}: ${is}`;
}

export function intervalText({ low, high }: Estimate, measure: Measure): string {
  return [low, high].map(writerOf(measure)).join(" to ");
}

/** Whether a difference is more than chance would give. */
export function isClear({ low, high, count }: Estimate): boolean {
  return count > 1 && (low > 0 || high < 0);
}

/** Half of the most that the campaigns gain, of reputation if they gain any. */
export function usualMilestone({ runs }: Result): Milestone | undefined {
  const gains = DECK_HOLDINGS.map((holding) => {
    const most = Math.max(...runs.map((run) => estimateIn(run, { column: `deck.${holding}` })?.value ?? 0));
    return { holding, amount: Math.ceil(most / 2) };
  });
  return gains.findLast(({ amount }) => amount > 0);
}
