import { clamp } from "@amberdeck/runtime/kit";
import { CHANNELS, HOLD, OCTAVE, type Pitched, readPitched } from "@amberdeck/runtime/sound";
import { useMemo, useState } from "react";
import { create } from "zustand";
import { changeTune } from "../changes.ts";
import { useSoundChoice } from "../choice.ts";
import { tryNotes } from "../playback/playing.ts";
import { cellOf } from "../pointer.ts";
import type { SoundDefinition } from "../source/definitions.ts";
import { lengthOf, type Pattern, type Tune } from "../source/model.ts";
import { type Instruments, soundable } from "../voice/instruments.ts";
import { amountsOf, spanOf, voiceOf } from "./channels.ts";
import { keyIn, type MusicalKey, rowsOf } from "./key.ts";
import { isDown, type Note, type NoteSelection, notesOf, repitched, withNotes } from "./notes.ts";

/** G4 and G2: where an empty channel starts, by whether it is a bass. */
const TUNE_PITCH = 67;
const BASS_PITCH = 43;
const LOWEST_OCTAVE = 1;
const HIGHEST_OCTAVE = 8;
const HOLDS_TRIED = [HOLD, HOLD];

interface Hand {
  readonly tool: "draw" | "select";
  /** The steps of the next note that is entered. */
  readonly length: number;
  readonly copied: readonly Note[];
}

/** What is in hand goes with the user from one pattern, and one tune, to the next. */
export const useHand = create<Hand>(() => ({ tool: "draw", length: 2, copied: [] }));

/** One pattern of a tune, on show. */
export interface Sheet {
  readonly sound: SoundDefinition;
  readonly tune: Tune;
  readonly instruments: Instruments;
  readonly pattern: Pattern;
  /** Its place in the order, and the step of the tune at which that starts. */
  readonly place: number;
  readonly first: number;
}

interface Cursor {
  readonly step: number;
  readonly pitch: number;
  /** Where Shift and the arrows began to select. */
  readonly anchor?: number;
}

/** The state of editing one pattern's notes, which the pointer, the keys and the menus share. */
export interface Roll extends Sheet {
  readonly channel: number;
  readonly length: number;
  /** The steps of each channel that can be written. */
  readonly spans: readonly number[];
  readonly key: MusicalKey;
  readonly rows: readonly number[];
  readonly notes: readonly Note[];
  readonly selection: NoteSelection;
  readonly cursor: Cursor;
  /** Where the piano keys start: A is the C of this octave. */
  readonly octave: number;
  setCursor(cursor: Cursor): void;
  setOctave(octave: number): void;
  /** Takes a selection in hand, and writes what it changes as one step of undo. */
  put(selection: NoteSelection): void;
  /** Changes the pitched notes that are in hand, and sounds the first. */
  repitch(change: (note: Pitched) => Pitched): void;
  hear(note: Note | undefined): void;
}

/** Where a channel's notes lie, or would: the middle one's pitch. */
function homePitch({ tune, pattern, instruments }: Sheet, channel: number): number {
  const pitches = [pattern, ...tune.patterns]
    .map(({ channels }) => channels[channel].flatMap((word) => readPitched(word)?.pitch ?? []))
    .find(({ length }) => length > 0);
  if (pitches) return pitches.toSorted((a, b) => a - b)[pitches.length >> 1];
  return voiceOf(tune, { pattern, channel }, instruments).envelope?.[0] === "off" ? TUNE_PITCH : BASS_PITCH;
}

function octaveOf(pitch: number): number {
  return clamp(Math.floor(pitch / OCTAVE) - 1, LOWEST_OCTAVE, HIGHEST_OCTAVE);
}

export function useRoll(sheet: Sheet): Roll {
  const { sound, tune, pattern, place, instruments } = sheet;
  const channel = useSoundChoice((choice) => choice.channel);
  const length = Math.max(1, lengthOf(pattern));
  const notes = useMemo(() => notesOf(pattern), [pattern]);
  const used = useMemo(() => new Set(notes.map(({ word }) => readPitched(word)?.pitch)), [notes]);
  const [inHand, setInHand] = useState<NoteSelection>();
  const selection = useMemo(
    () => (inHand && isDown(tune, pattern, inHand) ? inHand : { picked: [], under: notes }),
    [inHand, tune, pattern, notes],
  );
  // The cursor starts again in each pattern and channel, where that channel's notes lie.
  const [moved, setMoved] = useState<Cursor & { place: number; channel: number }>();
  const isHere = moved?.place === place && moved.channel === channel;
  const wanted = isHere ? moved : { step: 0, pitch: homePitch(sheet, channel) };
  if (!isHere) setMoved({ ...wanted, place, channel });
  if (moved && moved.place !== place && inHand) setInHand(undefined);
  const cursor = { ...wanted, step: cellOf(wanted.step, length) };
  const [octaves, setOctaves] = useState(() => CHANNELS.map((each) => octaveOf(homePitch(sheet, each))));
  const key = keyIn(tune.settings);

  const put = (next: NoteSelection): void => {
    setInHand(next);
    if (isDown(tune, pattern, next)) return;
    changeTune(sound, (now) => withNotes(now, now.patterns.find(({ name }) => name === pattern.name) ?? pattern, next));
  };
  const hear = (note: Note | undefined): void => {
    if (!note) return;
    const line = { pattern, channel: note.channel };
    const at = (head: string) => amountsOf(tune, line, head, instruments).slice(note.start, note.start + 1);
    tryNotes(
      [note.word, ...HOLDS_TRIED],
      soundable({ ...voiceOf(tune, line, instruments), volume: at("volume"), noise: at("noise") }),
    );
  };
  return {
    ...sheet,
    channel,
    length,
    spans: CHANNELS.map((each) => spanOf(tune, { pattern, channel: each })),
    key,
    rows: rowsOf(key, used),
    notes,
    selection,
    cursor,
    octave: octaves[channel],
    setOctave(octave) {
      const within = clamp(octave, LOWEST_OCTAVE, HIGHEST_OCTAVE);
      setOctaves(octaves.with(channel, within));
      setMoved({ step: cursor.step, pitch: (within + 1) * OCTAVE, place, channel });
    },
    setCursor: (next) => setMoved({ ...next, place, channel }),
    put,
    repitch(change) {
      const picked = repitched(selection.picked, change, key.withFlats);
      put({ ...selection, picked });
      hear(picked[0]);
      // The view follows the cursor, so the notes do not leave it.
      const [first] = picked.flatMap(({ word }) => readPitched(word) ?? []);
      if (first) setMoved({ ...cursor, pitch: first.pitch, place, channel });
    },
    hear,
  };
}
