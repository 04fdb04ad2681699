// A plain run must start fast, so replays, deck files and outputs each load their code only when asked for.

import { bareCart, type CartError, startOf } from "@amberdeck/emulator/cart";
import {
  type Action,
  isSearchingBot,
  mayHaveSeenText,
  type Report,
  type RunSetup,
  runErrorOfFile,
  Session,
  type TickEffects,
} from "@amberdeck/emulator/session";
import { type DiskCart, openCart, UnreadableCart } from "../../disk/cart.ts";
import type { DeckFile } from "../../disk/deck-file.ts";
import { fileStemsOf, setupsOf } from "../../playing/scenarios.ts";
import { setupOf, startSession, withSetupSources } from "../../playing/setup.ts";
import { describeAt, type Placed } from "../../terminal/excerpt.ts";
import { EXIT, WrongCall } from "../../terminal/failure.ts";
import { print, printable, printError, printJson } from "../../terminal/print.ts";
import { type ProgressLine, startProgress } from "../../terminal/progress.ts";
import { type RunOptions, WRITTEN_OPTIONS } from "./command.ts";
import type { Claimed } from "./outputs.ts";
import type { Script } from "./script.ts";

const USUAL_TICKS = 20;
/** An hour, which is 318 MB. */
const LONGEST_WAV_TICKS = 72_000;

/** The files that each run is to write, if there are any. */
async function claimOutputs(
  path: string,
  cart: DiskCart,
  setups: readonly RunSetup[],
  options: RunOptions,
): Promise<Claimed[]> {
  if (WRITTEN_OPTIONS.every((option) => options[option] === undefined)) return [];
  const [{ OutputGuard }, { claimFiles }] = await Promise.all([
    import("../../output/guard.ts"),
    import("./outputs.ts"),
  ]);
  const guard = new OutputGuard()
    .readsCart(path, cart)
    .reads(options.replay, "the --replay")
    .reads(options.deck, "the --deck");
  const claimed: Claimed[] = [];
  for (const stem of fileStemsOf(setups))
    claimed.push(await claimFiles(options, guard, setups.length > 1 ? stem : undefined));
  return claimed;
}

/** The input of each tick to run: the script's, and then none if `ticks` lies past its end. */
function* inputs(
  session: Session,
  script: Script | undefined,
  ticks: number | undefined,
  onFailure: (failure: Placed) => void,
): Generator<readonly Action[], void> {
  for (const step of script?.steps(session) ?? []) {
    if (step.kind === "failure") onFailure({ ...(step.place ?? startOf(script?.name ?? "")), message: step.message });
    if (step.kind !== "tick") continue;
    if (session.ticks === ticks) break;
    yield step.actions;
  }
  const last = ticks ?? (script ? 0 : USUAL_TICKS);
  while (session.ticks < last && !session.error) yield [];
}

function printLog({ log, endsMidLine }: TickEffects, progress: ProgressLine): void {
  if (log.length === 0) return;
  // On a terminal the progress bar would wipe an unfinished line.
  const text = log.join("\n") + (endsMidLine && !process.stdout.isTTY ? "" : "\n");
  if (process.stdout.isTTY) progress.clear();
  process.stdout.write(process.stdout.isTTY ? printable(text) : text);
}

/** What all the runs of one call share. */
interface Call {
  readonly opened: DiskCart;
  readonly options: RunOptions;
  readonly script: Script | undefined;
  readonly deckFile: DeckFile | undefined;
  readonly latestTick: number;
}

async function playOne(call: Call, setup: RunSetup, claimed: Claimed | undefined): Promise<Session> {
  const { options, script, deckFile, latestTick } = call;
  const { cart, files } = call.opened;
  const { bot = null, think } = options;
  // Loading the searching bots would slow every start.
  const players = script || isSearchingBot(bot) ? await import("@amberdeck/emulator/players") : undefined;
  const session = new Session(cart, { ...setup, bot: options.bot, think, searcher: players?.searcher });
  const outputs = claimed && new (await import("./outputs.ts")).Outputs(session, claimed, options.overlay ?? false);
  const progress = await startProgress(latestTick, "ticks");
  const keeper =
    deckFile && !script ? new (await import("../../disk/file-keeper.ts")).FileKeeper(session, deckFile) : undefined;
  const player = keeper ?? session;

  const loaded = startSession(player);
  await keeper?.settle();
  if (!options.json) printLog(loaded, progress);
  const failures: Placed[] = [];
  for (const actions of inputs(session, script, options.ticks, (failure) => failures.push(failure))) {
    const effects = player.tick(actions, outputs?.samples);
    if (keeper) await keeper.settle();
    if (!options.json) printLog(effects, progress);
    outputs?.add(effects);
    progress.update(session.ticks);
  }
  progress.clear();

  const notice = mayHaveSeenText(session.mayHaveSeen);
  if (notice && !options.json) printError(notice);
  const sources = withSetupSources(new Map([...files, ...(script?.files ?? [])]), setup);
  for (const failure of failures) printError(describeAt(failure, sources));
  if (session.error)
    printError(describeAt(session.error, sources, session.ticks > 0 ? [`  at tick ${session.ticks}`] : []));
  if (session.error || failures.length > 0) process.exitCode = EXIT.failed;
  outputs?.write();
  return session;
}

async function play(path: string, options: RunOptions): Promise<void> {
  if (options.overlay && options.png === undefined) throw new WrongCall("--overlay needs --png");
  const opened = await openCart(path);
  const { replay, deck } = options;
  const script =
    replay === undefined ? undefined : await (await import("./script.ts")).readScript(replay, opened.folder);
  const deckFile = deck === undefined ? undefined : new (await import("../../disk/deck-file.ts")).DeckFile(deck);
  const latestTick = options.ticks ?? script?.latestTick ?? USUAL_TICKS;
  if (options.wav !== undefined && latestTick > LONGEST_WAV_TICKS) {
    throw new WrongCall(`--wav holds an hour at most; give --ticks ${LONGEST_WAV_TICKS} or fewer`);
  }
  const call = { opened, options, script, deckFile, latestTick };
  const setups = setupsOf(opened.cart, options.scenario, setupOf(options, deckFile?.state, script?.setup));
  const claimed = await claimOutputs(path, opened, setups, options);
  const runs: (Report & Pick<RunSetup, "scenario">)[] = [];
  for (const [i, setup] of setups.entries()) {
    const { scenario } = setup;
    if (setups.length > 1 && !options.json) print(`Scenario ${scenario}`);
    // Each run takes the deck file as the one before left it.
    const session = await playOne(call, { ...setup, deck: script?.setup.deck ?? deckFile?.state }, claimed.at(i));
    if (options.json) runs.push({ scenario, ...session.report() });
  }
  if (options.json) printJson(runs.length > 1 ? { runs } : runs[0]);
}

/** What `--json` prints for a cart or a replay that cannot be read: that error, on a deck where nothing has run. */
function unplayed(error: CartError): Report {
  const session = new Session(bareCart("", []));
  session.start();
  return { ...session.report(), error: runErrorOfFile(error) };
}

export async function run(path: string, options: RunOptions): Promise<void> {
  try {
    await play(path, options);
  } catch (error) {
    if (options.json && error instanceof UnreadableCart) printJson(unplayed(error.cause));
    throw error;
  }
}
