// A chunk of its own, which the first frame does not wait for.
import { framePng, GifRecorder, WavRecorder } from "@amberdeck/emulator/media";
import { eachFrame, eachSound, type TickRange, type Timeline, timedPart } from "@amberdeck/emulator/timeline";
import { zipSync } from "fflate";

export { framePng };

/** Five seconds of play, which takes a fraction of one to encode. */
const TICKS_AT_ONCE = 100;

interface Capture {
  add(range: TickRange): void;
  finish(): Uint8Array;
}

const CAPTURES = {
  gif(timeline: Timeline): Capture {
    const gif = new GifRecorder();
    return { add: (range) => eachFrame(timeline, range, (frame) => gif.add(frame)), finish: () => gif.finish() };
  },
  wav(timeline: Timeline): Capture {
    const wav = new WavRecorder();
    return { add: (range) => eachSound(timeline, range, (samples) => wav.add(samples)), finish: () => wav.finish() };
  },
  /** Each frame as a PNG named for its tick, in one zip. */
  png(timeline: Timeline): Capture {
    const files: Record<string, Uint8Array> = {};
    let last: { frame: Uint8Array; png: Uint8Array } | undefined;
    const take = (frame: Uint8Array): void => {
      if (last?.frame !== frame) last = { frame, png: framePng(frame) };
      files[`tick-${String(timeline.cursor).padStart(6, "0")}.png`] = last.png;
    };
    return { add: (range) => eachFrame(timeline, range, take), finish: () => zipSync(files, { level: 0 }) };
  },
};

export type CaptureFormat = keyof typeof CAPTURES;

/** Hears the share that is done, from 0 to 1, and gives whether to go on. */
export type CaptureProgress = (done: number) => boolean | Promise<boolean>;

/** Gives undefined if it was told to stop. */
export async function capture(
  timeline: Timeline,
  format: CaptureFormat,
  range: TickRange,
  goesOn: CaptureProgress,
): Promise<Uint8Array | undefined> {
  const { from, to } = format === "png" ? range : timedPart(range);
  const made = CAPTURES[format](timeline);
  for (let at = from; at <= to; at += TICKS_AT_ONCE) {
    if (!(await goesOn((at - from) / (to - from + 1)))) return undefined;
    made.add({ from: at, to: Math.min(to, at + TICKS_AT_ONCE - 1) });
  }
  return made.finish();
}
