import { type MidiData, type MidiEvent, parseMidi } from "midi-file";

export const MOST_MIDI_BYTES = 2 * 1024 * 1024;

/** Sixteen ports of sixteen channels. */
const MOST_PARTS = 256;
const DRUM_CHANNEL = 9;
const USUAL_BPM = 120;
const MICROSECONDS_A_MINUTE = 60_000_000;
/** Some programs wrap a MIDI file in a header of their own, of no more than this. */
const LONGEST_WRAPPER = 256;
/** General MIDI has eight programs of each. */
const FAMILIES =
  "piano,bells,organ,guitar,bass,strings,ensemble,brass,reed,pipe,lead,pad,effects,folk,percussion,noises".split(",");

/** Times are in beats. */
export interface SongNote {
  readonly pitch: number;
  readonly start: number;
  readonly end: number;
  /** How hard it is struck, from 1 to 127. */
  readonly velocity: number;
}

/** What one track plays on one MIDI channel. */
export interface SongPart {
  readonly name: string;
  readonly isDrums: boolean;
  /** In the order of their starts. */
  readonly notes: readonly SongNote[];
}

interface SongTempo {
  readonly beat: number;
  readonly bpm: number;
}

export interface Song {
  readonly parts: readonly SongPart[];
  /** The first is at beat 0, and each differs from the one before. */
  readonly tempos: readonly SongTempo[];
  readonly beatsPerBar: number;
  /** What it has that no tune can keep. */
  readonly extras: readonly string[];
  /** A track stops before its end mark, as one does in a file that has been cut short. */
  readonly isCutShort: boolean;
}

type Timed = MidiEvent & { readonly beat: number };

function parse(name: string, bytes: Uint8Array): MidiData {
  const start = String.fromCharCode(...bytes.subarray(0, LONGEST_WRAPPER)).indexOf("MThd");
  if (start < 0) throw new Error(`${name} is not a MIDI file: it does not start as one does.`);
  try {
    return parseMidi(bytes.subarray(start));
  } catch (error) {
    // The library throws strings.
    throw new Error(`${name} is damaged, and cannot be read as MIDI (${error}).`);
  }
}

function timed(track: readonly MidiEvent[], ticksPerBeat: number): Timed[] {
  let ticks = 0;
  return track.map((event) => {
    ticks += Math.max(0, event.deltaTime);
    return { ...event, beat: ticks / ticksPerBeat };
  });
}

/** Of two notes of one pitch, the first is let go first. One that is never let go lasts to the end of its track. */
function notesOf(track: readonly Timed[], channel: number): SongNote[] {
  const notes: { pitch: number; start: number; end: number; velocity: number }[] = [];
  const pitches = new Map<number, { readonly struck: typeof notes; ended: number }>();
  for (const event of track) {
    if ((event.type !== "noteOn" && event.type !== "noteOff") || event.channel !== channel) continue;
    const own = pitches.get(event.noteNumber) ?? { struck: [], ended: 0 };
    pitches.set(event.noteNumber, own);
    if (event.type === "noteOff") {
      if (own.ended < own.struck.length) own.struck[own.ended++].end = event.beat;
    } else if (event.noteNumber >= 0 && event.velocity > 0) {
      const { noteNumber: pitch, beat: start, velocity } = event;
      notes.push({ pitch, start, end: track[track.length - 1].beat, velocity });
      own.struck.push(notes[notes.length - 1]);
    }
  }
  return notes;
}

function partsOf(track: readonly Timed[], index: number, programs: ReadonlyMap<number, number>): SongPart[] {
  const channels = [...new Set(track.flatMap((event) => (event.type === "noteOn" ? event.channel : [])))];
  const title = track
    .find((event) => event.type === "trackName")
    ?.text.replace(/\p{C}/gu, "")
    .trim()
    .slice(0, 40);
  return channels
    .sort((a, b) => a - b)
    .map((channel) => {
      const isDrums = channel === DRUM_CHANNEL;
      const sound = isDrums ? "drums" : FAMILIES[(programs.get(channel) ?? 0) >> 3];
      const place = channels.length > 1 ? `MIDI channel ${channel + 1}` : title || `Track ${index + 1}`;
      return { name: sound ? `${place} (${sound})` : place, isDrums, notes: notesOf(track, channel) };
    })
    .filter(({ notes }) => notes.length > 0);
}

function temposOf(events: readonly Timed[]): SongTempo[] {
  const byBeat = new Map([[0, USUAL_BPM]]);
  for (const event of events.toSorted((a, b) => a.beat - b.beat)) {
    if (event.type === "setTempo" && event.microsecondsPerBeat > 0) {
      byBeat.set(event.beat, MICROSECONDS_A_MINUTE / event.microsecondsPerBeat);
    }
  }
  return [...byBeat].map(([beat, bpm]) => ({ beat, bpm })).filter(({ bpm }, i, all) => bpm !== all[i - 1]?.bpm);
}

function extrasOf(events: readonly Timed[]): string[] {
  return [
    events.some((event) => event.type === "pitchBend" && event.value !== 0) && "pitch bends",
    events.some(({ type }) => type === "controller") && "pedals and other controllers",
  ].filter((extra) => extra !== false);
}

/** Reads a MIDI file of any type. An error names the file and says what is wrong with it. */
export function readSong(name: string, bytes: Uint8Array): Song {
  const { header, tracks: written } = parse(name, bytes);
  // A file that is timed in frames of film has no beats, and takes no notice of tempos.
  const isTimedByFrames = header.ticksPerBeat === undefined;
  const ticksPerBeat =
    header.ticksPerBeat ?? ((header.framesPerSecond ?? 0) * (header.ticksPerFrame ?? 0) * 60) / USUAL_BPM;
  if (!(ticksPerBeat > 0)) throw new Error(`${name} is damaged: it does not say how long a beat is.`);
  const tracks = written.map((track) => timed(track, ticksPerBeat));
  const events = tracks.flat();
  const programs = new Map(
    events.flatMap((event) => (event.type === "programChange" ? [[event.channel, event.programNumber] as const] : [])),
  );
  const parts = tracks.flatMap((track, index) => partsOf(track, index, programs));
  if (parts.length === 0) throw new Error(`${name} has no notes.`);
  if (parts.length > MOST_PARTS)
    throw new Error(`${name} has ${parts.length} voices, and a file may have ${MOST_PARTS}.`);
  const metre = events.find((event) => event.type === "timeSignature");
  return {
    parts,
    tempos: temposOf(isTimedByFrames ? [] : events),
    beatsPerBar: (metre && (4 * metre.numerator) / metre.denominator) || 4,
    extras: extrasOf(events),
    isCutShort: tracks.length < header.numTracks || tracks.some((track) => track.at(-1)?.type !== "endOfTrack"),
  };
}
