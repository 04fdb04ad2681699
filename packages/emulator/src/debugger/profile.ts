import { type FunctionCost, type LineCost, Profiler } from "@amberdeck/cart-lisp/language";
import { playedPart, type TickRange } from "../timeline/capture.ts";
import type { Timeline } from "../timeline/timeline.ts";
import { withHooks } from "./points.ts";

/** Where the steps of a range of ticks went. */
export interface Profile extends TickRange {
  readonly steps: number;
  /** Costliest first. */
  readonly functions: readonly FunctionCost[];
  readonly lines: readonly LineCost[];
}

const RECENT_TICKS = 100;
const RECENT_WORK = 2_000_000;

/** The last few seconds in which code ran, up to the cursor: short enough to count again between two ticks. */
export function recentWork({ tape, cursor }: Timeline): TickRange {
  let to = Math.max(0, cursor);
  while (to > 0 && tape.steps[to] === 0) to--;
  let from = to;
  while (from > 1 && to - from < RECENT_TICKS - 1 && tape.workBetween(from - 2, to) < RECENT_WORK) from--;
  return { from, to };
}

/** Runs the range again to count it, so playing pays nothing for the profiler. */
export function profile(timeline: Timeline, range: TickRange): Profile {
  const { from, to } = playedPart(timeline, range);
  const profiler = new Profiler();
  timeline.excursion(() => {
    timeline.seek(Math.min(from - 1, to));
    withHooks(timeline.session, { profile: profiler }, () => {
      while (timeline.cursor < to && timeline.forward());
    });
  });
  return { from, to, steps: profiler.steps, functions: profiler.functions(), lines: profiler.lines() };
}
