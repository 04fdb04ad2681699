import { clamp } from "@amberdeck/runtime/kit";
import { CHANNELS, HOLD, OCTAVE, pitchName, readPitched, STEPS_PER_BEAT } from "@amberdeck/runtime/sound";
import type { KeyboardEvent } from "react";
import { useSoundChoice } from "../choice.ts";
import { pianoKeyOf } from "../piano-keys.ts";
import { cellOf } from "../pointer.ts";
import { alongKey } from "./key.ts";
import { covers, DRUM_ROWS, endOf, extentOf, type Note, placed, select, shifted, stretched } from "./notes.ts";
import { type Roll, useHand } from "./use-roll.ts";

export interface RollAction {
  /** As it is shown, such as "Mod+C". */
  readonly keys: string;
  /** With one, it is in the Edit menu. */
  readonly label?: string;
  /** It works on the selected notes, and does nothing without any. */
  readonly needsNotes?: boolean;
  run(roll: Roll): void;
}

const KEY_NAMES: Readonly<Record<string, string>> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

function goTo({ cursor, length, setCursor }: Roll, step: number, pitch = cursor.pitch): void {
  setCursor({ step: cellOf(step, length), pitch });
}

function noteAt({ notes, channel, spans }: Roll, step: number): Note | undefined {
  return notes.find((note) => note.channel === channel && covers(note, step % spans[channel]));
}

/** Moves the cursor in time, and takes in hand the note that it comes to. */
function walk(roll: Roll, step: number): void {
  const note = noteAt(roll, cellOf(step, roll.length));
  goTo(roll, step, note && readPitched(note.word)?.pitch);
  roll.put(select(roll.notes, (each) => each === note));
  if (note?.start === step) roll.hear(note);
}

function climb(roll: Roll, pitch: number): void {
  goTo(roll, roll.cursor.step, clamp(pitch, roll.rows[roll.rows.length - 1], roll.rows[0]));
}

function selectTo({ cursor, length, notes, channel, setCursor, put }: Roll, wanted: number): void {
  const [anchor, step] = [cursor.anchor ?? cursor.step, cellOf(wanted, length)];
  setCursor({ ...cursor, step, anchor });
  const [from, to] = [Math.min(anchor, step), Math.max(anchor, step)];
  put(select(notes, (note) => note.channel === channel && note.start <= to && endOf(note) > from));
}

/** Writes a note at the cursor, which moves on past it. */
function enter(roll: Roll, word: string): void {
  const { channel, cursor, spans } = roll;
  const start = cursor.step % spans[channel];
  const note = { channel, start, length: Math.min(useHand.getState().length, spans[channel] - start), word };
  roll.put({ picked: [note], under: roll.notes });
  roll.hear(note);
  goTo(roll, (cursor.step + note.length) % roll.length, readPitched(word)?.pitch);
}

function erase(roll: Roll, note: Note | undefined): void {
  roll.put({ picked: [], under: roll.notes.filter((each) => each !== note) });
}

function rest(roll: Roll): void {
  const { cursor, channel, spans } = roll;
  const [from, { length }] = [cursor.step % spans[channel], useHand.getState()];
  const isHit = (note: Note): boolean => note.channel === channel && note.start < from + length && endOf(note) > from;
  const under = roll.notes.flatMap((note) =>
    !isHit(note) ? note : note.start < from ? { ...note, length: from - note.start } : [],
  );
  roll.put({ picked: [], under });
  goTo(roll, (cursor.step + length) % roll.length);
}

function hold(roll: Roll): void {
  const { cursor, spans, notes } = roll;
  const before = noteAt(roll, Math.max(0, cursor.step - 1));
  if (!before) return;
  const { length } = useHand.getState();
  const { picked, under } = select(notes, (note) => note === before);
  roll.put({ picked: stretched(picked, (cursor.step % spans[roll.channel]) + length - endOf(before), spans), under });
  goTo(roll, (cursor.step + length) % roll.length);
}

function toggle(roll: Roll): void {
  const note = noteAt(roll, roll.cursor.step);
  if (note && readPitched(note.word)?.pitch === roll.cursor.pitch) erase(roll, note);
  else enter(roll, pitchName(roll.cursor.pitch, roll.key.withFlats));
}

function backspace(roll: Roll): void {
  const step = (roll.cursor.step + roll.length - 1) % roll.length;
  const note = noteAt(roll, step);
  erase(roll, note);
  goTo(roll, note?.start ?? step);
}

function copy({ selection }: Roll): void {
  useHand.setState({ copied: selection.picked.filter(({ word }) => word !== HOLD) });
}

function remove({ selection, put }: Roll): void {
  put({ ...selection, picked: [] });
}

function paste(roll: Roll, notes: readonly Note[], step: number, channel = roll.channel): void {
  const picked = placed(notes, step, channel).filter(
    (note) => note.start < roll.spans[note.channel] && note.word !== HOLD,
  );
  if (picked.length === 0) return;
  roll.put({ picked: stretched(picked, 0, roll.spans), under: roll.notes });
  goTo(roll, extentOf(picked)[1]);
}

function selectAll({ notes, channel, selection, put }: Roll): void {
  const own = select(notes, (note) => note.channel === channel);
  put(selection.picked.length >= own.picked.length ? select(notes, () => true) : own);
}

function turnChannel({ channel }: Roll, by: number): void {
  useSoundChoice.setState({ channel: (channel + by + CHANNELS.length) % CHANNELS.length });
}

/** An action and its opposite. */
function pair(keys: [string, string], labels: [string, string], run: (roll: Roll, way: number) => void): RollAction[] {
  return [1, -1].map((way, i) => ({
    keys: keys[i],
    label: labels[i],
    needsNotes: true,
    run: (roll) => run(roll, way),
  }));
}

function transposing(by: (roll: Roll, pitch: number, way: number) => number): (roll: Roll, way: number) => void {
  return (roll, way) => roll.repitch((note) => ({ ...note, pitch: by(roll, note.pitch, way) }));
}

/** All that the keys do in the roll, but for the piano and the drums. */
export const ROLL_ACTIONS: readonly RollAction[] = [
  { keys: "Mod+A", label: "Select all", run: selectAll },
  { keys: "Mod+C", label: "Copy", needsNotes: true, run: copy },
  {
    keys: "Mod+X",
    label: "Cut",
    needsNotes: true,
    run(roll) {
      copy(roll);
      remove(roll);
    },
  },
  {
    keys: "Mod+V",
    label: "Paste at the cursor",
    run: (roll) => paste(roll, useHand.getState().copied, roll.cursor.step),
  },
  {
    keys: "Mod+D",
    label: "Repeat",
    needsNotes: true,
    run(roll) {
      const { picked } = roll.selection;
      const [from, to] = extentOf(picked);
      // A phrase of several notes comes again after a whole number of beats.
      const period = picked.length > 1 ? Math.ceil((to - from) / STEPS_PER_BEAT) * STEPS_PER_BEAT : to - from;
      paste(roll, picked, from + period, picked[0].channel);
    },
  },
  { keys: "Delete", label: "Delete", needsNotes: true, run: remove },
  ...pair(
    ["Mod+↑", "Mod+↓"],
    ["Up a note of the key", "Down a note of the key"],
    transposing(({ key }, pitch, way) => alongKey(key, pitch, way)),
  ),
  ...pair(
    ["Alt+↑", "Alt+↓"],
    ["Up a semitone", "Down a semitone"],
    transposing((_, pitch, way) => pitch + way),
  ),
  ...pair(
    ["Mod+Shift+↑", "Mod+Shift+↓"],
    ["Up an octave", "Down an octave"],
    transposing((_, pitch, way) => pitch + way * OCTAVE),
  ),
  ...pair(["Mod+→", "Mod+←"], ["Later", "Earlier"], ({ selection, spans, put }, way) =>
    put({ ...selection, picked: shifted(selection.picked, way, spans) }),
  ),
  ...pair(["Mod+Shift+→", "Mod+Shift+←"], ["Longer", "Shorter"], ({ selection, spans, put }, way) =>
    put({ ...selection, picked: stretched(selection.picked, way, spans) }),
  ),
  { keys: "/", needsNotes: true, run: (roll) => roll.repitch((note) => ({ ...note, slide: note.slide > 0 ? 0 : 1 })) },
  { keys: "←", run: (roll) => walk(roll, roll.cursor.step - 1) },
  { keys: "→", run: (roll) => walk(roll, roll.cursor.step + 1) },
  { keys: "Home", run: (roll) => walk(roll, 0) },
  { keys: "End", run: (roll) => walk(roll, roll.length - 1) },
  { keys: "Shift+←", run: (roll) => selectTo(roll, roll.cursor.step - 1) },
  { keys: "Shift+→", run: (roll) => selectTo(roll, roll.cursor.step + 1) },
  { keys: "↑", run: (roll) => climb(roll, alongKey(roll.key, roll.cursor.pitch, 1)) },
  { keys: "↓", run: (roll) => climb(roll, alongKey(roll.key, roll.cursor.pitch, -1)) },
  { keys: "PageUp", run: (roll) => turnChannel(roll, -1) },
  { keys: "PageDown", run: (roll) => turnChannel(roll, 1) },
  { keys: "Enter", run: toggle },
  { keys: "-", run: rest },
  { keys: "=", run: hold },
  { keys: "_", run: hold },
  { keys: "Backspace", run: backspace },
  { keys: "Escape", run: ({ notes, put }) => put({ picked: [], under: notes }) },
];

function keysOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const name = KEY_NAMES[key] ?? (/^[a-z]$/i.test(key) ? key.toUpperCase() : (/^Key(.)$/.exec(code)?.[1] ?? key));
  // Shift is part of how a sign is typed.
  const isSign = /^[^\p{L}←→↑↓]$/u.test(name);
  return [(ctrlKey || metaKey) && "Mod", altKey && "Alt", shiftKey && !isSign && "Shift", name]
    .filter(Boolean)
    .join("+");
}

export function isEnabled({ needsNotes }: RollAction, { selection }: Roll): boolean {
  return !needsNotes || selection.picked.length > 0;
}

/** Does what a key does in the roll, and says whether it does anything. */
export function takeKey(roll: Roll, event: KeyboardEvent): boolean {
  const { octave, key } = roll;
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
  const semitones = pianoKeyOf(event);
  const drum = DRUM_ROWS[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1];
  const action = ROLL_ACTIONS.find(({ keys }) => keys === keysOf(event));
  if (semitones !== undefined) {
    const pitch = (octave + 1) * OCTAVE + semitones;
    if (!event.repeat) enter(roll, pitchName(pitch, key.withFlats));
  } else if (isPlain && drum && !event.shiftKey) enter(roll, drum);
  else if (isPlain && (event.code === "KeyZ" || event.code === "KeyX"))
    roll.setOctave(octave + (event.code === "KeyZ" ? -1 : 1));
  else if (!action) return false;
  else if (isEnabled(action, roll)) action.run(roll);
  return true;
}
