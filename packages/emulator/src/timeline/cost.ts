import { deckBytes } from "@amberdeck/cart-lisp/language";
import type { Timeline } from "./timeline.ts";

/** A second of play: one tick alone says little of an event-driven surface. */
const RECENT_TICKS = 20;

/** What the cart asks of the deck at the cursor. Loading is left out of the steps. */
export interface Cost {
  /** The most steps of any tick in the last second, and in the run so far. */
  readonly steps: number;
  readonly peakSteps: number;
  readonly peakTick: number;
  /** The deepest nesting of calls in the run so far. */
  readonly depth: number;
  /** Live data, as the deck's arena counts it. */
  readonly liveBytes: number;
}

export function costAt({ session, tape, cursor }: Timeline): Cost {
  let steps = 0;
  let peakSteps = 0;
  let peakTick = 0;
  let depth = tape.depths[0];
  for (let tick = 1; tick <= cursor; tick++) {
    depth = Math.max(depth, tape.depths[tick]);
    if (tick > cursor - RECENT_TICKS) steps = Math.max(steps, tape.steps[tick]);
    if (tape.steps[tick] > peakSteps) [peakSteps, peakTick] = [tape.steps[tick], tick];
  }
  const [machine] = session.machines;
  const handlers = [...session.deck.main.defs.surface.values()].flatMap((surface) => [
    ...Object.values(surface).filter((field) => typeof field === "object"),
    ...surface.commands.flatMap(({ label, run }) => [label, run]),
  ]);
  return { steps, peakSteps, peakTick, depth, liveBytes: deckBytes(machine, handlers) };
}
