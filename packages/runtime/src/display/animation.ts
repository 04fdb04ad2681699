import { TICK_MS } from "../pace/index.ts";

/** How long a frame lasts where nothing says. It is Aseprite's tenth of a second. */
export const USUAL_FRAME_TICKS = 2;
/** A thousandth of a second. */
export const MIN_FRAME_TICKS = 0.02;
/** The most times that an animation which ends may play. */
export const MAX_PLAYS = 65_535;

/** A cycle of frames, as a file or a `defsprite` gives it. */
export interface AnimationSource {
  readonly frames: readonly number[];
  /** Of each of those, in milliseconds: a file's need not be whole ticks. Each is more than 0. */
  readonly durations: readonly number[];
  /** How many frames it shows, going round the cycle, before it stays on the last. With 0 it goes round for ever. */
  readonly shows: number;
}

/** It is a constant. */
export interface Animation {
  readonly frames: readonly number[];
  /** When each frame ends, in milliseconds from the start of the cycle. */
  readonly ends: readonly number[];
  /** The frame that it stays on, or null if it goes round for ever. */
  readonly last: number | null;
  /** In ticks: all of it, or one cycle if it never ends. */
  readonly length: number;
}

export function animationOf({ frames, durations, shows }: AnimationSource): Animation {
  const ends: number[] = [];
  for (const duration of durations) ends.push((ends.at(-1) ?? 0) + duration);
  const cycle = ends[ends.length - 1];
  if (shows === 0) return Object.freeze({ frames, ends, last: null, length: cycle / TICK_MS });
  const step = (shows - 1) % frames.length;
  const length = (Math.floor((shows - 1) / frames.length) * cycle + ends[step]) / TICK_MS;
  return Object.freeze({ frames, ends, last: frames[step], length });
}

/** Milliseconds into the cycle. */
function timeAt({ ends }: Animation, ticks: number): number {
  const cycle = ends[ends.length - 1];
  const rest = (ticks * TICK_MS) % cycle;
  return rest < 0 ? rest + cycle : rest;
}

function stepAt({ ends }: Animation, time: number): number {
  let low = 0;
  for (let high = ends.length - 1; low < high; ) {
    const middle = (low + high) >> 1;
    if (time < ends[middle]) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The frame on show so many ticks after the start. Before the start, one that ends waits on its first frame. */
export function frameAt(animation: Animation, ticks: number): number {
  const { frames, last, length } = animation;
  if (last !== null && ticks >= length) return last;
  return last !== null && ticks < 0 ? frames[0] : frames[stepAt(animation, timeAt(animation, ticks))];
}

/** How many more ticks that frame is sure to stay on show. */
export function ticksLeftAt(animation: Animation, ticks: number): number {
  const { frames, ends, last, length } = animation;
  if (frames.length === 1 || (last !== null && ticks >= length)) return Number.POSITIVE_INFINITY;
  if (last !== null && ticks < 0) return Math.ceil(-ticks);
  const time = timeAt(animation, ticks);
  return Math.ceil((ends[stepAt(animation, time)] - time) / TICK_MS);
}
