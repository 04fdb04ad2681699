// How the runs of a playtest are lined up for its charts, in the terminal, the report and the IDE alike.
import { type Arm, type ArmResults, type Milestone, type MilestoneProgress, progressTo } from "../playtest/index.ts";
import { armTitle } from "./wording.ts";

interface Group {
  readonly name: string;
  readonly runs: readonly ArmResults[];
}

/** In the order in which each name first comes. */
export function groupedBy(runs: readonly ArmResults[], nameOf: (arm: Arm) => string): Group[] {
  const names = runs.map(({ arm }) => nameOf(arm));
  return [...new Set(names)].map((name) => ({ name, runs: runs.filter((_, i) => names[i] === name) }));
}

export interface ScenarioTable {
  readonly bots: readonly string[];
  /** Each has a run for every bot. */
  readonly rows: readonly { readonly scenario: string; readonly runs: readonly ArmResults[] }[];
}

/** Scenarios against bots. There is none for one scenario, or if a bot has several runs in each, as in a sweep. */
export function scenarioTable(runs: readonly ArmResults[]): ScenarioTable | undefined {
  const groups = groupedBy(runs, ({ setup }) => setup.scenario ?? "");
  const bots = [...new Set(runs.map(({ arm }) => arm.bot))];
  const hasEachBot = (group: Group): boolean =>
    group.runs.length === bots.length && group.runs.every(({ arm }, i) => arm.bot === bots[i]);
  if (groups.length < 2 || !groups.every(hasEachBot)) return undefined;
  return { bots, rows: groups.map((group) => ({ scenario: group.name, runs: group.runs })) };
}

/** Each player's campaign, as its runs round by round. */
export function campaignLines(runs: readonly ArmResults[]): Group[] {
  return groupedBy(
    runs.filter(({ arm }) => arm.round),
    (arm) => armTitle({ ...arm, round: undefined }),
  );
}

/** How soon each player's campaigns reach a milestone. */
export function milestoneLines(
  runs: readonly ArmResults[],
  milestone: Milestone,
): (MilestoneProgress & { readonly player: string })[] {
  return campaignLines(runs).map((line) => ({ player: line.name, ...progressTo(milestone, line.runs) }));
}
