import { DeckFault } from "../fault/index.ts";

const CLOCK_HZ = 2_000_000;
/** The chip's generators count at an eighth of its clock. One such count is a cycle here. */
export const CYCLES_PER_SECOND = CLOCK_HZ / 8;
export const CHANNELS = [0, 1, 2] as const;
export const CHANNEL_COUNT = CHANNELS.length;
export const LOUDEST = 15;
export const LONGEST_TONE_PERIOD = 0xfff;
export const LONGEST_NOISE_PERIOD = 0x1f;
export const NOISE_SEQUENCE_LENGTH = 0x1ffff;

const NOISE_PERIOD = 6;
const MIXER = 7;
const VOLUME = 8;
const ENVELOPE_PERIOD = 11;
const ENVELOPE_SHAPE = 13;
const REGISTER_MASKS = [255, 15, 255, 15, 255, 15, 31, 255, 31, 31, 31, 255, 255, 15, 255, 255];
const TONES_ONLY = 0b111000;
const FOLLOW_ENVELOPE = 16;

/** Generators 0 to 2 are the channels' tones. */
export const NOISE = 3;
export const ENVELOPE = 4;
const GENERATORS = 5;
const COUNTS = REGISTER_MASKS.length;
const POSITIONS = COUNTS + GENERATORS;
const ENVELOPE_CELLS = [ENVELOPE_PERIOD, ENVELOPE_PERIOD + 1, ENVELOPE_SHAPE, COUNTS + ENVELOPE, POSITIONS + ENVELOPE];

export const RAMP_STEPS = 32;
const LOWEST_HEARD_HZ = 20;
const HIGHEST_HEARD_HZ = 20_000;
const TOP = RAMP_STEPS - 1;
const HOLD = 1;
const ALTERNATE = 2;
const ATTACK = 4;
const CONTINUE = 8;

/** Refuses what is not a whole number from `low` to `high`. */
export function checkWhole(name: string, value: number, low: number, high: number): void {
  if (!Number.isInteger(value) || value < low || value > high) {
    throw new DeckFault(`${name} must be a whole number from ${low} to ${high}, not ${value}`);
  }
}

/** The tone period nearest to a pitch. It may be longer than the chip's registers hold. */
export function tonePeriod(hz: number): number {
  return Math.max(1, Math.round(CYCLES_PER_SECOND / 2 / hz));
}

/** A YM2149's registers and where each of its generators stands. It keeps time, and makes no samples. */
export class Psg {
  /** The registers, then each generator's cycles since it last moved, then each one's position. One array copies fast. */
  private readonly cells = new Int32Array(POSITIONS + GENERATORS);

  constructor() {
    this.cells[MIXER] = TONES_ONLY;
    this.cells[POSITIONS + ENVELOPE] = RAMP_STEPS;
  }

  copy(other: Psg): void {
    this.cells.set(other.cells);
  }

  /** Takes another chip's envelope: its registers, and where it stands. */
  copyEnvelope({ cells }: Psg): void {
    for (const cell of ENVELOPE_CELLS) this.cells[cell] = cells[cell];
  }

  write(register: number, value: number): void {
    this.cells[register] = value & REGISTER_MASKS[register];
    if (register !== ENVELOPE_SHAPE) return;
    this.cells[COUNTS + ENVELOPE] = 0;
    this.cells[POSITIONS + ENVELOPE] = 0;
  }

  /** A period of 0 takes the tone off the channel. */
  setTone(channel: number, period: number): void {
    this.mix(channel, period > 0);
    if (period > 0) this.writePair(channel * 2, period);
  }

  setNoisePeriod(period: number): void {
    this.write(NOISE_PERIOD, period);
  }

  mixNoise(channel: number, on: boolean): void {
    this.mix(CHANNEL_COUNT + channel, on);
  }

  setVolume(channel: number, volume: number | "envelope"): void {
    this.write(VOLUME + channel, volume === "envelope" ? FOLLOW_ENVELOPE : volume);
  }

  setEnvelopePeriod(period: number): void {
    this.writePair(ENVELOPE_PERIOD, period);
  }

  startEnvelope(shape: number, period: number): void {
    this.setEnvelopePeriod(period);
    this.write(ENVELOPE_SHAPE, shape);
  }

  silence(): void {
    this.write(MIXER, TONES_ONLY);
    for (let channel = 0; channel < CHANNEL_COUNT; channel++) this.setVolume(channel, 0);
  }

  hasTone(channel: number): boolean {
    return (this.cells[MIXER] & (1 << channel)) === 0;
  }

  hasNoise(channel: number): boolean {
    return (this.cells[MIXER] & (1 << (CHANNEL_COUNT + channel))) === 0;
  }

  followsEnvelope(channel: number): boolean {
    return (this.cells[VOLUME + channel] & FOLLOW_ENVELOPE) !== 0;
  }

  /** The channel's step on the converter, 0 to 31. A fixed volume takes every other one. */
  level(channel: number): number {
    if (this.followsEnvelope(channel)) return this.envelopeLevel(this.position(ENVELOPE));
    const volume = this.cells[VOLUME + channel];
    return volume === 0 ? 0 : volume * 2 + 1;
  }

  /** Whether the channel has noise, or a tone that is low enough to hear. The period that it starts with, 0, is not. */
  hasAudibleSource(channel: number): boolean {
    const hz = CYCLES_PER_SECOND / 2 / this.period(channel);
    return this.hasNoise(channel) || (this.hasTone(channel) && hz < HIGHEST_HEARD_HZ);
  }

  /** Whether anything can be heard on the channel. */
  isSounding(channel: number): boolean {
    if (this.followsEnvelope(channel) && this.envelopeRepeats()) return true;
    return this.level(channel) > 0 && this.hasAudibleSource(channel);
  }

  /** Whether the envelope repeats fast enough to have a pitch of its own. */
  envelopeBuzzes(): boolean {
    return this.envelopeRepeats() && CYCLES_PER_SECOND / RAMP_STEPS / this.period(ENVELOPE) >= LOWEST_HEARD_HZ;
  }

  /** The level at which the envelope ends, or nothing if it repeats. */
  envelopeEnd(): number | undefined {
    return this.envelopeRepeats() ? undefined : this.envelopeLevel(RAMP_STEPS);
  }

  /** A tone's half wave (0 or 1), the noise's place in its sequence, or the envelope's step. */
  position(generator: number): number {
    return this.cells[POSITIONS + generator];
  }

  /** A counter that is past a newly shortened period fires at once, as the chip's does. */
  cyclesUntilMove(generator: number, period = this.period(generator)): number {
    return Math.max(1, period - this.cells[COUNTS + generator]);
  }

  /** Runs the generators on at the periods that `paced` has, in the same time whatever the number of cycles. */
  run(cycles: number, paced: Psg = this): void {
    for (let generator = 0; generator < GENERATORS; generator++) {
      this.runGenerator(generator, cycles, paced.period(generator));
    }
  }

  runGenerator(generator: number, cycles: number, period = this.period(generator)): void {
    const past = (cycles - this.cyclesUntilMove(generator, period)) | 0;
    if (past < 0) {
      this.cells[COUNTS + generator] += cycles;
      return;
    }
    const moves = (past / period) | 0;
    this.cells[COUNTS + generator] = past - moves * period;
    this.cells[POSITIONS + generator] = this.wrap(generator, this.position(generator) + 1 + moves);
  }

  private wrap(generator: number, position: number): number {
    if (generator === NOISE) return position % NOISE_SEQUENCE_LENGTH;
    if (generator !== ENVELOPE) return position & 1;
    return this.envelopeRepeats() ? position % (2 * RAMP_STEPS) : Math.min(position, RAMP_STEPS);
  }

  private period(generator: number): number {
    if (generator === NOISE) return 2 * (this.cells[NOISE_PERIOD] || 1);
    const low = generator === ENVELOPE ? ENVELOPE_PERIOD : generator * 2;
    return this.cells[low] | (this.cells[low + 1] << 8) || 1;
  }

  private envelopeRepeats(): boolean {
    return (this.cells[ENVELOPE_SHAPE] & (CONTINUE | HOLD)) === CONTINUE;
  }

  private envelopeLevel(step: number): number {
    const shape = this.cells[ENVELOPE_SHAPE];
    const rises = (shape & ATTACK) !== 0;
    if (step < RAMP_STEPS) return rises ? step : TOP - step;
    if ((shape & CONTINUE) === 0) return 0;
    const risesNext = rises !== ((shape & ALTERNATE) !== 0);
    if ((shape & HOLD) !== 0) return risesNext ? TOP : 0;
    return risesNext ? step - RAMP_STEPS : TOP - (step - RAMP_STEPS);
  }

  /** A set bit of the mixer turns its source off. */
  private mix(bit: number, on: boolean): void {
    this.write(MIXER, on ? this.cells[MIXER] & ~(1 << bit) : this.cells[MIXER] | (1 << bit));
  }

  private writePair(low: number, value: number): void {
    this.write(low, value);
    this.write(low + 1, value >> 8);
  }
}
