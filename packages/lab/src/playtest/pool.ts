import { isSearchingBot } from "@amberdeck/emulator/session";
import { ColumnNames } from "./column-names.ts";
import type { Game } from "./game.ts";
import { Heat } from "./heat.ts";
import type { Arm } from "./plan.ts";
import type { Problem, Recording, RecordingRules } from "./recordings.ts";
import type { GameTable } from "./table.ts";

/** A `GameTable`, here or in another thread. */
export type Table = {
  [K in keyof GameTable]: (
    ...args: Parameters<GameTable[K]>
  ) => ReturnType<GameTable[K]> | Promise<ReturnType<GameTable[K]>>;
};

/** A batch is sized to about this many ticks: long enough to pay for its message, short enough to show progress. */
const BATCH_TICKS = 4000;
const LARGEST_BATCH = 200;
/** What stands for the bot in the run of recordings. */
export const RECORDED_BOT = "replays";

/** An arm's results. While it fills, `games` holds those that are in, in no set order; at the end, in the order played. */
export interface Run {
  readonly arm: Arm;
  readonly games: Game[];
  /** Where a used cart's metrics are: `metrics.safe/turns` may be in the column `metrics.turns`. */
  readonly metricColumns: ReadonlyMap<string, string>;
  readonly heat: Heat;
  readonly isRecorded: boolean;
  /** Recordings that no longer play through, or hold no game. */
  readonly problems: Problem[];
}

export interface Watching {
  /** Called as results come in. Return true to stop: the runs then keep what they have. */
  onProgress?(runs: readonly Run[], done: number): unknown;
}

/** Empty runs for the arms, and what adds games to them. */
async function openRuns(
  [table]: readonly Table[],
  arms: readonly Arm[],
  isRecorded: boolean,
): Promise<{ runs: Run[]; names: ColumnNames }> {
  const played = arms.map((): Game[] => []);
  const names = new ColumnNames(await table.prefixes(), played);
  const runs = arms.map((arm, i) => ({
    arm,
    isRecorded,
    games: played[i],
    metricColumns: names.metrics,
    heat: new Heat(),
    problems: [],
  }));
  return { runs, names };
}

/** Keeps every table busy until `take` has no more work. A table's failure stops the others at their next turn. */
async function share(tables: readonly Table[], take: (table: Table) => Promise<boolean> | undefined): Promise<void> {
  let stopped = false;
  await Promise.all(
    tables.map(async (table) => {
      try {
        for (let work = take(table); work; work = stopped ? undefined : take(table)) if (await work) stopped = true;
      } catch (error) {
        stopped = true;
        throw error;
      }
    }),
  );
}

/** Plays `games` games of each arm. A game depends on its arm and number alone, so the tables' count changes no result. */
export async function playArms(
  tables: readonly Table[],
  arms: readonly Arm[],
  games: number,
  { onProgress }: Watching = {},
): Promise<Run[]> {
  const { runs, names } = await openRuns(tables, arms, false);
  const total = arms.length * games;
  let dealt = 0;
  let done = 0;
  let size = 1;
  const playBatch = async (table: Table, run: Run, first: number, count: number): Promise<boolean> => {
    const batch = await table.play(run.arm, first, count);
    names.add(run.games, batch.games);
    run.heat.merge(batch.heat);
    const ticks = batch.games.reduce((sum, { values }) => sum + 1 + Number(values.ticks), 0);
    size = Math.min(LARGEST_BATCH, 4 * count, Math.ceil((BATCH_TICKS * count) / ticks));
    done += count;
    return onProgress?.(runs, done) === true;
  };
  await share(tables, (table) => {
    if (dealt === total) return undefined;
    const first = dealt % games;
    const run = runs[(dealt - first) / games];
    // A searching bot runs thousands of ticks for each one that it plays.
    const most = isSearchingBot(run.arm.bot) ? 1 : size;
    const count = Math.min(most, games - first, Math.ceil((total - dealt) / tables.length));
    dealt += count;
    return playBatch(table, run, first, count);
  });
  for (const run of runs) run.games.sort((a, b) => a.game - b.game);
  return runs;
}

/** Plays each recording as one game of a single run. */
export async function playRecordings(
  tables: readonly Table[],
  recordings: readonly Recording[],
  rules: RecordingRules,
  { onProgress }: Watching = {},
): Promise<Run> {
  const surface = rules.surface === undefined ? undefined : { name: rules.surface };
  const arm = { bot: RECORDED_BOT, setup: { tunables: rules.tunables, surface }, maxTicks: Infinity };
  const { runs, names } = await openRuns(tables, [arm], true);
  const [run] = runs;
  let dealt = 0;
  let done = 0;
  const playOne = async (table: Table, index: number): Promise<boolean> => {
    const { game, problem, heat } = await table.playRecording(recordings[index], index, rules);
    if (game) names.add(run.games, [game]);
    run.heat.merge(heat);
    if (problem) run.problems.push(problem);
    done++;
    return onProgress?.([run], done) === true;
  };
  await share(tables, (table) => (dealt < recordings.length ? playOne(table, dealt++) : undefined));
  run.games.sort((a, b) => a.game - b.game);
  run.problems.sort((a, b) => a.game - b.game);
  return run;
}
