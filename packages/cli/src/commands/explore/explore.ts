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
  summaryOf,
  USUAL_TICKS,
} from "@amberdeck/lab/explore";
import { type DiskCart, openCart, withCartErrors } from "../../disk/cart.ts";
import { DeckFile } from "../../disk/deck-file.ts";
import { readWhole } from "../../disk/read.ts";
import type { FolderKind, OutputFolder } from "../../output/folder.ts";
import { OutputGuard } from "../../output/guard.ts";
import { fileStemsOf, setupsOf } from "../../playing/scenarios.ts";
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

/** One search to make, and where its report goes. */
interface Errand {
  readonly plan: ExplorePlan;
  readonly sources: CartFiles;
  readonly out?: { readonly path: string; readonly folder: OutputFolder };
}

/** A search for each scenario, or else one. With several, each reports into a folder of its own under `--out`. */
async function errandsOf(path: string, opened: DiskCart, options: ExploreOptions): Promise<Errand[]> {
  const { ticks = USUAL_TICKS, find: finds, from: replays = [], deck } = options;
  const { cart } = opened;
  const given = setupOf(options, deck === undefined ? undefined : new DeckFile(deck).state);
  const setups = setupsOf(cart, options.scenario, given);
  const sources = withSetupSources(opened.files, given);
  const trial = new Session(cart, { ...setups[0], painting: false });
  const { error } = startSession(trial);
  if (error && !trial.isLoaded) throw new Failure(describeAt(error, sources), EXIT.failed);
  if (setups.length > 1 && replays.length > 0)
    throw new WrongCall("a --from has a start of its own, so it cannot go with several scenarios");
  const guard = new OutputGuard().readsCart(path, opened).reads(deck, "the --deck");
  const from: Played[] = [];
  for (const replay of replays) {
    guard.reads(replay, "a --from");
    from.push(await readFrom(cart, replay, options));
  }
  const stems = fileStemsOf(setups);
  const errands: Errand[] = [];
  for (const [i, setup] of setups.entries()) {
    const to = setups.length > 1 && options.out ? join(options.out, stems[i]) : options.out;
    const out = to === undefined ? undefined : { path: to, folder: await guard.folder("--out", to, REPORT_FOLDER) };
    errands.push({ plan: { setup, ticks, finds, from }, sources, out });
  }
  return errands;
}

export async function exploreCart(path: string, options: ExploreOptions): Promise<void> {
  const { jobs = availableParallelism(), json } = options;
  const opened = await openCart(path);
  const errands = await errandsOf(path, opened, options);
  const runs: object[] = [];
  for (const { plan, sources, out } of errands) {
    const { scenario } = plan.setup;
    if (errands.length > 1 && !json) print(`${runs.length > 0 ? "\n" : ""}Scenario ${scenario}\n`);
    const exploration = await search(opened.cart, plan, jobs);
    const report = new ExplorationReport(exploration);
    printErrors(exploration, report, sources, out?.path);
    runs.push({ scenario, ...report.json(out !== undefined) });
    if (exploration.errors.length + exploration.missed.length > 0) process.exitCode = EXIT.failed;
    else if (exploration.ending === "cancelled") process.exitCode ??= INTERRUPTED;
    if (!json) {
      printTables(report);
      print(summaryOf(exploration));
    }
    await out?.folder.write(report.files([opened.cart.title, scenario].filter(Boolean).join(", ")));
    if (!json) print(out ? `The report is ${join(out.path, "report.html")}` : "Add --out DIR for the replays.");
    if (exploration.ending === "cancelled") break;
  }
  if (json) printJson(errands.length > 1 ? { runs } : runs[0]);
}
