import { askChoice, claimFocus, formatTime, toast } from "../widgets/index.ts";
import { act, ask, busyWith } from "./client.ts";
import type { RunRecord } from "./earlier-runs.ts";
import { focusDisplay } from "./input.ts";
import { restartAndReplay, upToDate } from "./loading.ts";
import { clearLog } from "./log.ts";
import { forgetInput } from "./presses.ts";
import { clock, useMachine } from "./store.ts";
import { pause } from "./transport.ts";

interface Opening {
  /** For messages, and for the timeline to show. */
  readonly name: string;
  /** Where to leave the cursor. Past the end means the end. */
  readonly tick?: number;
  readonly play?: boolean;
  /** False leaves the PC's keys where they are, for a replay that the user did not ask for just now. */
  readonly focus?: boolean;
}

/** Plays a replay on the open project's code and a copy of deck state, and puts it on the timeline. */
export async function openReplay(text: string | Uint8Array, opening: Opening): Promise<void> {
  const { name, tick = 0, play = false, focus = true } = opening;
  const mayFocus = claimFocus();
  await upToDate();
  pause();
  const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
  const opened = act(async (host) => {
    const update = await host.openReplay(name, bytes, tick);
    clearLog();
    return update;
  });
  const { problem } = await busyWith(`${name}: opening`, opened);
  forgetInput();
  useMachine.setState({ replay: name, selection: null, untaken: new Map(), running: play });
  if (focus && mayFocus()) focusDisplay();
  if (problem) toast(`${name} ends early: ${problem}`, { kind: "warning" });
}

/** Opens an earlier run as a replay, at its end. */
export async function openEarlierRun(run: RunRecord): Promise<void> {
  const text = await ask((host) => host.recordingText(run));
  await openReplay(text, { name: `The run of ${formatTime(run.time)}`, tick: run.end });
}

/** Whether a replay of the run's input gives the deck as it is at `tick`, with the Lisp `expected` true there. */
export async function reproduces(tick: number, expected?: string): Promise<boolean> {
  await upToDate();
  const { refusal } = useMachine.getState();
  if (refusal) {
    throw new Error(
      `The deck is not playing the cart as it is written. ${refusal.file}:${refusal.line}: ${refusal.message}`,
    );
  }
  const checked = act((host) => host.reproduces(tick, expected));
  return (await busyWith("Checking the replay", checked)).reproduces;
}

const EDITED =
  "Code or state was edited during this run, and a replay holds only its input, which now plays differently.";

/** Sees to it that the run is what a replay of its input will give, up to a point. False if the author would rather not. */
export async function matchReplay(upTo: "tick" | "end"): Promise<boolean> {
  pause();
  await upToDate();
  if (await reproduces(clock.getState()[upTo])) return true;
  if (!(await askChoice({ title: "Replay the run first?", message: EDITED, choices: ["Restart and replay"] })))
    return false;
  await restartAndReplay();
  return true;
}

/** The whole run as the text of a replay, wherever the cursor is. Undefined if the author thinks better of it. */
export async function runAsReplay(): Promise<string | undefined> {
  if (!(await matchReplay("end"))) return undefined;
  return ask((host) => host.replayText([], clock.getState().end));
}
