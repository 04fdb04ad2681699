import { SAMPLE_RATE, SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { WaveFile } from "wavefile";
import { WavRecorder } from "../../media/index.ts";
import type { Session } from "../index.ts";

/** Records a session's next seconds as a WAV, and gives the samples that are read back from the file. */
export function listen(session: Session, seconds: number): Int16Array {
  const recorder = new WavRecorder();
  const samples = new Int16Array(SAMPLES_PER_TICK);
  for (let tick = 0; tick < Math.round((seconds * SAMPLE_RATE) / SAMPLES_PER_TICK); tick++) {
    session.tick([], samples);
    recorder.add(samples);
  }
  if (session.error) throw new Error(session.error.message);
  return new WaveFile(recorder.finish()).getSamples(false, Int16Array) as unknown as Int16Array;
}

/** Each whole wave between two times: when its middle is, and its pitch as MIDI counts, with a fraction. */
export function wavesOf(samples: Int16Array, from = 0, to = samples.length / SAMPLE_RATE) {
  const rises: number[] = [];
  let isLow = false;
  for (let i = Math.ceil(from * SAMPLE_RATE); i < to * SAMPLE_RATE; i++) {
    if (samples[i] < -200) isLow = true;
    if (!isLow || samples[i] < 0) continue;
    isLow = false;
    rises.push((i - samples[i] / (samples[i] - samples[i - 1])) / SAMPLE_RATE);
  }
  return rises
    .slice(1)
    .map((at, i) => ({ at: (at + rises[i]) / 2, pitch: 69 - 12 * Math.log2(440 * (at - rises[i])) }));
}

export function pitchOf(samples: Int16Array, from: number, to: number): number {
  const waves = wavesOf(samples, from, to);
  return waves.reduce((sum, { pitch }) => sum + pitch, 0) / waves.length;
}

export function loudnessOf(samples: Int16Array, from: number, to: number): number {
  const part = samples.subarray(from * SAMPLE_RATE, to * SAMPLE_RATE);
  return Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0) / part.length);
}
