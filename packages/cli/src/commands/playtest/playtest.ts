import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { Cart, CartFiles } from "@amberdeck/emulator/cart";
import { Session, SetupError, type TunableInfo } from "@amberdeck/emulator/session";
import { MOST_SCOUTS } from "@amberdeck/lab/explore";
import {
  type Arm,
  type ArmResults,
  armsOf,
  botNotesOf,
  checkPlan,
  commonSetup,
  gameCount,
  mergeShards,
  playArms,
  playRecordings,
  playShard,
  type Recorded,
  recordedArms,
  type Shard,
  type Table,
  withNudges,
  withShortNames,
} from "@amberdeck/lab/playtest";
import { listsBoards, type Playtest, playtestJson, reportFiles } from "@amberdeck/lab/report";
import { EVERY_SEED, type SeedQuestion, surveySeeds } from "@amberdeck/lab/seeds";
import type { Schema } from "@amberdeck/runtime/state";
import { type DiskCart, openCart } from "../../disk/cart.ts";
import { OutputGuard } from "../../output/guard.ts";
import { withSetupSources } from "../../playing/setup.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../../terminal/failure.ts";
import { print, printJson } from "../../terminal/print.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { PlaytestOptions } from "./command.ts";
import { type Expectation, readExpectation } from "./gate.ts";
import type { KeepSeeds } from "./keep.ts";
import { planOf } from "./plan.ts";
import { readRecordings } from "./recordings.ts";
import { REPORT_FOLDER } from "./report-folder.ts";
import { readSeedQuestion, withProofs } from "./seeds.ts";
import { packShard, readShards, SHARD_FILE, type Study, shardName } from "./shard-file.ts";
import { resultTable } from "./table.ts";
import { withTables } from "./threads.ts";
import { checkGameCount, tellGames, turnLines } from "./turns.ts";
import { judge } from "./verdict.ts";

/** A study of a cart that has been checked, and is ready to play. */
interface Sitting extends Study {
  readonly cart: Cart;
  /** With the Lisp of `--init` and `--args`. */
  readonly sources: CartFiles;
  readonly schemas: readonly Schema[];
  readonly tunables: readonly TunableInfo[];
  readonly botNotes: ReadonlyMap<string, string>;
  readonly arms: readonly Arm[];
  readonly expectations: readonly Expectation[];
  readonly recorded: Recorded | undefined;
  /** If the seeds are to be listed. */
  readonly seeds: SeedQuestion | undefined;
}

/** Refuses, before any game is played, a cart that does not load and a study that it cannot play. */
function prepare({ cart, files }: DiskCart, study: Study, recorded: Recorded | undefined): Sitting {
  const { plan, gates, asked } = study;
  const arms = recorded ? recordedArms(recorded) : armsOf(plan);
  const sources = withSetupSources(files, plan.setup);
  const trial = new Session(cart, { ...commonSetup(plan), painting: false });
  const { error } = trial.start();
  if (error && !trial.isLoaded) throw new Failure(describeAt(error, sources), EXIT.failed);
  checkPlan(trial, plan);
  if (asked.reach && plan.rounds === undefined) throw new WrongCall("--reach needs --campaign");
  const catalogue = trial.catalogue();
  const cast = {
    scenarios: [...new Set(arms.flatMap(({ setup }) => setup.scenario ?? []))],
    bots: [...new Set([...arms.map(({ bot }) => bot), ...plan.bots])],
  };
  const expectations = gates.map((text) => readExpectation(text, cast, catalogue));
  const seeds = readSeedQuestion(study, cast.bots, catalogue) ?? (listsBoards(recorded, plan) ? EVERY_SEED : undefined);
  const botNotes = botNotesOf(
    catalogue,
    arms.map(({ setup }) => setup),
  );
  const { schemas, tunables } = withShortNames(catalogue);
  return { ...study, cart, sources, arms, expectations, schemas, tunables, botNotes, recorded, seeds };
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
  const { cart, plan, gates, asked, arms } = sitting;
  if (options.out === undefined) throw new WrongCall("--shard needs --out, the folder to write the shard into");
  const path = join(options.out, shardName(shard));
  const file = await guard.file("--out", path, SHARD_FILE);
  const total = gameCount(arms, plan.games, shard);
  const batches = await withTables(cart, threadsFor(total, options), (tables) =>
    withProgress(total, (onProgress) => playShard(tables, arms, plan.games, { shard, onProgress })),
  );
  file.write(packShard(cart, { plan, gates, asked }, shard, batches));
  print(`Played ${total} of the ${gameCount(arms, plan.games)} games, and wrote ${path}`);
}

/** What the options ask for. A merge plays its shards' study, with any gates and questions of its own. */
function studyOf(cart: Cart, options: PlaytestOptions, shard: Study | undefined): Study {
  const { expect = [], seeds, closeBy, askSeer, reach } = options;
  const given = Object.entries({ seeds, closeBy, askSeer, reach }).filter(([, value]) => value !== undefined);
  return {
    plan: shard?.plan ?? planOf(cart, options),
    gates: shard ? [...new Set([...shard.gates, ...expect])] : expect,
    asked: { ...shard?.asked, ...Object.fromEntries(given) },
  };
}

/** The recordings' boards are not known until they are played, so the bots' games are guessed at one for each. */
function gamesToPlay({ plan, arms, recorded }: Sitting): number {
  return recorded ? recorded.recordings.length * (1 + plan.bots.length) : gameCount(arms, plan.games);
}

function playRuns(sitting: Sitting, tables: readonly Table[]): Promise<ArmResults[]> {
  const { plan, arms, recorded } = sitting;
  return withProgress(gamesToPlay(sitting), (update) => {
    const watching = { onProgress: (_: unknown, done: number): void => update(done) };
    return recorded ? playRecordings(tables, recorded, plan, watching) : playArms(tables, arms, plan.games, watching);
  });
}

async function playtestOf(sitting: Sitting, tables: readonly Table[], runs: readonly ArmResults[]): Promise<Playtest> {
  const { cart, plan, asked, schemas, botNotes, recorded } = sitting;
  const seeds = sitting.seeds && (await withProofs(sitting.seeds, tables, runs, sitting));
  const { sweeps, nudges } = plan;
  return { title: cart.title, schemas, sweeps, nudges, runs, botNotes, recorded, seeds, milestone: asked.reach };
}

async function keeperFor(
  path: string,
  opened: DiskCart,
  { plan, seeds }: Sitting,
  { keep }: PlaytestOptions,
): Promise<KeepSeeds | undefined> {
  if (keep === undefined) return undefined;
  if (!seeds) throw new WrongCall("--keep needs --seeds, to say which seeds to keep");
  return (await import("./keep.ts")).seedKeeper(path, opened, plan, keep);
}

async function play(path: string, options: PlaytestOptions): Promise<void> {
  const opened = await openCart(path);
  const { cart } = opened;
  const { merge, replays, shard, turns, json = false } = options;
  const shards = merge && readShards(cart, merge);
  const found = replays === undefined ? undefined : readRecordings(replays, options);
  const study = studyOf(cart, options, shards?.[0]);
  const rules = { surface: options.surface, tunables: study.plan.setup.tunables };
  const prepared = prepare(opened, study, found && { recordings: found.recordings, rules });
  const sitting = options.rank ? await ranking(prepared, options) : prepared;
  const guard = new OutputGuard().readsCart(path, opened).reads(options.deck, "the --deck");
  if (shard) return writeShard(sitting, shard, options, guard);

  const keepSeeds = await keeperFor(path, opened, sitting, options);
  if (turns !== undefined) checkGameCount(gamesToPlay(sitting));
  for (const file of found?.paths ?? []) guard.reads(file, "one of the --replays");
  for (const file of shards ?? []) guard.reads(file.path, "one of the shards");
  const out = options.out === undefined ? undefined : await guard.folder("--out", options.out, REPORT_FOLDER);
  const isPlayed = !shards || study.asked.askSeer;

  await withTables(cart, threadsFor(isPlayed ? gamesToPlay(sitting) : 0, options), async (tables) => {
    const batches = shards?.map((each) => each.batches);
    const runs = await (batches ? mergeShards(tables, sitting.arms, batches) : playRuns(sitting, tables));
    const results = await playtestOf(sitting, tables, runs);
    const jobs = threadsFor(MOST_SCOUTS, options);
    const games = turns === undefined ? undefined : await tellGames(cart, tables[0], results, { search: turns, jobs });
    if (json) printJson({ ...playtestJson(results), games });
    else print(games ? games.flatMap(turnLines).slice(1).join("\n") : resultTable(results));
    judge(runs, sitting.expectations, sitting.sources);
    await out?.write(await reportFiles(tables[0], results));
    if (options.out !== undefined && !json) print(`\nThe report is ${join(options.out, "report.html")}`);
    const kept = results.seeds && keepSeeds?.(surveySeeds(runs, results.seeds).matching.map(({ seed }) => seed));
    if (kept && !json) print(`\n${kept}`);
  });
}

export async function playtest(path: string, options: PlaytestOptions): Promise<void> {
  try {
    await play(path, options);
  } catch (error) {
    throw error instanceof SetupError ? new WrongCall(error.message) : error;
  }
}
