import type { Timeline } from "./timeline.ts";

/** A second of play: one tick alone says little of an event-driven surface. */
const RECENT_TICKS = 20;

/** The steps that the cart takes, up to the cursor. Loading is left out. */
export interface Cost {
  /** The most steps of any tick in the last second, and in the run so far. */
  readonly steps: number;
  readonly peakSteps: number;
  readonly peakTick: number;
}

export function costAt({ tape, cursor }: Timeline): Cost {
  let steps = 0;
  let peakSteps = 0;
  let peakTick = 0;
  for (let tick = 1; tick <= cursor; tick++) {
    if (tick > cursor - RECENT_TICKS) steps = Math.max(steps, tape.steps[tick]);
    if (tape.steps[tick] > peakSteps) [peakSteps, peakTick] = [tape.steps[tick], tick];
  }
  return { steps, peakSteps, peakTick };
}
