import { CHANNELS, HOLD, pitchName, readPitched } from "@amberdeck/runtime/sound";
import {
  covers,
  DRUM_ROWS,
  endOf,
  type Note,
  type NoteSelection,
  repitched,
  select,
  shifted,
  stretched,
} from "./notes.ts";
import { type Roll, useHand } from "./use-roll.ts";

/** A press on the last part of a note's last step takes hold of its end. */
const GRIP = 0.4;
const USUAL_DRUM_CHANNEL = 2;
/** The drums that ring for longer than a step. */
const DRUM_LENGTHS: Readonly<Record<string, number>> = { tom: 2, cymbal: 4 };

/** A place under the pointer. */
export interface Spot {
  readonly step: number;
  /** How far through that step it is, from 0 to 1. */
  readonly along: number;
  readonly row: number;
}

/** What a press starts. Given every spot that the pointer has been on since, it gives the notes as they would be. */
export interface Gesture {
  readonly kind: "draw" | "move" | "stretch" | "box" | "erase";
  result(trail: readonly Spot[]): NoteSelection;
}

export interface RollPress {
  readonly spot: Spot;
  readonly erases: boolean;
  readonly selects: boolean;
}

const lastOf = (trail: readonly Spot[]): Spot => trail[trail.length - 1];
const isBetween = (value: number, a: number, b: number): boolean => Math.min(a, b) <= value && value <= Math.max(a, b);

function hasMoved(trail: readonly Spot[]): boolean {
  return trail.some(({ step, row }) => step !== trail[0].step || row !== trail[0].row);
}

function isOn({ spans }: Roll, note: Note, step: number): boolean {
  return covers(note, step % spans[note.channel]);
}

function isUnder(roll: Roll, note: Note, { step, row }: Spot): boolean {
  return note.channel === roll.channel && isOn(roll, note, step) && readPitched(note.word)?.pitch === roll.rows[row];
}

/** The steps from `start` to the next note of a channel, or to its end. */
function roomAt({ notes, spans }: Roll, channel: number, start: number): number {
  return (notes.find((note) => note.channel === channel && note.start > start)?.start ?? spans[channel]) - start;
}

function erasing(roll: Roll, isHit: (note: Note, spot: Spot) => boolean): Gesture {
  return {
    kind: "erase",
    result: (trail) => ({ picked: [], under: roll.notes.filter((note) => !trail.some((spot) => isHit(note, spot))) }),
  };
}

function boxing(roll: Roll, isInside: (note: Note, from: Spot, to: Spot) => boolean): Gesture {
  const result = (trail: readonly Spot[]): NoteSelection => {
    const [from, to] = [trail[0], lastOf(trail)];
    const isInTime = (note: Note): boolean =>
      note.start <= Math.max(from.step, to.step) && endOf(note) > Math.min(from.step, to.step);
    return select(roll.notes, (note) => isInTime(note) && isInside(note, from, to));
  };
  return { kind: "box", result };
}

/** A click gives a note of the length in hand, and a drag sets its length and its pitch. */
function drawing(roll: Roll, from: Spot): Gesture {
  const { channel, spans, rows, key, notes } = roll;
  const start = from.step % spans[channel];
  const usual = Math.min(useHand.getState().length, roomAt(roll, channel, start));
  const result = (trail: readonly Spot[]): NoteSelection => {
    const { step, row } = lastOf(trail);
    const length = trail.some((spot) => spot.step !== from.step) ? step - from.step + 1 : usual;
    const note = { channel, start, length, word: pitchName(rows[row], key.withFlats) };
    return { picked: stretched([note], 0, spans), under: notes };
  };
  return { kind: "draw", result };
}

/** A click selects a note, and a click on the one note that is selected takes it away. */
function holding(roll: Roll, note: Note, from: Spot): Gesture {
  const { spans, rows, key, selection } = roll;
  const isPicked = selection.picked.some(({ channel, start }) => channel === note.channel && start === note.start);
  const alone = select(roll.notes, (each) => each === note);
  const { picked, under } = isPicked ? selection : alone;
  const isAtEnd = from.step % spans[note.channel] === endOf(note) - 1 && from.along > 1 - GRIP;
  const result = (trail: readonly Spot[]): NoteSelection => {
    const to = lastOf(trail);
    if (!hasMoved(trail)) return isPicked && picked.length === 1 ? { ...alone, picked: [] } : alone;
    if (isAtEnd) return { under, picked: stretched(picked, to.step - from.step, spans) };
    const moved = shifted(picked, to.step - from.step, spans);
    if (to.row === from.row) return { under, picked: moved };
    const pitchOf = (pitch: number): number => rows[rows.indexOf(pitch) + to.row - from.row] ?? 0;
    return { under, picked: repitched(moved, (each) => ({ ...each, pitch: pitchOf(each.pitch) }), key.withFlats) };
  };
  return { kind: isAtEnd ? "stretch" : "move", result };
}

export function pressOnPitches(roll: Roll, { spot, erases, selects }: RollPress): Gesture {
  if (erases) return erasing(roll, (note, at) => isUnder(roll, note, at));
  const note = roll.notes.find((each) => isUnder(roll, each, spot));
  if (note) return holding(roll, note, spot);
  if (!selects) return drawing(roll, spot);
  return boxing(roll, ({ channel, word }, from, to) => {
    const row = roll.rows.indexOf(readPitched(word)?.pitch ?? 0);
    return channel === roll.channel && isBetween(row, from.row, to.row);
  });
}

/** Drums go to the channel that has them, so that a press on the drum lane does not break up the melody. */
function drumChannel({ tune, channel }: Roll): number {
  const hasDrums = (each: number): boolean =>
    tune.patterns.some(({ channels }) => channels[each].some((word) => DRUM_ROWS.includes(word)));
  return [channel, ...CHANNELS].find(hasDrums) ?? USUAL_DRUM_CHANNEL;
}

export function pressOnDrums(roll: Roll, { spot, erases, selects }: RollPress): Gesture {
  const isHit = (note: Note, at: Spot): boolean => note.word === DRUM_ROWS[at.row] && isOn(roll, note, at.step);
  if (selects) return boxing(roll, ({ word }, from, to) => isBetween(DRUM_ROWS.indexOf(word), from.row, to.row));
  if (erases || roll.notes.some((note) => isHit(note, spot))) return erasing(roll, isHit);
  const [channel, word] = [drumChannel(roll), DRUM_ROWS[spot.row]];
  const result = (trail: readonly Spot[]): NoteSelection => {
    const starts = new Set(trail.map(({ step }) => step % roll.spans[channel]));
    const lengthAt = (start: number): number => Math.min(DRUM_LENGTHS[word] ?? 1, roomAt(roll, channel, start));
    return {
      picked: [...starts].map((start) => ({ channel, start, length: lengthAt(start), word })),
      under: roll.notes,
    };
  };
  return { kind: "draw", result };
}

/** A drag along the ruler selects that stretch of all three channels. */
export function pressOnRuler(roll: Roll): Gesture {
  const { result } = boxing(roll, ({ word }) => word !== HOLD);
  return { kind: "box", result: (trail) => (hasMoved(trail) ? result(trail) : { picked: [], under: roll.notes }) };
}
