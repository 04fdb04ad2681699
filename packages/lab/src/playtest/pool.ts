import { ColumnNames } from "./column-names.ts";
import { type Dealing, dealGames, type Table } from "./dealing.ts";
import type { Game } from "./game.ts";
import { Heat } from "./heat.ts";
import type { Arm } from "./plan.ts";
import type { Problem } from "./recorded-games.ts";
import type { Batch } from "./table.ts";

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

/** The runs of one playtest as they fill. They name their columns alike. */
export class Runs {
  readonly all: ArmResults[] = [];
  private readonly played: Game[][] = [];
  private readonly names: ColumnNames;

  private constructor(prefixes: readonly string[]) {
    this.names = new ColumnNames(prefixes, this.played);
  }

  /** With an empty run for each of the arms. */
  static async open([table]: readonly Table[], arms: readonly Arm[] = []): Promise<Runs> {
    const runs = new Runs(await table.prefixes());
    for (const arm of arms) runs.begin(arm);
    return runs;
  }

  begin(arm: Arm, isRecorded = false): ArmResults {
    const run = { arm, isRecorded, games: [], metricColumns: this.names.metrics, heat: new Heat(), problems: [] };
    this.played.push(run.games);
    this.all.push(run);
    return run;
  }

  add(run: ArmResults, { games, heat }: Batch): void {
    this.names.add(run.games, games);
    run.heat.merge(heat);
  }

  /** Puts each run's games and problems in the order played. */
  inOrder(): ArmResults[] {
    for (const { games, problems } of this.all)
      for (const list of [games, problems]) list.sort((a, b) => a.game - b.game);
    return this.all;
  }
}

/** Plays `games` games of each arm. A game depends on its arm and number alone, so the tables' count changes no result. */
export async function playArms(
  tables: readonly Table[],
  arms: readonly Arm[],
  games: number,
  { onProgress }: Watching = {},
): Promise<ArmResults[]> {
  const runs = await Runs.open(tables, arms);
  await dealGames(tables, arms, games, {
    onBatch: (index, batch) => runs.add(runs.all[index], batch),
    onProgress: (done) => onProgress?.(runs.all, done),
  });
  return runs.inOrder();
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
  const runs = await Runs.open(tables, arms);
  for (const batches of shards) for (const [index, batch] of batches.entries()) runs.add(runs.all[index], batch);
  return runs.inOrder();
}
