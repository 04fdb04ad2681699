import {
  type Drum,
  HIGHEST_PITCH,
  LOWEST_PITCH,
  OCTAVE,
  WIDEST_INTERVAL,
  writePitched,
} from "@amberdeck/runtime/sound";
import type { Song, SongNote, SongPart } from "./song.ts";

export const CHORD_CHOICES = { top: "Top note", bottom: "Bottom note", arpeggio: "Arpeggio" } as const;

/** What one channel takes from a song: a part by its index, and what it plays where that has several notes at once. */
export interface VoiceChoice {
  readonly part: number | undefined;
  readonly chords: keyof typeof CHORD_CHOICES;
}

/** A note on the grid, and the notes of the song that it plays. */
export interface Struck {
  readonly start: number;
  readonly end: number;
  readonly word: string;
  readonly sources: readonly SongNote[];
}

const MOST_IN_CHORD = 4;
const LONGEST_DRUM = 4;
/** A note that still has more steps than this to run is not cut off by one that lies further in. */
const LEGATO_STEPS = 1;
/** The General MIDI drums that each of the deck's stands for. Of two at once, the earlier here is played. */
const KIT: readonly (readonly [Drum, readonly number[]])[] = [
  ["snare", [38, 40]],
  ["kick", [35, 36]],
  ["clap", [37, 39]],
  ["tom", [41, 43, 45, 47, 48, 50, 60, 61, 62, 63, 64, 65, 66]],
  ["cymbal", [46, 49, 52, 55, 57]],
  ["hat", [42, 44, 51, 53, 54, 59, 69, 70, 82]],
];

export function meanPitch(notes: readonly SongNote[]): number {
  return notes.reduce((sum, { pitch }) => sum + pitch, 0) / notes.length;
}

export function hasChords({ notes }: SongPart): boolean {
  return notes.some(({ start }, i) => i > 0 && start < (notes[i - 1].start + notes[i - 1].end) / 2);
}

/** A first guess: the highest of the busy parts, the lowest, and then the drums or else the busiest that is left. */
export function usualVoices({ parts }: Song): VoiceChoice[] {
  const byNotes = parts.toSorted((a, b) => b.notes.length - a.notes.length);
  const pitched = byNotes.filter(({ isDrums }) => !isDrums);
  const busy = pitched.filter(({ notes }) => notes.length * 8 >= pitched[0].notes.length);
  const byPitch = busy.toSorted((a, b) => meanPitch(b.notes) - meanPitch(a.notes));
  const [melody, lowest] = [byPitch.at(0), byPitch.at(-1)];
  const bass = lowest && (lowest !== melody || hasChords(lowest)) ? lowest : undefined;
  const third = byNotes.find(({ isDrums }) => isDrums) ?? pitched.find((part) => part !== melody && part !== bass);
  const choice = (part: SongPart | undefined, chords: VoiceChoice["chords"]): VoiceChoice => ({
    part: part && parts.indexOf(part),
    chords,
  });
  return [choice(melody, "top"), choice(bass, "bottom"), choice(third, "arpeggio")];
}

/** The same note in the nearest octave that the chip has. */
export function inRange(pitch: number): number {
  if (pitch < LOWEST_PITCH) return inRange(pitch + OCTAVE);
  return pitch > HIGHEST_PITCH ? inRange(pitch - OCTAVE) : pitch;
}

function drumOf(notes: readonly SongNote[], start: number): Struck | undefined {
  for (const [word, pitches] of KIT) {
    const source = notes.find(({ pitch }) => pitches.includes(pitch));
    if (source) return { start, end: start + (word === "cymbal" ? LONGEST_DRUM : 1), word, sources: [source] };
  }
  return undefined;
}

function chordOf(notes: readonly SongNote[], chords: VoiceChoice["chords"]): SongNote[] {
  const rising = [...new Map(notes.map((note) => [note.pitch, note])).values()].sort((a, b) => a.pitch - b.pitch);
  if (chords !== "arpeggio") return chords === "top" ? rising.slice(-1) : rising.slice(0, 1);
  return rising.filter(({ pitch }) => pitch - rising[0].pitch <= WIDEST_INTERVAL).slice(0, MOST_IN_CHORD);
}

/** Makes one line of some notes, in which a later note cuts off an earlier one. `stepOf` puts a beat on the grid. */
export function lineOf(part: SongPart, chords: VoiceChoice["chords"], stepOf: (beat: number) => number): Struck[] {
  const line: Struck[] = [];
  const bySteps = new Map(part.notes.map(({ start }): [number, SongNote[]] => [stepOf(start), []]));
  for (const note of part.notes) bySteps.get(stepOf(note.start))?.push(note);
  for (const [start, notes] of bySteps) {
    if (part.isDrums) {
      const drum = drumOf(notes, start);
      if (drum) line.push(drum);
      continue;
    }
    const sources = chordOf(notes, chords);
    const [root, ...others] = sources.map(({ pitch }) => pitch);
    const held = line.at(-1);
    const isInner =
      held && (chords === "top" ? root < held.sources[0].pitch : chords === "bottom" && root > held.sources[0].pitch);
    if (isInner && held.end - start > LEGATO_STEPS) continue;
    const word = writePitched({ pitch: inRange(root), slide: 0, chord: others.map((pitch) => pitch - root) });
    line.push({ start, end: Math.max(start + 1, ...sources.map(({ end }) => stepOf(end))), word, sources });
  }
  return line;
}
