import { cos, pow, sin } from "../math/index.ts";
import { FULL_SCALE, SAMPLE_RATE, SAMPLES_PER_TICK } from "./format.ts";
import { CHANNEL_COUNT, CYCLES_PER_SECOND, ENVELOPE, NOISE, NOISE_SEQUENCE_LENGTH, Psg, RAMP_STEPS } from "./psg.ts";

export const CYCLES_PER_TICK = (CYCLES_PER_SECOND * SAMPLES_PER_TICK) / SAMPLE_RATE;
const SAMPLES_PER_CYCLE = SAMPLE_RATE / CYCLES_PER_SECOND;

/** An edge is spread over this many samples, which keeps what lies above the Nyquist rate from folding back. */
const TAPS = 24;
const PHASES = 32;
const CUTOFF = 17_000 / SAMPLE_RATE;
/** The end of the tick before, whose edges reach into this one. */
export const LEAD_IN_CYCLES = Math.ceil((TAPS + 1) / SAMPLES_PER_CYCLE);
const LEAD_IN_SAMPLES = TAPS + 2;
/** Three channels at their loudest, with the edges' overshoot, stay inside full scale. */
const CHANNEL_SWING = 0.34 * FULL_SCALE;
const DECIBELS_PER_LEVEL = 1.5;

/** For each fraction of a sample at which an edge can fall, the share of it that each following sample takes. */
function edgeShapes(): Float64Array {
  const rise = new Float64Array((TAPS + 1) * PHASES + 1);
  const width = (TAPS - 1) * PHASES;
  for (let i = 0; i < rise.length - PHASES - 1; i++) {
    const along = (i + 0.5) / width;
    const angle = 2 * Math.PI * CUTOFF * (along - 0.5) * (TAPS - 1);
    const blackman = 0.42 - 0.5 * cos(2 * Math.PI * along) + 0.08 * cos(4 * Math.PI * along);
    rise[PHASES + i + 1] = rise[PHASES + i] + (i < width ? (blackman * sin(angle)) / angle : 0);
  }
  const shapes = new Float64Array((PHASES + 1) * TAPS);
  for (let phase = 0; phase <= PHASES; phase++) {
    for (let tap = 0; tap < TAPS; tap++) {
      const end = (tap + 2) * PHASES - phase;
      shapes[phase * TAPS + tap] = (rise[end] - rise[end - PHASES]) / rise[rise.length - 1];
    }
  }
  return shapes;
}

/** All that the chip's 17-bit shift register gives before it repeats. */
function noiseSequence(): Uint8Array {
  const bits = new Uint8Array(NOISE_SEQUENCE_LENGTH);
  for (let i = 0, register = 1; i < bits.length; i++) {
    bits[i] = register & 1;
    register = (register >> 1) | (((register ^ (register >> 3)) & 1) << 16);
  }
  return bits;
}

/**
 * Turns the chip's state into samples. It remembers nothing from one tick to the next, not even a filter's charge, so a
 * tick sounds the same whether or not the ticks before it were heard.
 */
export class Synth {
  private readonly edges = edgeShapes();
  private readonly noise = noiseSequence();
  private readonly swings = Float64Array.from({ length: RAMP_STEPS }, (_, level) =>
    level === 0 ? 0 : CHANNEL_SWING * pow(10, ((level + 1 - RAMP_STEPS) * DECIBELS_PER_LEVEL) / 20),
  );
  private readonly meanSwing = this.swings.reduce((sum, swing) => sum + swing) / RAMP_STEPS;
  private readonly changes = new Float64Array(LEAD_IN_SAMPLES + SAMPLES_PER_TICK + TAPS);
  private readonly psg = new Psg();
  /** The output at the end of what has been added. */
  private last = 0;

  begin(): void {
    this.changes.fill(0);
    this.last = 0;
  }

  /**
   * Adds the cycles `from` up to `to`, in which no register changes, given the chip as they begin. Those of the tick
   * before are negative. It steps from each change of an audible generator to the next.
   */
  add(chip: Psg, from: number, to: number): void {
    const { psg } = this;
    psg.copy(chip);
    const start = Math.max(from, -LEAD_IN_CYCLES);
    if (start > from) psg.run(start - from);
    const audible = audibleGenerators(psg);
    for (let cycle = start; cycle < to; ) {
      let output = 0;
      for (let channel = 0; channel < CHANNEL_COUNT; channel++) output += this.output(channel);
      if (output !== this.last) this.addEdge(LEAD_IN_SAMPLES + cycle * SAMPLES_PER_CYCLE, output - this.last);
      this.last = output;
      let cycles = to - cycle;
      for (const generator of audible) cycles = Math.min(cycles, psg.cyclesUntilMove(generator));
      psg.run(cycles);
      cycle += cycles;
    }
  }

  finish(samples: Int16Array): void {
    const { changes } = this;
    let sum = 0;
    for (let i = 0; i < LEAD_IN_SAMPLES; i++) sum += changes[i];
    for (let i = 0; i < SAMPLES_PER_TICK; i++) {
      sum += changes[LEAD_IN_SAMPLES + i];
      samples[i] = Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(sum)));
    }
  }

  private addEdge(time: number, height: number): void {
    const { changes, edges } = this;
    const sample = Math.floor(time);
    const phase = (time - sample) * PHASES;
    const shape = Math.floor(phase) * TAPS;
    const late = height * (phase - Math.floor(phase));
    const early = height - late;
    for (let tap = 0; tap < TAPS; tap++) {
      changes[sample + tap] += early * edges[shape + tap] + late * edges[shape + TAPS + tap];
    }
  }

  /** The chip swings between zero and its level. Taking away the mean here leaves no offset to thump as notes start. */
  private output(channel: number): number {
    const { psg } = this;
    const swing = this.swings[psg.level(channel)];
    const tone = psg.hasTone(channel);
    const noise = psg.hasNoise(channel);
    const open = (tone ? psg.position(channel) : 1) & (noise ? this.noise[psg.position(NOISE)] : 1);
    const shareOpen = (tone ? 0.5 : 1) * (noise ? 0.5 : 1);
    return swing * open - shareOpen * this.steadySwing(channel, swing);
  }

  /**
   * The steady part of a channel's level, which cannot be heard. If the envelope only makes a note swell or fade, that
   * is the whole level. If the envelope is itself the wave that is heard, it is the level that the envelope averages,
   * or ends at.
   */
  private steadySwing(channel: number, swing: number): number {
    const { psg } = this;
    if (!psg.followsEnvelope(channel) || (psg.hasAudibleSource(channel) && !psg.envelopeBuzzes())) return swing;
    const end = psg.envelopeEnd();
    return end === undefined ? this.meanSwing : this.swings[end];
  }
}

function audibleGenerators(psg: Psg): number[] {
  const generators = new Set<number>();
  for (let channel = 0; channel < CHANNEL_COUNT; channel++) {
    if (psg.followsEnvelope(channel)) generators.add(ENVELOPE);
    else if (psg.level(channel) === 0) continue;
    if (psg.hasTone(channel)) generators.add(channel);
    if (psg.hasNoise(channel)) generators.add(NOISE);
  }
  return [...generators];
}

/** Tables and scratch space, built when sound is first wanted. */
let synth: Synth | undefined;

/** Gives the synth, ready for the stretches of one tick. */
export function beginTick(): Synth {
  synth ??= new Synth();
  synth.begin();
  return synth;
}
