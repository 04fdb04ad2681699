import { HIGHEST_PITCH, LOWEST_PITCH, OCTAVE, readPitched, SCALES } from "@amberdeck/runtime/sound";
import type { Settings } from "../source/model.ts";

/** The notes of the major keys that are written with flats, in semitones above C. */
const FLAT_MAJORS = [5, 10, 3, 8, 1];
const MINOR_THIRD = 3;

export interface MusicalKey {
  /** In semitones above C. */
  readonly tonic: number;
  readonly withFlats: boolean;
  has(pitch: number): boolean;
}

/** Without a `key` clause, every note is in the key. */
export function keyIn(settings: Settings): MusicalKey {
  const [note, scale] = settings.key ?? [];
  const pitch = readPitched(`${note}4`)?.pitch;
  const steps: readonly number[] | undefined = Object.entries(SCALES).find(([name]) => name === scale)?.[1];
  if (pitch === undefined || !steps) return { tonic: 0, withFlats: false, has: () => true };
  const tonic = pitch % OCTAVE;
  const relativeMajor = (tonic + (steps.includes(MINOR_THIRD) ? MINOR_THIRD : 0)) % OCTAVE;
  const withFlats = String(note).endsWith("b") || (!String(note).endsWith("#") && FLAT_MAJORS.includes(relativeMajor));
  return { tonic, withFlats, has: (each) => steps.includes((each - tonic) % OCTAVE) };
}

/** The pitches of the roll's rows, from the top: those of the key, and any others that are `used`. */
export function rowsOf(key: MusicalKey, used: ReadonlySet<number | undefined>): number[] {
  const all = Array.from({ length: HIGHEST_PITCH - LOWEST_PITCH + 1 }, (_, row) => HIGHEST_PITCH - row);
  return all.filter((pitch) => key.has(pitch) || used.has(pitch));
}

/** The pitch that is some notes of the key above another, or below it. */
export function alongKey(key: MusicalKey, pitch: number, notes: number): number {
  let at = pitch;
  for (let left = Math.abs(notes); left > 0 && at >= LOWEST_PITCH; ) {
    at += Math.sign(notes);
    if (key.has(at)) left--;
  }
  return at;
}
