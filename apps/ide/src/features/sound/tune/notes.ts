import { clamp } from "@amberdeck/runtime/kit";
import {
  CHANNELS,
  DRUMS,
  HIGHEST_PITCH,
  HIT,
  HOLD,
  LOWEST_PITCH,
  type Pitched,
  REST,
  readPitched,
  writePitched,
} from "@amberdeck/runtime/sound";
import { isSame, type Pattern, type Tune } from "../source/model.ts";
import { spanOf } from "./channels.ts";
import { withPattern } from "./order.ts";

/** The rows of the drum lane, from the top. */
export const DRUM_ROWS: readonly string[] = [...DRUMS, HIT];

/** A word with the holds after it. Holds that a pattern starts with are a note too, whose word is a hold. */
export interface Note {
  readonly channel: number;
  readonly start: number;
  readonly length: number;
  readonly word: string;
}

/** Some notes that are in hand, and the rest. They float, so what they pass over comes back. */
export interface NoteSelection {
  readonly picked: readonly Note[];
  readonly under: readonly Note[];
}

export function endOf({ start, length }: Note): number {
  return start + length;
}

export function covers(note: Note, step: number): boolean {
  return note.start <= step && step < endOf(note);
}

export function notesOf({ channels }: Pattern): Note[] {
  return channels.flatMap((words, channel) => {
    const starts = [...words.keys()].filter((step) => step === 0 || words[step] !== HOLD);
    return starts.flatMap((start, i) => {
      const length = (starts[i + 1] ?? words.length) - start;
      return words[start] === REST ? [] : { channel, start, length, word: words[start] };
    });
  });
}

export function select(notes: readonly Note[], isPicked: (note: Note) => boolean): NoteSelection {
  return { picked: notes.filter(isPicked), under: notes.filter((note) => !isPicked(note)) };
}

/** A channel has one note at a time: a picked note cuts short one that it lands on, and replaces any that start under it. */
function wordsOf({ picked, under }: NoteSelection, channel: number, span: number): string[] {
  const words = new Array<string>(span).fill(REST);
  const inOrder = (notes: readonly Note[]): Note[] => notes.toSorted((a, b) => a.start - b.start);
  for (const note of [...under, ...inOrder(picked)]) {
    if (note.channel !== channel || note.start >= span) continue;
    words.fill(HOLD, note.start, endOf(note))[note.start] = note.word;
    for (let step = endOf(note); words[step] === HOLD; step++) words[step] = REST;
  }
  return words;
}

/** Puts a selection down in a pattern. Only the channels whose notes change are written. */
export function withNotes(tune: Tune, pattern: Pattern, selection: NoteSelection): Tune {
  const before = { picked: [], under: notesOf(pattern) };
  const channels = CHANNELS.map((channel) => {
    const span = spanOf(tune, { pattern, channel });
    const words = wordsOf(selection, channel, span);
    return isSame(words, wordsOf(before, channel, span)) ? pattern.channels[channel] : words;
  });
  return withPattern(tune, pattern.name, (now) => ({ ...now, channels }));
}

/** Whether a pattern is as putting a selection down would leave it. An undo, or an edit of the text, may have changed it. */
export function isDown(tune: Tune, pattern: Pattern, selection: NoteSelection): boolean {
  const after = withNotes(tune, pattern, selection).patterns.find(({ name }) => name === pattern.name);
  return CHANNELS.every((channel) => after?.channels[channel] === pattern.channels[channel]);
}

function least(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
}

/** The first step of some notes, and the step after their last. */
export function extentOf(notes: readonly Note[]): [number, number] {
  return [least(notes.map(({ start }) => start)), -least(notes.map((note) => -endOf(note)))];
}

/** Moves notes in time, but no further than keeps each one's start in its channel. `spans` is by channel. */
export function shifted(notes: readonly Note[], steps: number, spans: readonly number[]): Note[] {
  const room = least(notes.map(({ channel, start }) => spans[channel] - 1 - start));
  const by = clamp(steps, -extentOf(notes)[0], room);
  return notes.map((note) => ({ ...note, start: note.start + by }));
}

export function stretched(notes: readonly Note[], steps: number, spans: readonly number[]): Note[] {
  return notes.map((note) => ({
    ...note,
    length: Math.max(1, Math.min(note.length + steps, spans[note.channel] - note.start)),
  }));
}

/** Changes the notes that have a pitch. If one would leave the chip's range, none is changed. */
export function repitched(
  notes: readonly Note[],
  change: (note: Pitched) => Pitched,
  withFlats: boolean,
): readonly Note[] {
  let isInRange = true;
  const next = notes.map((note) => {
    const before = readPitched(note.word);
    if (!before) return note;
    const after = change(before);
    isInRange &&= after.pitch >= LOWEST_PITCH && after.pitch <= HIGHEST_PITCH;
    // A note that keeps its pitch keeps its spelling.
    const isFlat = after.pitch === before.pitch ? note.word.includes("b") : withFlats;
    return isInRange ? { ...note, word: writePitched(after, isFlat) } : note;
  });
  return isInRange ? next : notes;
}

/** Notes as they are pasted at a step. Those of one channel go to `channel`, and those of several keep theirs. */
export function placed(notes: readonly Note[], step: number, channel: number): Note[] {
  const [first] = extentOf(notes);
  const isOneChannel = notes.every((note) => note.channel === notes[0].channel);
  return notes.map((note) => ({
    ...note,
    start: note.start - first + step,
    channel: isOneChannel ? channel : note.channel,
  }));
}
