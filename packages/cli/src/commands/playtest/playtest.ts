import { availableParallelism } from "node:os";
import { join } from "node:path";
import type { CartFiles } from "@amberdeck/emulator/cart";
import { Session, SetupError } from "@amberdeck/emulator/session";
import {
  armsOf,
  checkPlan,
  playArms,
  playRecordings,
  RECORDED_BOT,
  type Run,
  summarize,
  withShortNames,
} from "@amberdeck/lab/playtest";
import { armTitle, gamesWithErrors, reportFiles } from "@amberdeck/lab/report";
import { openCart } from "../../disk/cart.ts";
import { OutputGuard } from "../../output/guard.ts";
import { withSetupSources } from "../../playing/setup.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../../terminal/failure.ts";
import { print, printError, printJson } from "../../terminal/print.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { PlaytestOptions } from "./command.ts";
import { hasUnjudgedErrors, misses, readExpectation } from "./gate.ts";
import { planOf, readRecordings } from "./plan.ts";
import { REPORT_FOLDER } from "./report-folder.ts";
import { resultTable } from "./table.ts";
import { withTables } from "./threads.ts";

const SHOWN_ERRORS = 5;

/** The first game with each different error, and then the errors of recordings outside their games. */
function describeErrors(runs: readonly Run[], sources: CartFiles): string[] {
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

async function play(path: string, options: PlaytestOptions): Promise<void> {
  const opened = await openCart(path);
  const { cart } = opened;
  const plan = planOf(options);
  const arms = armsOf(plan);
  const { setup, sweeps } = plan;
  const sources = withSetupSources(opened.files, setup);
  const trial = new Session(cart, { ...setup, painting: false });
  const { error } = trial.start();
  if (error && !trial.isLoaded) throw new Failure(describeAt(error, sources), EXIT.failed);
  checkPlan(trial, plan);
  const catalogue = trial.catalogue();
  const { schemas } = withShortNames(catalogue);
  const players = options.replays === undefined ? plan.bots : [RECORDED_BOT];
  const expectations = (options.expect ?? []).map((text) => readExpectation(text, players, catalogue));
  const recordings = options.replays === undefined ? undefined : readRecordings(options.replays, options);
  const recorded = recordings && { recordings, rules: { surface: options.surface, tunables: setup.tunables } };
  const total = recordings?.length ?? arms.length * plan.games;
  const guard = new OutputGuard().readsCart(path, opened).reads(options.deck, "the --deck");
  for (const { file } of recordings ?? []) guard.reads(join(options.replays ?? "", file), "one of the --replays");
  const out = options.out === undefined ? undefined : await guard.folder("--out", options.out, REPORT_FOLDER);

  await withTables(cart, Math.min(total, options.jobs ?? availableParallelism()), async (tables) => {
    const progress = await startProgress(total, "games");
    const watching = { onProgress: (_: unknown, done: number): void => progress.update(done) };
    const runs = recorded
      ? [await playRecordings(tables, recorded.recordings, recorded.rules, watching)]
      : await playArms(tables, arms, plan.games, watching);
    progress.clear();

    if (options.json) printJson({ runs: runs.map(summarize) });
    else print(resultTable(runs, schemas));
    const errors = describeErrors(runs, sources);
    const missed = misses(runs, expectations);
    for (const text of [...errors, ...missed]) printError(text);
    if (missed.length > 0 || hasUnjudgedErrors(runs, expectations)) process.exitCode = EXIT.failed;

    await out?.write(await reportFiles(tables[0], { title: cart.title, schemas, sweeps, runs, recorded }));
    if (options.out !== undefined && !options.json) print(`\nThe report is ${join(options.out, "report.html")}`);
  });
}

export async function playtest(path: string, options: PlaytestOptions): Promise<void> {
  try {
    await play(path, options);
  } catch (error) {
    throw error instanceof SetupError ? new WrongCall(error.message) : error;
  }
}
