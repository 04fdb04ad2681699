import { type Column, columnsOf, tidy } from "./columns.ts";
import { endedBy, mayHaveSeenIn } from "./game.ts";
import { ALL_OUTCOMES } from "./outcome-fields.ts";
import { tunablesOf } from "./plan.ts";
import type { ArmResults } from "./pool.ts";

type Interval = readonly [low: number, high: number];

type Summary =
  | { readonly counts: Record<string, number>; readonly intervals: Record<string, Interval> }
  | (Record<"count" | "mean" | "min" | "p10" | "median" | "p90" | "max", number> & { readonly interval: Interval });

/** A run as `amberdeck playtest --json` prints it. */
export interface RunSummary {
  readonly scenario?: string;
  readonly bot: string;
  /** In a campaign, from 1. */
  readonly round?: number;
  readonly think?: number;
  /** The surfaces on which `planner` may have seen hidden state, if there are any. */
  readonly mayHaveSeenHiddenState?: readonly string[];
  readonly set: Record<string, number>;
  readonly games: number;
  readonly errors: number;
  readonly timeouts: number;
  readonly cancelled: number;
  /** In a run of recordings. */
  readonly gaveUp?: number;
  readonly fields: Record<string, Summary>;
  readonly metrics: Record<string, Summary>;
  readonly mission?: Summary;
  readonly goals: Record<string, Summary>;
  readonly credits?: Summary;
  /** In a campaign, its credits and reputation after this round. */
  readonly deck?: Record<string, Summary>;
  readonly ticks?: Summary;
  /** The seconds that people thought in a game. */
  readonly thinking?: Summary;
  readonly [ALL_OUTCOMES]?: Summary;
  /** Recordings that no longer play through, or hold no game. */
  readonly problems?: readonly { readonly file: string; readonly problem: string }[];
  /** The files among those that hold no game, and are not counted in `games`. */
  readonly setAside?: readonly string[];
}

/** The counts of games that did not finish. A recording has an error wherever in it that comes, in its game or not. */
export function faultsOf({
  games,
  problems,
  isRecorded,
}: ArmResults): Pick<RunSummary, "errors" | "timeouts" | "cancelled"> {
  return {
    errors: isRecorded ? problems.filter(({ error }) => error !== undefined).length : endedBy(games, "error").length,
    timeouts: endedBy(games, "timeout").length,
    cancelled: endedBy(games, "cancelled").length,
  };
}

function summaryOf(column: Column): Summary {
  if (column.kind === "counts") {
    return {
      counts: Object.fromEntries(column.categories.map(({ label, games }) => [label, games.length])),
      intervals: Object.fromEntries(
        column.categories.map(({ label, rate }) => [label, [tidy(rate.low), tidy(rate.high)]]),
      ),
    };
  }
  const { mean, min, max } = column;
  const [p10, median, p90] = [column.p10, column.median, column.p90].map(tidy);
  return {
    count: mean.count,
    mean: tidy(mean.value),
    interval: [tidy(mean.low), tidy(mean.high)],
    min,
    p10,
    median,
    p90,
    max,
  };
}

export function summarize(run: ArmResults): RunSummary {
  const { arm, games, problems, isRecorded } = run;
  const summaries = columnsOf(games).map((column) => [column.name, summaryOf(column)] as const);
  const group = (prefix: string): Record<string, Summary> =>
    Object.fromEntries(
      summaries.filter(([name]) => name.startsWith(prefix)).map(([name, each]) => [name.slice(prefix.length), each]),
    );
  const { mission, credits, ticks, thinking, [ALL_OUTCOMES]: verdicts } = Object.fromEntries(summaries);
  const seen = mayHaveSeenIn(games);
  return {
    scenario: arm.setup.scenario,
    bot: arm.bot,
    round: arm.round?.number,
    think: arm.think,
    ...(seen.length > 0 && { mayHaveSeenHiddenState: seen }),
    set: tunablesOf(arm),
    games: games.length,
    ...faultsOf(run),
    fields: group("fields."),
    metrics: group("metrics."),
    mission,
    goals: group("goals."),
    credits,
    deck: arm.round && group("deck."),
    ticks,
    thinking,
    [ALL_OUTCOMES]: verdicts,
    ...(isRecorded && {
      gaveUp: endedBy(games, "gave-up").length,
      problems: problems.map(({ file, problem }) => ({ file, problem })),
      setAside: problems.filter(({ isSetAside }) => isSetAside).map(({ file }) => file),
    }),
  };
}
