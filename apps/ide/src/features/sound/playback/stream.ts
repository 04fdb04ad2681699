import { FULL_SCALE, SAMPLE_RATE, SAMPLES_PER_TICK, type Sound } from "@amberdeck/runtime/sound";
import { useSettings } from "../../../machine/output.ts";

const TICK_SECONDS = SAMPLES_PER_TICK / SAMPLE_RATE;
/** Far enough ahead to ride out a busy page, and near enough for an edit to be heard at once. */
const AHEAD_SECONDS = 0.25;
const LEAD_SECONDS = 0.01;
const FEED_MS = 25;
const FADE_SECONDS = 0.004;

let shared: AudioContext | undefined;

function nextTick(sound: Sound): AudioBuffer {
  const samples = new Int16Array(SAMPLES_PER_TICK);
  sound.tick(samples);
  const buffer = new AudioBuffer({ length: SAMPLES_PER_TICK, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(
    Float32Array.from(samples, (sample) => sample / FULL_SCALE),
    0,
  );
  return buffer;
}

/**
 * Plays a chip's music, on an output apart from the game's, until the music ends or `stop` is aborted. It aborts `stop`
 * at the end. `onStep` hears which step of the score is sounding.
 */
export function stream(sound: Sound, stop: AbortController, onStep?: (step: number) => void): void {
  shared ??= new AudioContext({ sampleRate: SAMPLE_RATE });
  const context = shared;
  void context.resume();
  const output = new GainNode(context);
  output.connect(context.destination);
  /** The ticks that wait or are sounding. The last of all has no place: it lets the last note end without a click. */
  let queued: { end: number; place: number | undefined }[] = [];
  let frame = 0;
  let hasEnded = false;
  const feed = (): void => {
    const now = context.currentTime;
    output.gain.value = useSettings.getState().volume ** 2;
    if (frame <= now * SAMPLE_RATE) frame = Math.ceil((now + LEAD_SECONDS) * SAMPLE_RATE);
    for (; !hasEnded && frame < (now + AHEAD_SECONDS) * SAMPLE_RATE; frame += SAMPLES_PER_TICK) {
      const place = sound.musicPlace;
      hasEnded = place === undefined;
      const piece = new AudioBufferSourceNode(context, { buffer: nextTick(sound) });
      piece.connect(output);
      piece.start(frame / SAMPLE_RATE);
      queued.push({ end: frame / SAMPLE_RATE + TICK_SECONDS, place });
    }
    queued = queued.filter(({ end }) => end > now);
    if (queued.length === 0) stop.abort();
    else if (queued[0].place !== undefined) onStep?.(Math.floor(queued[0].place));
  };
  const feeding = setInterval(feed, FEED_MS);
  stop.signal.addEventListener("abort", () => {
    clearInterval(feeding);
    output.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
    setTimeout(() => output.disconnect(), 2000 * AHEAD_SECONDS);
  });
  feed();
}
