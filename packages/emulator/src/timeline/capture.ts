import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import type { Timeline } from "./timeline.ts";

/** Both ends are included. */
export interface TickRange {
  readonly from: number;
  readonly to: number;
}

/** The part of a range that has been run, and can be run again. */
export function playedPart({ first, tape }: Timeline, { from, to }: TickRange): TickRange {
  return { from: Math.max(from, first + 1), to: Math.min(to, tape.reached) };
}

/** The part of a range that takes time. Tick 0 is the load: it has a frame, but no length and no sound. */
export function timedPart({ from, to }: TickRange): TickRange {
  return { from: Math.min(Math.max(1, from), to), to };
}

/** Gives each frame of a range, at a bit a pixel. */
export function eachFrame(timeline: Timeline, range: TickRange, take: (frame: Uint8Array) => void): void {
  timeline.excursion(() => {
    for (
      let tick = Math.max(range.from, timeline.first, 0);
      tick <= Math.min(range.to, timeline.tape.reached);
      tick++
    ) {
      timeline.seek(tick);
      take(timeline.session.display.frame.packed());
    }
  });
}

/** Gives each tick's sound, in one buffer that is used again. Loading has none. */
export function eachSound(timeline: Timeline, range: TickRange, take: (samples: Int16Array) => void): void {
  const { from, to } = playedPart(timeline, { ...range, from: Math.max(1, range.from) });
  const samples = new Int16Array(SAMPLES_PER_TICK);
  timeline.excursion(() => {
    timeline.seek(Math.min(from - 1, to));
    while (timeline.cursor < to && timeline.forward(samples)) take(samples);
  });
}
