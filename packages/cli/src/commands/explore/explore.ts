import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { type Cart, CartError, type CartFiles } from "@amberdeck/emulator/cart";
import { readReplay } from "@amberdeck/emulator/replay";
import { mergeTunables, Session, SetupError } from "@amberdeck/emulator/session";
import {
  type Exploration,
  ExplorationReport,
  type ExplorePlan,
  explore,
  MOST_SCOUTS,
  type Played,
  playedIn,
  type Scout,
  USUAL_TICKS,
  verdictOf,
} from "@amberdeck/lab/explore";
import { openCart, withCartErrors } from "../../disk/cart.ts";
import { DeckFile } from "../../disk/deck-file.ts";
import { readWhole } from "../../disk/read.ts";
import type { FolderKind } from "../../output/folder.ts";
import { OutputGuard } from "../../output/guard.ts";
import { setupOf, startSession, withSetupSources } from "../../playing/setup.ts";
import { withThreads } from "../../playing/threads.ts";
import { aligned } from "../../terminal/columns.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../../terminal/failure.ts";
import { print, printError, printJson } from "../../terminal/print.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { ExploreOptions } from "./command.ts";

const REPORT_FOLDER: FolderKind = { name: "an exploration", takes: /^(report\.html|report\.json|replays)$/ };
/** As a shell reports a command that Ctrl+C ended. */
const INTERRUPTED = 130;

/** A `--from` keeps its own setup, without which it would not play the same, but takes the tunables of `--set`. */
function readFrom(cart: Cart, path: string, { set }: ExploreOptions): Promise<Played> {
  const bytes = readWhole(path);
  return withCartErrors(new Map([[path, bytes]]), () => {
    const { setup, ...replay } = readReplay(path, bytes);
    try {
      return playedIn(cart, { ...replay, setup: { ...setup, tunables: mergeTunables(setup.tunables, set) } });
    } catch (error) {
      throw error instanceof SetupError ? new CartError(error.message, replay.place ?? path) : error;
    }
  });
}

/** Ctrl+C ends the search, and keeps what it has found. */
async function search(cart: Cart, plan: ExplorePlan, jobs: number): Promise<Exploration> {
  const progress = await startProgress(plan.ticks, "ticks");
  const listening = new AbortController();
  const cancelled = once(process, "SIGINT", listening).catch(() => {});
  try {
    return await withThreads<Scout, Exploration>("scout.thread.js", cart, Math.min(jobs, MOST_SCOUTS), (scouts) =>
      explore(scouts, plan, { cancelled, onProgress: ({ ticks }) => progress.update(ticks) }),
    );
  } catch (error) {
    throw error instanceof SetupError ? new WrongCall(error.message) : error;
  } finally {
    listening.abort();
    progress.clear();
  }
}

function printTables(report: ExplorationReport): void {
  for (const { heading, rows } of report.tables()) {
    const lines = aligned(
      rows.map(({ cells }) => cells),
      "  ",
      Number.POSITIVE_INFINITY,
    );
    print([heading, ...lines, ""].join("\n"));
  }
}

function printErrors({ errors }: Exploration, report: ExplorationReport, sources: CartFiles, out?: string): void {
  for (const found of errors) {
    const replay = out === undefined ? "" : ` of ${join(out, report.pathOf(found) ?? "")}`;
    printError(describeAt(found.error, sources, [`  at tick ${found.tick}${replay}`, ""]));
  }
}

export async function exploreCart(path: string, options: ExploreOptions): Promise<void> {
  const { ticks = USUAL_TICKS, find: finds, from: replays = [], jobs = availableParallelism(), deck, json } = options;
  const opened = await openCart(path);
  const { cart } = opened;
  const setup = setupOf(options, deck === undefined ? undefined : new DeckFile(deck).state);
  const sources = withSetupSources(opened.files, setup);
  const trial = new Session(cart, { ...setup, painting: false });
  const { error } = startSession(trial);
  if (error && !trial.isLoaded) throw new Failure(describeAt(error, sources), EXIT.failed);
  const guard = new OutputGuard().readsCart(path, opened).reads(deck, "the --deck");
  const from: Played[] = [];
  for (const replay of replays) {
    guard.reads(replay, "a --from");
    from.push(await readFrom(cart, replay, options));
  }
  const out = options.out === undefined ? undefined : await guard.folder("--out", options.out, REPORT_FOLDER);

  const exploration = await search(cart, { setup, ticks, finds, from }, jobs);
  const report = new ExplorationReport(exploration);
  printErrors(exploration, report, sources, options.out);
  if (json) {
    printJson(report.json(out !== undefined));
  } else {
    printTables(report);
    print(verdictOf(exploration));
  }
  if (exploration.errors.length + exploration.missed.length > 0) process.exitCode = EXIT.failed;
  else if (exploration.ending === "cancelled") process.exitCode = INTERRUPTED;
  await out?.write(report.files(cart.title));
  if (json) return;
  print(
    options.out === undefined ? "Add --out DIR for the replays." : `The report is ${join(options.out, "report.html")}`,
  );
}
