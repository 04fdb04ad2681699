import { DeckFault } from "../fault/index.ts";
import { pow } from "../math/index.ts";
import {
  CHANNELS,
  checkWhole,
  LONGEST_NOISE_PERIOD,
  LONGEST_TONE_PERIOD,
  LOUDEST,
  type Psg,
  tonePeriod,
} from "./psg.ts";

const MOST_NOTES = 16_384;
const SLOWEST = 1200;
const REST = "-";
const HOLD = "_";
const HIT = "x";
const HIT_NOISE = 8;
const DIP = 4;
const NOTE_BYTES = 16;
const SEMITONES_FROM_A: Readonly<Record<string, number>> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

/**
 * One channel of an effect or a piece of music, as written. When a list of numbers runs out, its last number goes on
 * applying.
 */
export interface PartSource {
  readonly channel: number;
  /** Pitches such as `C4`, `F#5` and `Bb2`; `-` for a rest, `_` for a hold, and `x` for noise with no pitch. */
  readonly notes: readonly string[];
  readonly volumes: readonly number[];
  /** Noise periods to mix in, where 0 is none. */
  readonly noises?: readonly number[];
  /** The volume that a note loses in each tick after its first. */
  readonly decay?: number;
  /** It starts again when it runs out, for as long as the longest part lasts. */
  readonly repeats?: boolean;
}

export interface ScoreSource {
  /** Ticks a note. */
  readonly speed: number;
  readonly loops: boolean;
  readonly parts: readonly PartSource[];
}

interface Note {
  readonly period: number;
  readonly noise: number;
  readonly volume: number;
  /** How many holds lie between it and the note that was struck. */
  readonly held: number;
}

interface Part {
  readonly channel: number;
  readonly notes: readonly Note[];
  readonly decay: number;
}

/** An effect or a piece of music, ready to play. */
export interface Score {
  readonly speed: number;
  readonly loops: boolean;
  /** Its length, which is that of its longest part. */
  readonly ticks: number;
  readonly parts: readonly Part[];
  readonly modelBytes: number;
}

const SILENT: Note = Object.freeze({ period: 0, noise: 0, volume: 0, held: 0 });

function periodOf(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (!match) throw new DeckFault(`${name} is not a note; write one like C4, F#5 or Bb2, or - to rest, or _ to hold`);
  const [, letter, accidental, octave] = match;
  const semitones = SEMITONES_FROM_A[letter] + (accidental === "#" ? 1 : accidental === "b" ? -1 : 0);
  const period = tonePeriod(440 * pow(2, Number(octave) - 4 + semitones / 12));
  if (period > LONGEST_TONE_PERIOD) throw new DeckFault(`${name} is too low for the chip, whose lowest note is B0`);
  return period;
}

export function checkNote(name: string): void {
  if (name !== REST && name !== HOLD && name !== HIT) periodOf(name);
}

function standing(values: readonly number[], index: number): number {
  return values[Math.min(index, values.length - 1)] ?? 0;
}

function compilePart(
  { channel, notes: names, volumes, noises = [], decay = 0, repeats }: PartSource,
  length: number,
): Part {
  checkWhole("a channel", channel, 0, CHANNELS - 1);
  for (const volume of volumes) checkWhole("a volume", volume, 0, LOUDEST);
  for (const noise of noises) checkWhole("a noise period", noise, 0, LONGEST_NOISE_PERIOD);
  if (!(decay >= 0 && decay <= LOUDEST)) throw new DeckFault(`decay must be from 0 to ${LOUDEST}, not ${decay}`);
  let last = SILENT;
  const notes = names.map((name, index): Note => {
    const volume = standing(volumes, index);
    const noise = standing(noises, index);
    if (name === REST || (name === HOLD && last === SILENT)) last = SILENT;
    else if (name === HIT) last = { period: 0, noise: noise || HIT_NOISE, volume, held: 0 };
    else if (name !== HOLD) last = { period: periodOf(name), noise, volume, held: 0 };
    else last = { period: last.period, noise: last.period ? noise : noise || last.noise, volume, held: last.held + 1 };
    return last;
  });
  if (repeats && names.length > 0) while (notes.length < length) notes.push(notes[notes.length - names.length]);
  return { channel, notes, decay };
}

export function compileScore({ speed, loops, parts: sources }: ScoreSource): Score {
  checkWhole("speed", speed, 1, SLOWEST);
  const length = Math.max(0, ...sources.map((part) => part.notes.length));
  if (length === 0) throw new DeckFault("there are no notes to play");
  if (length > MOST_NOTES) throw new DeckFault(`a channel holds at most ${MOST_NOTES} notes`);
  const parts = sources.map((source) => compilePart(source, length));
  return Object.freeze({ speed, loops, ticks: length * speed, parts, modelBytes: parts.length * length * NOTE_BYTES });
}

/** Sets the score's channels as they are `tick` ticks in. */
export function playScore({ speed, loops, ticks, parts }: Score, tick: number, psg: Psg): void {
  const index = Math.floor(tick / speed);
  const into = tick % speed;
  for (const { channel, notes, decay } of parts) {
    const note = notes[index] ?? SILENT;
    const next = notes[loops && tick + 1 === ticks ? 0 : index + 1] ?? SILENT;
    // Without a dip before it, a note that is struck twice would sound like one that is held.
    const dips = speed > 1 && into === speed - 1 && next !== SILENT && next.held === 0 && next.period === note.period;
    const volume = note.volume - Math.floor(decay * (note.held * speed + into));
    psg.setTone(channel, note.period);
    psg.mixNoise(channel, note.noise > 0);
    if (note.noise > 0) psg.setNoisePeriod(note.noise);
    psg.setVolume(channel, Math.max(0, dips ? volume - DIP : volume));
  }
}
