import { CYCLES_PER_SECOND } from "./psg.ts";
import { CYCLES_PER_TICK } from "./synth.ts";

export const STEPS_PER_BEAT = 4;
export const SLOWEST_SPEED = 1200;
export const LOWEST_BPM = 1;
/** A step is then one frame long. */
export const HIGHEST_BPM = 1500;

/** A note that moves has its registers written this often, which is 100 times a second. */
const FRAMES_PER_TICK = 5;
const BPM_UNITS = (60 * CYCLES_PER_SECOND) / STEPS_PER_BEAT;
const DIP_FRAMES = 2;

/** Ticks a step, or beats a minute. */
export type Tempo = { readonly speed: number } | { readonly bpm: number };

/** How long a step lasts. Time is counted in units that make both a cycle and a step exact, so it never drifts. */
export interface StepTiming {
  readonly cycleUnits: number;
  readonly stepUnits: number;
  readonly ticks: number;
  /** The equal parts of a step, in each of which the registers stand still. */
  readonly frames: number;
  /** From this frame on, a note that is about to be struck again is quieter. */
  readonly dipFrame: number;
}

/** With a `speed`, and no note that `moves`, a frame is a whole tick. */
export function timingOf(tempo: Tempo, moves: boolean): StepTiming {
  if ("speed" in tempo) {
    const ticks = tempo.speed;
    const inTick = moves ? FRAMES_PER_TICK : 1;
    const frames = ticks * inTick;
    const dipFrame = ticks > 1 ? frames - inTick : frames;
    return { cycleUnits: 1, stepUnits: ticks * CYCLES_PER_TICK, ticks, frames, dipFrame };
  }
  const ticks = BPM_UNITS / tempo.bpm / CYCLES_PER_TICK;
  const frames = Math.round(ticks * FRAMES_PER_TICK);
  const dipFrame = frames > FRAMES_PER_TICK ? frames - DIP_FRAMES : frames;
  return { cycleUnits: tempo.bpm, stepUnits: BPM_UNITS, ticks, frames, dipFrame };
}
