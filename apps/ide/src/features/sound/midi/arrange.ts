import { counted } from "@amberdeck/runtime/fault";
import { clamp } from "@amberdeck/runtime/kit";
import { HIGHEST_BPM, HOLD, LOWEST_BPM, MOST_STEPS, PLAIN_VOICE, REST, STEPS_PER_BEAT } from "@amberdeck/runtime/sound";
import type { Pattern, Settings, Tune } from "../source/model.ts";
import { arranged, patternName } from "../tune/order.ts";
import { accentedVoice, accentsOf } from "./loudness.ts";
import type { Song, SongNote, SongPart } from "./song.ts";
import { inRange, lineOf, meanPitch, type Struck, usualVoices, type VoiceChoice } from "./voices.ts";

/** Steps a beat, from the one that is preferred. */
export const GRIDS = [4, 6, 8, 12] as const;

/** A note this near to a step, in beats, is on it. */
const ON_TIME = 0.03;
const PATTERN_STEPS = 32;
/** With more changes of tempo than this, patterns are not cut at each. */
const MOST_TEMPO_CUTS = 32;
/** A part whose mean pitch is below E3 is a bass. */
const BASS_PITCH = 52;
const SUNG: Settings = { volume: [13], decay: [0.3], sustain: [11] };
const ACCOMPANYING: Settings = { volume: [11], decay: [0.3], sustain: [8] };
const BASS: Settings = { envelope: ["saw"] };

/** What the user chooses. */
export interface ImportChoices {
  /** By channel. */
  readonly voices: readonly VoiceChoice[];
  /** Steps a beat. */
  readonly grid: number;
  readonly keepsLoudness: boolean;
}

/** One channel of the whole tune, step by step. */
interface ArrangedChannel {
  readonly voice: Settings;
  readonly words: readonly string[];
  /** How much louder than the voice each step is. A rest has no accent. */
  readonly accents: readonly (number | undefined)[];
}

export interface Arrangement {
  /** Absent if no note was chosen. */
  readonly tune?: Tune;
  readonly seconds: number;
  /** A sentence for each thing that the song had and the tune has not. */
  readonly dropped: readonly string[];
}

function isOffGrid({ start }: SongNote, grid: number): boolean {
  return Math.abs(start - Math.round(start * grid) / grid) > ON_TIME;
}

/** The coarsest grid that nearly all the notes lie on. A song that was played by hand lies on none. */
function usualGrid({ parts }: Song): number {
  const notes = parts.flatMap((part) => part.notes);
  const fits = (grid: number): boolean => notes.filter((note) => isOffGrid(note, grid)).length * 20 <= notes.length;
  return GRIDS.find(fits) ?? GRIDS[0];
}

export function usualChoices(song: Song): ImportChoices {
  return { voices: usualVoices(song), grid: usualGrid(song), keepsLoudness: true };
}

function minutesTo({ tempos }: Song, beat: number): number {
  let minutes = 0;
  for (let i = 0; i < tempos.length && tempos[i].beat < beat; i++) {
    minutes += (Math.min(beat, tempos[i + 1]?.beat ?? beat) - tempos[i].beat) / tempos[i].bpm;
  }
  return minutes;
}

/** `noteAccents` has one for each note of the line, or none at all. */
function channelOf(
  line: readonly Struck[],
  length: number,
  voice: Settings,
  noteAccents: readonly number[],
): ArrangedChannel {
  const words = new Array<string>(length).fill(REST);
  const accents = new Array<number | undefined>(length).fill(undefined);
  for (const [i, { start, end, word }] of line.entries()) {
    const until = Math.min(end, line[i + 1]?.start ?? end);
    words.fill(HOLD, start, until)[start] = word;
    accents.fill(noteAccents[i], start, until);
  }
  return { voice, words, accents };
}

/** The first bass has the envelope, of which the chip has one. */
function voicesOf(parts: readonly (SongPart | undefined)[], lines: readonly Struck[][]): Settings[] {
  const isBass = (line: readonly Struck[], channel: number): boolean =>
    parts[channel]?.isDrums === false && meanPitch(line.flatMap(({ sources }) => sources)) < BASS_PITCH;
  const bass = lines.findIndex(isBass);
  return parts.map((part, channel) => {
    if (!part || part.isDrums) return {};
    return channel === bass ? BASS : channel === 0 ? SUNG : ACCOMPANYING;
  });
}

/** Cuts channels into patterns at `cuts`. Stretches that are the same are one pattern. */
function tuneOf(channels: readonly ArrangedChannel[], cuts: number[], bpms: number[]): Tune {
  const patterns = new Map<string, Pattern>();
  const order = bpms.map((bpm, i) => {
    const all = channels.map(({ words }) => words.slice(cuts[i], cuts[i + 1]));
    const voices = channels.map(({ voice, accents }) =>
      accentedVoice(accents.slice(cuts[i], cuts[i + 1]), Number((voice.volume ?? PLAIN_VOICE.volume)[0])),
    );
    const sounding = all.map((words) => (words.every((word) => word === REST) ? [] : words));
    const written = sounding.some(({ length }) => length > 0) ? sounding : sounding.with(0, all[0]);
    const key = JSON.stringify([bpm, written, voices]);
    const settings = bpm === bpms[0] ? {} : { bpm: [bpm] };
    const pattern = patterns.get(key) ?? { name: patternName(patterns.size), settings, voices, channels: written };
    patterns.set(key, pattern);
    return pattern.name;
  });
  const voices = channels.map(({ voice }) => voice);
  return arranged({ settings: { bpm: [bpms[0]] }, voices, patterns: [...patterns.values()] }, order, 0);
}

/** Says what became of each part. `isLate` tells the notes that start after the tune's end. */
function lossesOf(
  song: Song,
  choices: readonly VoiceChoice[],
  kept: ReadonlySet<SongNote>,
  isLate: (note: SongNote) => boolean,
): string[] {
  return song.parts.flatMap(({ name, notes, isDrums }, index) => {
    if (!choices.some(({ part }) => part === index)) return `${name} is left out: ${counted(notes.length, "note")}.`;
    const lost = notes.filter((note) => !kept.has(note) && !isLate(note)).length;
    const why = isDrums
      ? "they fall with another drum, or the deck has no drum like them"
      : "a channel plays one note at a time";
    return lost === 0 ? [] : `${name} loses ${counted(lost, "note")}, since ${why}.`;
  });
}

/** Makes a tune of three voices of a song. Bars of silence at its start are left out. */
export function arrange(song: Song, { voices: choices, grid, keepsLoudness }: ImportChoices): Arrangement {
  const parts = choices.map(({ part }) => (part === undefined ? undefined : song.parts[part]));
  const chosen = [...new Set(parts)].flatMap((part) => part?.notes ?? []);
  if (chosen.length === 0) return { seconds: 0, dropped: [] };
  const bar = clamp(Math.round(song.beatsPerBar * grid), 1, 2 * PATTERN_STEPS);
  const firstBeat = chosen.reduce((first, { start }) => Math.min(first, start), Number.POSITIVE_INFINITY);
  const skipped = bar * Math.floor(Math.round(firstBeat * grid) / bar);
  const stepOf = (beat: number): number => Math.round(beat * grid) - skipped;
  const isLate = ({ start }: SongNote): boolean => stepOf(start) >= MOST_STEPS;

  // Where two channels share a part, the second chooses among the notes that the first has left.
  const kept = new Set<SongNote>();
  const lines = parts.map((part, channel) => {
    const left = part && { ...part, notes: part.notes.filter((note) => !kept.has(note) && !isLate(note)) };
    const line = left ? lineOf(left, choices[channel].chords, stepOf) : [];
    for (const { sources } of line) for (const note of sources) kept.add(note);
    return line;
  });
  const end = Math.max(1, ...lines.map((line) => line.at(-1)?.end ?? 0));
  const length = Math.min(MOST_STEPS, bar * Math.ceil(end / bar));

  const size = bar * Math.max(1, Math.floor(PATTERN_STEPS / bar));
  const changes = song.tempos.map(({ beat }) => stepOf(beat)).filter((step) => step > 0 && step < length);
  const bars = Array.from({ length: Math.ceil(length / size) }, (_, i) => i * size);
  const cuts = [...new Set([...bars, ...(changes.length > MOST_TEMPO_CUTS ? [] : changes), length])].sort(
    (a, b) => a - b,
  );
  const minutes = cuts.map((step) => minutesTo(song, (step + skipped) / grid));
  const exact = cuts.slice(1).map((cut, i) => (cut - cuts[i]) / STEPS_PER_BEAT / (minutes[i + 1] - minutes[i]));
  const bpms = exact.map((bpm) => clamp(Number(bpm.toFixed(2)), LOWEST_BPM, HIGHEST_BPM));

  const voices = voicesOf(parts, lines);
  const accents = lines.map(accentsOf);
  // The envelope has no volume.
  const isAccented = (channel: number): boolean => keepsLoudness && voices[channel] !== BASS;
  const channels = lines.map((line, i) => channelOf(line, length, voices[i], isAccented(i) ? accents[i] : []));

  const count = (test: (note: SongNote) => boolean): number => [...kept].filter(test).length;
  const drums = new Set(parts.flatMap((part) => (part?.isDrums ? part.notes : [])));
  const tallies: [number, string, string][] = [
    [chosen.filter(isLate).length, "note", `left off the end, since a tune holds ${counted(MOST_STEPS, "step")}`],
    [count((note) => isOffGrid(note, grid)), "note", "moved to the nearest step"],
    [
      count((note) => !drums.has(note) && inRange(note.pitch) !== note.pitch),
      "note",
      "moved by octaves into the chip's range",
    ],
    [
      accents.flatMap((each, channel) => (isAccented(channel) ? [] : each.filter(Boolean))).length,
      "loud or soft note",
      keepsLoudness ? "evened out in the bass, which has only one loudness" : "evened out",
    ],
    [changes.filter((step) => !cuts.includes(step)).length, "tempo change", "evened out within patterns"],
    [
      exact.filter((bpm) => bpm > HIGHEST_BPM || bpm < LOWEST_BPM).length,
      "pattern",
      "held to the deck's range of tempos",
    ],
  ];
  const dropped = [
    ...(song.isCutShort ? ["The file is cut short. This is as much of it as can be read."] : []),
    ...lossesOf(song, choices, kept, isLate),
    ...tallies.flatMap(([tally, noun, fate]) =>
      tally === 0 ? [] : `${counted(tally, noun)} ${tally === 1 ? "is" : "are"} ${fate}.`,
    ),
    ...(song.extras.length > 0
      ? [`A tune does not keep ${new Intl.ListFormat("en", { type: "disjunction" }).format(song.extras)}.`]
      : []),
  ];
  return {
    tune: tuneOf(channels, cuts, bpms),
    seconds: 60 * (minutes[minutes.length - 1] - minutes[0]),
    dropped,
  };
}
