// A plain run must start fast, so replays, deck files and outputs each load their code only when asked for.
import { resolve } from "node:path";
import { bareCart, type CartError, startOf } from "@amberdeck/emulator/cart";
import { type Action, type Report, Session, type TickEffects } from "@amberdeck/emulator/session";
import { openCart, UnreadableCart } from "../../disk/cart.ts";
import { setupOf, startSession, withSetupSources } from "../../playing/setup.ts";
import { describeAt, type Placed, printable } from "../../terminal/excerpt.ts";
import { EXIT, WrongCall } from "../../terminal/failure.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { RunOptions } from "./command.ts";
import type { Script } from "./script.ts";

const USUAL_TICKS = 20;
/** An hour, which is 318 MB. */
const LONGEST_WAV_TICKS = 72_000;
const WRITTEN = ["record", "png", "gif", "wav"] as const;

function checkOptions(cart: string, options: RunOptions): void {
  if (options.overlay && options.png === undefined) throw new WrongCall("--overlay needs --png");
  const named = new Map([[resolve(cart), "the cart"]]);
  for (const option of ["replay", "deck", ...WRITTEN] as const) {
    const path = options[option];
    if (path === undefined) continue;
    const earlier = named.get(resolve(path));
    if (earlier) throw new WrongCall(`--${option} and ${earlier} are the same file, and one would overwrite the other`);
    named.set(resolve(path), `--${option}`);
  }
}

/** Plays the script, then idles if `ticks` lies past its end. Gives the checks that failed. */
function drive(
  session: Session,
  script: Script | undefined,
  ticks: number | undefined,
  tick: (actions: readonly Action[]) => void,
): Placed[] {
  const failures: Placed[] = [];
  for (const step of script?.steps(session) ?? []) {
    if (step.kind === "failure")
      failures.push({ ...(step.place ?? startOf(script?.name ?? "")), message: step.message });
    if (step.kind !== "tick") continue;
    if (session.ticks === ticks) break;
    tick(step.actions);
  }
  const last = ticks ?? (script ? 0 : USUAL_TICKS);
  while (session.ticks < last && !session.error) tick([]);
  return failures;
}

async function play(path: string, options: RunOptions): Promise<void> {
  checkOptions(path, options);
  const { cart, files, folder } = await openCart(path);
  const { replay, deck } = options;
  const script = replay === undefined ? undefined : await (await import("./script.ts")).readScript(replay, folder);
  const deckFile = deck === undefined ? undefined : new (await import("../../disk/deck-file.ts")).DeckFile(deck);
  const latestTick = options.ticks ?? script?.latestTick ?? USUAL_TICKS;
  if (options.wav !== undefined && latestTick > LONGEST_WAV_TICKS) {
    throw new WrongCall(`--wav holds an hour at most; give --ticks ${LONGEST_WAV_TICKS} or fewer`);
  }

  const setup = setupOf(options, deckFile?.state, script?.setup);
  const session = new Session(cart, { ...setup, bot: options.bot });
  const writes = WRITTEN.some((option) => options[option] !== undefined);
  const outputs = writes ? new (await import("./outputs.ts")).Outputs(session, options) : undefined;
  const progress = await startProgress(latestTick, "ticks");

  const act = ({ log, endsMidLine, deckBefore, tick, error }: TickEffects): void => {
    if (deckBefore && !script && (tick > 0 || !error)) deckFile?.save(session.deckState);
    if (log.length === 0 || options.json) return;
    // On a terminal the progress bar would wipe an unfinished line.
    const text = log.join("\n") + (endsMidLine && !process.stdout.isTTY ? "" : "\n");
    if (process.stdout.isTTY) progress.clear();
    process.stdout.write(process.stdout.isTTY ? printable(text) : text);
  };
  act(startSession(session));
  const failures = drive(session, script, options.ticks, (actions) => {
    const effects = session.tick(actions, outputs?.samples);
    act(effects);
    outputs?.add(effects);
    progress.update(session.ticks);
  });
  progress.clear();

  if (options.json) console.log(JSON.stringify(session.report(), null, 2));
  const sources = withSetupSources(new Map([...files, ...(script?.files ?? [])]), setup);
  for (const failure of failures) console.error(describeAt(failure, sources));
  if (session.error)
    console.error(describeAt(session.error, sources, session.ticks > 0 ? [`  at tick ${session.ticks}`] : []));
  if (session.error || failures.length > 0) process.exitCode = EXIT.failed;
  outputs?.write();
}

/** What `--json` prints for a cart or a replay that cannot be read: that error, on a deck where nothing has run. */
function unplayed({ message, file, line, column }: CartError): Report {
  const session = new Session(bareCart("", []));
  session.start();
  const error = { message, file, line, column, endLine: line, endColumn: column, trace: [], hint: null };
  return { ...session.report(), error };
}

export async function run(path: string, options: RunOptions): Promise<void> {
  try {
    await play(path, options);
  } catch (error) {
    if (options.json && error instanceof UnreadableCart) console.log(JSON.stringify(unplayed(error.cause), null, 2));
    throw error;
  }
}
