import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Cart, CartFiles } from "@amberdeck/emulator/cart";
import { Session, SetupError, type TunableInfo } from "@amberdeck/emulator/session";
import {
  type Arm,
  type ArmResults,
  armsOf,
  checkPlan,
  commonSetup,
  gameCount,
  mergeShards,
  playArms,
  playRecordings,
  playShard,
  RECORDED_BOT,
  type Shard,
  summarizeAll,
  withNudges,
  withShortNames,
} from "@amberdeck/lab/playtest";
import { armTitle, gamesWithErrors, reportFiles } from "@amberdeck/lab/report";
import type { Schema } from "@amberdeck/runtime/state";
import { type DiskCart, openCart } from "../../disk/cart.ts";
import { OutputGuard } from "../../output/guard.ts";
import { withSetupSources } from "../../playing/setup.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../../terminal/failure.ts";
import { print, printError, printJson } from "../../terminal/print.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { PlaytestOptions } from "./command.ts";
import { type Expectation, hasUnjudgedErrors, misses, readExpectation } from "./gate.ts";
import { planOf, readRecordings } from "./plan.ts";
import { REPORT_FOLDER } from "./report-folder.ts";
import { packShard, readShards, SHARD_FILE, type Study, shardName } from "./shard-file.ts";
import { resultTable } from "./table.ts";
import { withTables } from "./threads.ts";

const SHOWN_ERRORS = 5;

/** The first game with each different error, and then the errors of recordings outside their games. */
function describeErrors(runs: readonly ArmResults[], sources: CartFiles): string[] {
  const described = new Map<string, string>();
  for (const { arm, games } of runs) {
    for (const { error, file, seed, values } of gamesWithErrors(games).slice(0, SHOWN_ERRORS)) {
      const key = `${error?.file}:${error?.line}:${error?.column}`;
      const game = file ?? `${armTitle(arm)}, seed ${seed}`;
      if (error && !described.has(key))
        described.set(key, describeAt(error, sources, [`  at tick ${values.ticks} of ${game}`]));
    }
  }
  const outside = runs.flatMap(({ games, problems }) => {
    const crashed = new Set(gamesWithErrors(games).map(({ game }) => game));
    return problems.flatMap(({ file, game, error }) => (error && !crashed.has(game) ? `${file}: ${error}` : []));
  });
  return [...[...described.values()].slice(0, SHOWN_ERRORS), ...outside.slice(0, SHOWN_ERRORS)];
}

/** A study of a cart that has been checked, and is ready to play. */
interface Sitting extends Study {
  readonly cart: Cart;
  /** With the Lisp of `--init` and `--args`. */
  readonly sources: CartFiles;
  readonly schemas: readonly Schema[];
  readonly tunables: readonly TunableInfo[];
  readonly arms: readonly Arm[];
  readonly expectations: readonly Expectation[];
}

/** Refuses, before any game is played, a cart that does not load and a study that it cannot play. */
function prepare({ cart, files }: DiskCart, { plan, gates }: Study, isRecorded: boolean): Sitting {
  const arms = armsOf(plan);
  const sources = withSetupSources(files, plan.setup);
  const trial = new Session(cart, { ...commonSetup(plan), painting: false });
  const { error } = trial.start();
  if (error && !trial.isLoaded) throw new Failure(describeAt(error, sources), EXIT.failed);
  checkPlan(trial, plan);
  const catalogue = trial.catalogue();
  const cast = {
    scenarios: plan.scenarios?.map(({ name }) => name) ?? [],
    bots: isRecorded ? [RECORDED_BOT] : plan.bots,
  };
  const expectations = gates.map((text) => readExpectation(text, cast, catalogue));
  const { schemas, tunables } = withShortNames(catalogue);
  return { plan, gates, cart, sources, arms, expectations, schemas, tunables };
}

/** Shows a progress bar while `work` plays so many games. */
async function withProgress<T>(total: number, work: (update: (done: number) => void) => Promise<T>): Promise<T> {
  const progress = await startProgress(total, "games");
  return work((done) => progress.update(done)).finally(() => progress.clear());
}

function threadsFor(games: number, { jobs = availableParallelism() }: PlaytestOptions): number {
  return Math.max(1, Math.min(games, jobs));
}

/** Adds the runs of `--rank`. */
async function ranking(sitting: Sitting, options: PlaytestOptions): Promise<Sitting> {
  const { cart, tunables, plan: given } = sitting;
  if (given.scenarios && given.scenarios.length > 1) throw new WrongCall("--rank takes one scenario at a time");
  const plan = await withTables(cart, threadsFor(given.games, options), (tables) =>
    withNudges(tables, given, tunables),
  );
  return { ...sitting, plan, arms: armsOf(plan) };
}

async function writeShard(sitting: Sitting, shard: Shard, options: PlaytestOptions, guard: OutputGuard): Promise<void> {
  const { cart, plan, gates, arms } = sitting;
  if (options.out === undefined) throw new WrongCall("--shard needs --out, the folder to write the shard into");
  const path = join(options.out, shardName(shard));
  const file = await guard.file("--out", path, SHARD_FILE);
  const total = gameCount(arms, plan.games, shard);
  const batches = await withTables(cart, threadsFor(total, options), (tables) =>
    withProgress(total, (onProgress) => playShard(tables, arms, plan.games, { shard, onProgress })),
  );
  file.write(packShard(cart, { plan, gates }, shard, batches));
  print(`Played ${total} of the ${gameCount(arms, plan.games)} games, and wrote ${path}`);
}

function printVerdict(
  { plan, schemas, sources, expectations }: Sitting,
  runs: readonly ArmResults[],
  json: boolean,
): void {
  if (json) printJson(summarizeAll(runs, plan, schemas));
  else print(resultTable(runs, plan, schemas));
  const missed = misses(runs, expectations);
  for (const text of [...describeErrors(runs, sources), ...missed]) printError(text);
  if (missed.length > 0 || hasUnjudgedErrors(runs, expectations)) process.exitCode = EXIT.failed;
}

async function play(path: string, options: PlaytestOptions): Promise<void> {
  const opened = await openCart(path);
  const { cart } = opened;
  const { expect = [], merge, replays, shard, json = false } = options;
  const shards = merge && readShards(cart, merge);
  const study = shards
    ? { plan: shards[0].plan, gates: [...shards[0].gates, ...expect.filter((gate) => !shards[0].gates.includes(gate))] }
    : { plan: planOf(cart, options), gates: expect };
  const prepared = prepare(opened, study, replays !== undefined);
  const sitting = options.rank ? await ranking(prepared, options) : prepared;
  const { plan, arms, schemas } = sitting;
  const guard = new OutputGuard().readsCart(path, opened).reads(options.deck, "the --deck");
  if (shard) return writeShard(sitting, shard, options, guard);

  const recordings = replays === undefined ? undefined : readRecordings(replays, options);
  const recorded = recordings && { recordings, rules: { surface: options.surface, tunables: plan.setup.tunables } };
  for (const { file } of recordings ?? []) guard.reads(join(replays ?? "", file), "one of the --replays");
  for (const file of shards ?? []) guard.reads(file.path, "one of the shards");
  const out = options.out === undefined ? undefined : await guard.folder("--out", options.out, REPORT_FOLDER);
  const total = shards ? 0 : (recordings?.length ?? gameCount(arms, plan.games));

  await withTables(cart, threadsFor(total, options), async (tables) => {
    const runs = await withProgress(total, async (update) => {
      const watching = { onProgress: (_: unknown, done: number): void => update(done) };
      if (shards)
        return mergeShards(
          tables,
          arms,
          shards.map(({ batches }) => batches),
        );
      if (recorded) return [await playRecordings(tables, recorded.recordings, recorded.rules, watching)];
      return playArms(tables, arms, plan.games, watching);
    });
    printVerdict(sitting, runs, json);
    await out?.write(
      await reportFiles(tables[0], {
        title: cart.title,
        schemas,
        sweeps: plan.sweeps,
        nudges: plan.nudges,
        runs,
        recorded,
      }),
    );
    if (options.out !== undefined && !json) print(`\nThe report is ${join(options.out, "report.html")}`);
  });
}

export async function playtest(path: string, options: PlaytestOptions): Promise<void> {
  try {
    await play(path, options);
  } catch (error) {
    throw error instanceof SetupError ? new WrongCall(error.message) : error;
  }
}
