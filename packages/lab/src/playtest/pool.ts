import { ColumnNames } from "./column-names.ts";
import { type Dealing, dealGames, keepBusy, type Table } from "./dealing.ts";
import type { Game } from "./game.ts";
import { Heat } from "./heat.ts";
import type { Arm } from "./plan.ts";
import type { Problem, Recording, RecordingRules } from "./recordings.ts";
import type { Batch } from "./table.ts";

/** What stands for the bot in the run of recordings. */
export const RECORDED_BOT = "replays";

/** An arm's results. While it fills, `games` holds those that are in, in no set order; at the end, in the order played. */
export interface ArmResults {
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
  onProgress?(runs: readonly ArmResults[], done: number): unknown;
}

/** Empty runs for the arms, and what adds games to them. */
async function openRuns(
  [table]: readonly Table[],
  arms: readonly Arm[],
  isRecorded: boolean,
): Promise<{ runs: ArmResults[]; names: ColumnNames }> {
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

function addBatch(names: ColumnNames, run: ArmResults, { games, heat }: Batch): void {
  names.add(run.games, games);
  run.heat.merge(heat);
}

function inOrder(runs: ArmResults[]): ArmResults[] {
  for (const run of runs) run.games.sort((a, b) => a.game - b.game);
  return runs;
}

/** Plays `games` games of each arm. A game depends on its arm and number alone, so the tables' count changes no result. */
export async function playArms(
  tables: readonly Table[],
  arms: readonly Arm[],
  games: number,
  { onProgress }: Watching = {},
): Promise<ArmResults[]> {
  const { runs, names } = await openRuns(tables, arms, false);
  await dealGames(tables, arms, games, {
    onBatch: (index, batch) => addBatch(names, runs[index], batch),
    onProgress: (done) => onProgress?.(runs, done),
  });
  return inOrder(runs);
}

/** Plays one shard's part of what `playArms` would. It gives a batch for each arm, as the tables gave the games. */
export async function playShard(
  tables: readonly Table[],
  arms: readonly Arm[],
  games: number,
  dealing: Omit<Dealing, "onBatch">,
): Promise<Batch[]> {
  const parts = arms.map(() => ({ games: [] as Game[], heat: new Heat() }));
  const onBatch = (index: number, batch: Batch): void => {
    parts[index].games.push(...batch.games);
    parts[index].heat.merge(batch.heat);
  };
  await dealGames(tables, arms, games, { ...dealing, onBatch });
  return parts.map((part) => ({ games: part.games, heat: part.heat.layers }));
}

/** The runs that `playArms` would have given, from what `playShard` gave for every shard. */
export async function mergeShards(
  tables: readonly Table[],
  arms: readonly Arm[],
  shards: readonly (readonly Batch[])[],
): Promise<ArmResults[]> {
  const { runs, names } = await openRuns(tables, arms, false);
  for (const batches of shards) for (const [index, batch] of batches.entries()) addBatch(names, runs[index], batch);
  return inOrder(runs);
}

/** Plays each recording as one game of a single run. */
export async function playRecordings(
  tables: readonly Table[],
  recordings: readonly Recording[],
  rules: RecordingRules,
  { onProgress }: Watching = {},
): Promise<ArmResults> {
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
  await keepBusy(tables, (table) => (dealt < recordings.length ? playOne(table, dealt++) : undefined));
  run.games.sort((a, b) => a.game - b.game);
  run.problems.sort((a, b) => a.game - b.game);
  return run;
}
