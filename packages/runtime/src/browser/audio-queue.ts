import { FULL_SCALE, SAMPLE_RATE, SAMPLES_PER_TICK } from "../sound/format.ts";

/** The name under which the worklet registers the processor that plays an `AudioQueue`. */
export const PROCESSOR_NAME = "deck-speaker";

/** How late a tick may come without a gap. Ticks ride on animation frames, which at 30 Hz are 33 ms apart. */
const CUSHION = Math.round(0.045 * SAMPLE_RATE);
/** The most that may wait to be played. It bounds the delay when ticks come in a burst. */
export const MOST_QUEUED = 4 * SAMPLES_PER_TICK;
const RING = 1 << 14;
/** A jump in the signal dies away by this factor a sample, in about 3 ms, and so makes no click. */
const SEAM_DECAY = 0.97;
/** The page's clock and the sound card's drift apart. Playing this much faster or slower (3 cents) takes that up. */
const STEER = 0.002;
const SLACK_SMOOTHING = 0.05;

/** Takes each tick's samples on the page's uneven clock, and gives them out on the sound card's even one. */
export class AudioQueue {
  private readonly ring = new Float32Array(RING);
  private written = 0;
  private read = 0;
  /** Samples of silence still to give before playing starts. */
  private wait = 0;
  private dry = true;
  /** A running average of how many samples were still waiting to be played when each tick arrived. */
  private slack = CUSHION;
  private speed = 1;
  private last = 0;
  private seam = 0;
  private jumped = false;

  get queued(): number {
    return this.written - this.read;
  }

  push(samples: Int16Array): void {
    if (this.dry) {
      this.dry = false;
      this.wait = CUSHION;
      this.slack = CUSHION;
      this.read = this.written;
    }
    this.slack += (this.queued + this.wait - this.slack) * SLACK_SMOOTHING;
    this.speed = this.slack > CUSHION * 1.5 ? 1 + STEER : this.slack < CUSHION * 0.7 ? 1 - STEER : 1;
    for (const sample of samples) this.ring[this.written++ % RING] = sample / FULL_SCALE;
    if (this.queued <= MOST_QUEUED) return;
    this.read = this.written - SAMPLES_PER_TICK - CUSHION;
    this.slack = CUSHION;
    this.jumped = true;
  }

  /** Fills `output`, with silence if there is nothing to play. */
  pull(output: Float32Array): void {
    for (let i = 0; i < output.length; i++) {
      const sample = this.next();
      this.seam = this.jumped ? this.last - sample : this.seam * SEAM_DECAY;
      this.jumped = false;
      this.last = sample + this.seam;
      output[i] = this.last;
    }
  }

  private next(): number {
    if (this.dry) return 0;
    if (this.wait > 0) {
      this.wait--;
      return 0;
    }
    if (this.queued <= 1) {
      this.dry = true;
      this.jumped = true;
      return 0;
    }
    const index = Math.floor(this.read);
    const before = this.ring[index % RING];
    const sample = before + (this.ring[(index + 1) % RING] - before) * (this.read - index);
    this.read += this.speed;
    return sample;
  }
}
