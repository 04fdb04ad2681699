import type { DebugMove } from "@amberdeck/emulator/debugger";
import type { Action } from "@amberdeck/emulator/session";
import { FrameLoop, pollGamepads } from "@amberdeck/runtime/browser";
import { transfer } from "comlink";
import { claimFocus, messageOf, toast } from "../widgets/index.ts";
import { WorkerLost } from "../workers/remote-worker.ts";
import { abandon, act, busyWith } from "./client.ts";
import { controls, focusDisplay } from "./input.ts";
import { speaker, takeSpareFrame } from "./output.ts";
import { forgetInput, forgetTaps, heldKeys, onPress, takeInput } from "./presses.ts";
import { clock, isPlaying, useMachine } from "./store.ts";
import { tuningActions, tuningsTaken } from "./tunables.ts";

/** The step budget ends any tick long before this. */
const HUNG_MS = 30_000;

/** The ticks that may each take input: a loop that is catching up asks for a few at once. */
const TICKS_WITH_INPUT = 4;

async function advance(ticks: number, live: boolean): Promise<void> {
  const { untaken } = useMachine.getState();
  await act(async (host) => {
    const count = Math.min(ticks, live ? TICKS_WITH_INPUT : 1);
    const actions = Array.from({ length: count }, (): Action[] => takeInput());
    actions[0]?.unshift(...tuningActions(untaken));
    const spare = takeSpareFrame();
    const request = { ticks, actions, held: heldKeys(), audible: live && speaker.audible };
    const watchdog = live ? setTimeout(abandon, HUNG_MS, "it no longer answered") : undefined;
    try {
      return await host.advance(request, spare && transfer(spare, [spare.buffer]));
    } finally {
      clearTimeout(watchdog);
    }
  });
  if (ticks > 0 && !useMachine.getState().error) tuningsTaken(untaken);
}

async function playTicks(count: number): Promise<void> {
  const watching = useMachine.getState().inPast;
  const { end } = clock.getState();
  try {
    await advance(watching ? Math.max(1, Math.min(count, end - clock.getState().tick)) : count, true);
  } catch (error) {
    // A cart's errors are results. Anything thrown is a fault in the machine, whose state is then unknown.
    if (!(error instanceof WorkerLost)) abandon(messageOf(error));
  }
  const { replay, inPast } = useMachine.getState();
  if (replay !== null && watching && !inPast && clock.getState().end === end) pause();
}

const loop = new FrameLoop({ tick: playTicks, poll: () => pollGamepads(controls) });

export function pause(): void {
  useMachine.setState({ running: false });
}

export function pauseOnPurpose(): void {
  useMachine.setState({ running: false, pausedOnPurpose: true });
}

export async function run(): Promise<void> {
  const { stop, armed } = useMachine.getState();
  if (armed || (stop && stop.reason !== "error")) await debug("continue");
  useMachine.setState({ running: true, pausedOnPurpose: false });
}

export function step(ticks: number): Promise<void> {
  return busyWith(`Running ${ticks} ticks`, advance(ticks, false));
}

let wanted: number | undefined;

/** Pauses at a tick. Of the calls that come while the worker is busy, only the last is carried out. */
export async function seek(tick: number): Promise<void> {
  const waiting = wanted !== undefined;
  wanted = tick;
  pause();
  // A key pressed during the pause was meant for that moment, and must not take over at another.
  forgetInput();
  if (waiting) return;
  const sought = act((host) => {
    const target = wanted ?? tick;
    wanted = undefined;
    return host.seek(target);
  });
  await busyWith("Seeking", sought).catch((error: unknown) => {
    // A worker that is lost never takes the call, and later calls must not wait behind it.
    wanted = undefined;
    throw error;
  });
}

/** Where the cursor is, or is about to be. */
export function cursor(): number {
  return wanted ?? clock.getState().tick;
}

export async function seekMark(direction: 1 | -1): Promise<void> {
  pause();
  forgetInput();
  await act((host) => host.seekMark(direction));
}

/** Plays on from the cursor: a bot does, or the player for null. */
export async function handTo(bot: string | null): Promise<void> {
  await act((host) => host.handTo(bot));
  await run();
}

export async function debug(move: DebugMove): Promise<void> {
  if (move !== "continue") pause();
  const mayFocus = claimFocus();
  const { moved } = await busyWith(
    "Stepping",
    act((host) => host.debug(move)),
  );
  if (!moved)
    toast(move.startsWith("back") ? "The debugger found nothing earlier to stop at." : "Nothing runs after an error.");
  // The next form that runs may need time to pass, or a key.
  if (!useMachine.getState().armed) return;
  useMachine.setState({ running: true });
  if (mayFocus()) focusDisplay();
}

/** A deck key takes over from a recording, even one that is paused. */
function takeOver(): void {
  const { running, inPast, replay, stop } = useMachine.getState();
  if (running || stop || !(inPast || replay !== null)) return;
  useMachine.setState({ running: true, pausedOnPurpose: false });
}

export function startTransport(): void {
  onPress(takeOver);
  useMachine.subscribe((state, before) => {
    // What was pressed at a dead deck is not meant for the one that an edit brings back to life.
    if (before.error && !state.error) forgetInput();
    if (isPlaying(state) && !isPlaying(before)) forgetTaps();
    if (state.stop && state.stop.reason !== "error" && state.running) pause();
    else if (isPlaying(state)) loop.start();
    else loop.stop();
  });
}
