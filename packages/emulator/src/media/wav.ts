import { SAMPLE_RATE, SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { WaveFile } from "wavefile";

/** Makes a 16-bit mono WAV of a run. */
export class WavRecorder {
  private readonly ticks: Int16Array[] = [];

  /** Takes a tick's samples. The last tick may have fewer. */
  add(samples: Int16Array): void {
    this.ticks.push(samples.slice());
  }

  finish(): Uint8Array<ArrayBuffer> {
    const samples = new Int16Array(this.ticks.reduce((sum, { length }) => sum + length, 0));
    for (const [tick, part] of this.ticks.entries()) samples.set(part, tick * SAMPLES_PER_TICK);
    const wav = new WaveFile();
    wav.fromScratch(1, SAMPLE_RATE, "16", samples);
    return wav.toBuffer() as Uint8Array<ArrayBuffer>;
  }
}
