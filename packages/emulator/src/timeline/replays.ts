import { type Cart, CartError } from "../cart/index.ts";
import { type Check, type Replay, ReplayRecorder, replaySteps } from "../replay/index.ts";
import type { RunSetup } from "../session/index.ts";
import { Timeline, type TimelineOptions } from "./timeline.ts";

/** Twelve hours of play. */
const LONGEST_REPLAY = 864_000;

/** The run up to the tick `last`, with any checks at the cursor. */
export function replayOf({ session, tape, cursor }: Timeline, checks: readonly Check[] = [], last = cursor): Replay {
  const recorder = new ReplayRecorder(session.setup);
  for (let tick = 0; tick <= Math.min(last, tape.end); tick++) {
    recorder.add({ tick, actions: tape.inputOf(tick) }, tick === cursor ? checks : []);
  }
  return recorder.replay();
}

/** Plays a replay to its end, leaving out its checks. `problem` says why it ended early, unless the cart's error does. */
export function timelineOf(
  cart: Cart,
  replay: Replay,
  options?: TimelineOptions,
): { timeline: Timeline; problem?: string } {
  let most = 0;
  for (const { when, place } of replay.lines) {
    most = when.kind === "at" ? Math.max(most, when.tick) : most + when.ticks;
    if (most > LONGEST_REPLAY) throw new CartError("the timeline opens replays of up to 12 hours", place ?? "replay");
  }
  const timeline = new Timeline(cart, replay.setup, options);
  const lines = replay.lines.map((line) => ({ ...line, checks: [] }));
  for (const step of replaySteps(timeline.session, { ...replay, lines })) {
    if (step.kind === "failure") return { timeline, problem: step.message };
    if (step.kind !== "tick") continue;
    timeline.record(step.actions);
    timeline.forward();
  }
  return { timeline };
}

/** A new timeline at tick 0, with all of an old one's input ahead of it. */
export function withSameInput({ tape }: Timeline, cart: Cart, setup: RunSetup, options?: TimelineOptions): Timeline {
  const input = Array.from({ length: tape.end }, (_, i) => tape.inputOf(i + 1));
  return new Timeline(cart, setup, { ...options, input });
}
