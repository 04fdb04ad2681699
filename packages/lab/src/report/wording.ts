import { mayHaveSeenText } from "@amberdeck/emulator/session";
import {
  type Arm,
  type ArmResults,
  type Estimate,
  type HeatLayer,
  type Measure,
  type Milestone,
  type MilestoneProgress,
  mayHaveSeenIn,
  measureTitle,
  type Problem,
  type Ranking,
} from "../playtest/index.ts";

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

/** Four digits or so, and never an exponent where plain digits will do. */
export function figure(number: number): string {
  return String(Math.abs(number) >= 1000 ? Math.round(number) : Number(number.toPrecision(4)));
}

/** How a measure's values are written: a rate as a percentage. */
export function writerOf({ is }: Measure): (value: number) => string {
  return is === undefined ? figure : percent;
}

/** A difference with its sign: in percentage points, for a rate. */
export function signed(change: number, { is }: Measure): string {
  const size = Math.abs(change);
  return `${change < 0 ? "−" : "+"}${is === undefined ? figure(Number(size.toPrecision(3))) : (size * 100).toFixed(1)}`;
}

export function rankingTitle({ base }: Ranking, measure: Measure): string {
  const unit = measure.is === undefined ? "" : ", in points";
  return `What raising each tunable does to ${measureTitle(measure)} for ${armTitle(base.arm)}${unit}`;
}

export function withInterval({ value, low, high }: Estimate, write: (value: number) => string): string {
  return `${write(value)} (${write(low)} to ${write(high)})`;
}

/** Such as `careful, speed=4`, or `tidal-bank, careful, round 2`. */
export function armTitle({ bot, think, setup, round }: Arm): string {
  return [
    ...(setup.scenario === undefined ? [] : [setup.scenario]),
    think === undefined ? bot : `${bot} thinking ${think}`,
    ...(setup.tunables ?? []).map(([name, value]) => `${name}=${value}`),
    ...(round ? [`round ${round.number}`] : []),
  ].join(", ");
}

/** What every report must say if `planner` played a surface that has no `guess`. */
export function hiddenStateNotice(runs: readonly Pick<ArmResults, "games">[]): string | undefined {
  return mayHaveSeenText(mayHaveSeenIn(runs.flatMap(({ games }) => games)));
}

/** A run's recordings that have a problem, under headings. Empty lists are left out. */
export function problemLists(problems: readonly Problem[]): { title: string; problems: Problem[] }[] {
  return [
    { title: "Set aside, and not counted", problems: problems.filter(({ isSetAside }) => isSetAside) },
    { title: "No longer play through", problems: problems.filter(({ isSetAside }) => !isSetAside) },
  ].filter((list) => list.problems.length > 0);
}

export function heatTitle({ shown: { name, surface }, map, visits }: HeatLayer): string {
  return `${name} on ${map === null ? surface : `the map ${map}`}: ${visits} marks`;
}

export const UNSHARED_PICTURE =
  "These games do not share one picture, so the marks are drawn over none. Look at one seed to see them in place.";

export function milestoneText({ holding, amount }: Milestone, { shares, medianRound }: MilestoneProgress): string {
  const reach = `of the campaigns reach ${amount} ${holding}`;
  const final = shares.at(-1) ?? 0;
  if (medianRound === undefined) return `fewer than half ${reach}: ${percent(final)} by round ${shares.length}`;
  const finalRound = shares.indexOf(final) + 1;
  return medianRound === finalRound
    ? `${percent(final)} ${reach} by round ${finalRound}`
    : `half ${reach} by round ${medianRound}, and ${percent(final)} by round ${finalRound}`;
}
