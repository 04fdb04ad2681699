import { DeckFault, didYouMean } from "../fault/index.ts";
import { pow } from "../math/index.ts";

export const REST = "-";
export const HOLD = "_";
/** Noise with no pitch. */
export const HIT = "x";
export const DRUMS = ["kick", "snare", "hat", "tom", "clap", "cymbal"] as const;
export type Drum = (typeof DRUMS)[number];

/** Pitches count semitones as MIDI does: 60 is C4. These are B0, the lowest that the chip has, and B9. */
export const LOWEST_PITCH = 23;
export const HIGHEST_PITCH = 131;
export const OCTAVE = 12;
export const WIDEST_INTERVAL = 48;
export const LONGEST_ARPEGGIO = 16;

const A4 = 69;
const CENTS = 100;
const SHARPS = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const FLATS = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];
const SEMITONE_HZ = Float64Array.from({ length: HIGHEST_PITCH + 2 }, (_, pitch) => 440 * pow(2, (pitch - A4) / OCTAVE));
const CENT_RATIOS = Float64Array.from({ length: CENTS + 1 }, (_, cents) => pow(2, cents / CENTS / OCTAVE));

/** Each scale's semitones above its key note. */
export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  "harmonic-minor": [0, 2, 3, 5, 7, 8, 11],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  "major-pentatonic": [0, 2, 4, 7, 9],
  "minor-pentatonic": [0, 3, 5, 7, 10],
  blues: [0, 3, 5, 6, 7, 10],
} as const;
export const KEY_NOTES: readonly string[] = [...new Set(SHARPS.flatMap((sharp, i) => [sharp, FLATS[i]]))];

/** A note that has a pitch, such as `C4`, `~F#5` or `A3+3+7`. */
export interface Pitched {
  readonly pitch: number;
  /** The steps that it takes to slide from the note before: one for each `~`. */
  readonly slide: number;
  /** The other notes of its chord, in semitones above it. */
  readonly chord: readonly number[];
}

export function isDrum(word: string): word is Drum {
  return DRUMS.includes(word as Drum);
}

/** Gives nothing for a rest, a hold, a drum, or a word that is no note. */
export function readPitched(word: string): Pitched | undefined {
  const match = /^(~*)([A-G])([#b]?)(\d)((?:\+\d\d?)*)$/.exec(word);
  if (!match) return undefined;
  const [, tildes, letter, accidental, octave, chord] = match;
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  return {
    pitch: (Number(octave) + 1) * OCTAVE + SHARPS.indexOf(letter) + shift,
    slide: tildes.length,
    chord: chord.split("+").slice(1).map(Number),
  };
}

export function pitchName(pitch: number, withFlats = false): string {
  return (withFlats ? FLATS : SHARPS)[pitch % OCTAVE] + (Math.floor(pitch / OCTAVE) - 1);
}

export function writePitched({ pitch, slide, chord }: Pitched, withFlats = false): string {
  return "~".repeat(slide) + [pitchName(pitch, withFlats), ...chord].join("+");
}

export function checkNote(word: string): void {
  if (word === REST || word === HOLD || word === HIT || isDrum(word)) return;
  const note = readPitched(word);
  if (!note) {
    // A word with an octave in it was meant for a pitch, however like a drum's name it is.
    const drum = /\d/.test(word) ? "" : didYouMean(word, DRUMS);
    throw new DeckFault(
      `${word} is not a note${drum || "; write one like C4, F#5 or Bb2, or - to rest, or _ to hold"}`,
    );
  }
  if (note.pitch < LOWEST_PITCH) throw new DeckFault(`${word} is too low for the chip, whose lowest note is B0`);
  if (note.chord.length >= LONGEST_ARPEGGIO || note.chord.some((interval) => interval > WIDEST_INTERVAL)) {
    throw new DeckFault(`${word}: a chord has at most ${LONGEST_ARPEGGIO} notes, within ${WIDEST_INTERVAL} semitones`);
  }
}

/** To the nearest cent. A pitch outside the range of the notes gives the end of the range. */
export function hzOf(pitch: number): number {
  const within = Math.min(Math.max(pitch, LOWEST_PITCH), SEMITONE_HZ.length - 1);
  const semitone = Math.floor(within);
  return SEMITONE_HZ[semitone] * CENT_RATIOS[Math.round((within - semitone) * CENTS)];
}
