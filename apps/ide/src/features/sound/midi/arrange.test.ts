import fc from "fast-check";
import { writeMidi } from "midi-file";
import { expect, test } from "vitest";
import { scoreIn } from "../playback/load.ts";
import { printTune } from "../source/print.ts";
import { orderOf } from "../tune/order.ts";
import { arrange, usualChoices } from "./arrange.ts";
import { readSong } from "./song.ts";

const TICKS = 96;

/** Each note is its pitch, its start and its length, in beats, and perhaps its velocity. */
const notes = (channel, ...all) =>
  all.flatMap(([noteNumber, beat, length, velocity = 90]) => [
    { beat, type: "noteOn", channel, noteNumber, velocity },
    { beat: beat + length, type: "noteOff", channel, noteNumber, velocity: 0 },
  ]);
const tempo = (beat, bpm) => ({ beat, type: "setTempo", meta: true, microsecondsPerBeat: Math.round(6e7 / bpm) });
const title = (text) => ({ beat: 0, type: "trackName", meta: true, text });

function fileOf(tracks, header = {}) {
  const timed = tracks.map((events) => [
    ...events
      .toSorted((a, b) => a.beat - b.beat)
      .map((event, i, all) => ({
        ...event,
        deltaTime: Math.round(event.beat * TICKS) - Math.round((all[i - 1]?.beat ?? 0) * TICKS),
      })),
    { deltaTime: 0, type: "endOfTrack", meta: true },
  ]);
  const data = { header: { format: tracks.length > 1 ? 1 : 0, ticksPerBeat: TICKS, ...header }, tracks: timed };
  return Uint8Array.from(writeMidi(data, { running: true, useByte9ForNoteOff: true }));
}

function imported(bytes, choices?) {
  const song = readSong("a.mid", bytes);
  const { tune, dropped } = arrange(song, { ...usualChoices(song), ...choices });
  const score = scoreIn(printTune("a", tune).join("\n"), { kind: "tune", name: "a" });
  const lines = [0, 1, 2].map((channel) =>
    orderOf(tune)
      .flatMap(({ channels }) => channels[channel])
      .join(" ")
      .replace(/( -)*$/, ""),
  );
  return { song, tune, dropped, lines, seconds: score.ticks / 20 };
}

const MELODY = notes(0, [72, 0, 0.5], [76, 0.5, 0.25], [79, 1, 1]);
const BASS = notes(1, [36, 0, 1], [12, 1, 0.5]);
const DRUMS = notes(9, [36, 0, 0.1], [42, 0, 0.1], [42, 0.5, 0.1], [38, 1, 0.1], [78, 1.5, 0.1]);
const BAND = fileOf([[tempo(0, 100)], [title("Kit"), ...DRUMS], [title("Low"), ...BASS], [title("Tune"), ...MELODY]]);

test.each([
  ["type 1", BAND, "Kit (drums)"],
  ["type 0", fileOf([[tempo(0, 100), ...DRUMS, ...BASS, ...MELODY]]), "MIDI channel 10 (drums)"],
  ["a RIFF wrapper", Uint8Array.from([...Buffer.from("RIFF\0\0\0\0RMIDdata\0\0\0\0"), ...BAND]), "Kit (drums)"],
])("%s gives a melody, a bass and drums, and says what is dropped", (_, bytes, kit) => {
  const { tune, lines, dropped } = imported(bytes);
  expect(lines).toEqual(["C5 _ E5 - G5 _ _ _", "C2 _ _ _ C1 _", "kick - hat - snare"]);
  expect([tune.settings, tune.voices[1]]).toEqual([{ bpm: [100] }, { envelope: ["saw"] }]);
  expect(dropped).toEqual([
    expect.stringContaining(`${kit} loses 2 notes`),
    "1 note is moved by octaves into the chip's range.",
  ]);
});

test("a part that is not chosen is named, with its notes", () => {
  const { dropped } = imported(BAND, { voices: [{ part: 2, chords: "top" }, {}, {}] });
  expect(dropped).toEqual(["Kit (drums) is left out: 5 notes.", "Low (piano) is left out: 2 notes."]);
});

test.each([
  [["top"], ["G4 _ _ _ A4 _"], 4],
  [["bottom"], ["C4 _ B3 _ F4 _"], 3],
  [["arpeggio"], ["C4+4+7 _ B3 _ F4+4 _"], 0],
  [["top", "bottom", "top"], ["G4 _ _ _ A4 _", "C4 _ B3 _ F4 _", "E4 _ _ _"], 0],
])("chords as %j give %j", (modes, expected, lost) => {
  const piano = notes(0, [60, 0, 1], [64, 0, 1], [67, 0, 1], [59, 0.5, 0.5], [65, 1, 0.5], [69, 1, 0.5]);
  const voices = [0, 1, 2].map((i) => ({ part: modes[i] && 0, chords: modes[i] }));
  const { lines, dropped } = imported(fileOf([piano]), { voices });
  expect(lines.filter(Boolean)).toEqual(expected);
  expect(dropped).toEqual(lost ? [expect.stringContaining(`loses ${lost} notes`)] : []);
});

test("loud and soft notes become volumes, in only the patterns that have them", () => {
  const file = fileOf([
    notes(0, [72, 0, 1, 86], [74, 1, 1, 95], [72, 8.25, 0.25, 127], [74, 9, 0.5, 45], [76, 9.5, 1]),
    notes(1, [36, 0, 1], [36, 1, 1], [36, 2, 1, 40]),
    notes(9, [36, 0, 0.1, 120], [42, 1, 0.1, 40], [36, 2, 0.1, 120]),
  ]);
  const { tune, dropped } = imported(file);
  expect(tune.patterns.map(({ voices }) => voices)).toEqual([
    [{}, {}, {}],
    [{ volume: [14, 14, 14, 14, 9, 9, 13] }, {}, {}],
  ]);
  expect(dropped).toEqual(["1 loud or soft note is evened out in the bass, which has only one loudness."]);
  const even = imported(file, { keepsLoudness: false });
  expect(even.tune.patterns[1].voices).toEqual([{}, {}, {}]);
  expect(even.dropped).toEqual(["3 loud or soft notes are evened out."]);
});

test("changes of tempo become patterns with a bpm of their own, and a note is held across them", () => {
  const { tune, lines, seconds, dropped } = imported(
    fileOf([[tempo(0, 120), tempo(3, 60), tempo(8, 240)], notes(0, [60, 2, 2], [62, 11, 1])]),
  );
  expect(tune.patterns.map(({ settings }) => settings.bpm?.[0])).toEqual([undefined, 60, 240]);
  expect([lines[0].includes("C4 _ _ _ _ _ _ _ -"), seconds, dropped]).toEqual([true, expect.closeTo(7.5), []]);
});

test("a long slowing down is evened out, and the tune still lasts as long", () => {
  const tempos = Array.from({ length: 64 }, (_, i) => tempo(i / 4, 160 - i));
  const { seconds, dropped } = imported(fileOf([tempos, notes(0, [60, 0, 16])]));
  expect(seconds).toBeCloseTo(tempos.reduce((sum, _, i) => sum + 15 / (160 - i), 0));
  expect(dropped).toEqual(["62 tempo changes are evened out within patterns."]);
});

test("triplets get a grid of their own, bars of silence at the start go, and repeats share a pattern", () => {
  const { tune, lines, seconds } = imported(
    fileOf([notes(0, ...Array.from({ length: 36 }, (_, i) => [60 + (i % 3), 8 + i / 3, 1 / 3]))]),
  );
  expect([tune.settings, tune.patterns.length, seconds]).toEqual([
    { bpm: [180], order: ["a", "a", "a"] },
    1,
    expect.closeTo(6),
  ]);
  expect(lines[0]).toMatch(/^(C4 _ C#4 _ D4 _ ?){12}$/);
});

test("notes of one pitch that overlap end in the order in which they began, and a stray release ends none", () => {
  const stray = notes(0, [60, 0, 0])[1];
  const [{ notes: read }] = readSong("a.mid", fileOf([[stray, ...notes(0, [60, 1, 2], [60, 2, 2])]])).parts;
  expect(read).toMatchObject([
    { start: 1, end: 3 },
    { start: 2, end: 4 },
  ]);
});

test("a song that is longer than a tune can be is cut, and says so", () => {
  const { dropped } = imported(fileOf([notes(0, [60, 0, 9000], [62, 5000, 1])]));
  expect(dropped).toEqual(["1 note is left off the end, since a tune holds 16,384 steps."]);
});

test.each([
  ["a.mid is not a MIDI file", new Uint8Array()],
  ["a.mid is not a MIDI file", Buffer.from("<html>Not found</html>")],
  ["a.mid is damaged, and cannot be read", BAND.with(14, 0)],
  ["does not say how long a beat is", BAND.with(13, 0)],
  ["a.mid has 257 voices, and a file may have 256", fileOf(Array(257).fill(notes(0, [60, 0, 1])))],
  ["a.mid has no notes", fileOf([[tempo(0, 90)]])],
])("%s", (message, bytes) => {
  expect(() => readSong("a.mid", bytes)).toThrow(message);
});

test("a file that is cut short gives what it has, and says so", () => {
  expect(imported(BAND.subarray(0, -9)).dropped[0]).toContain("cut short");
});

test("any damage gives a tune that loads, or an error that names the file", () => {
  const damage = fc.array(fc.tuple(fc.nat(BAND.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const law = (bytes, cut) => {
    try {
      imported(bytes.reduce((file, [at, value]) => file.with(at, value), BAND).subarray(0, BAND.length - cut));
    } catch (error) {
      expect(error.message).toMatch(/^a\.mid /);
    }
  };
  fc.assert(fc.property(damage, fc.nat(30), law), { seed: 9, numRuns: Number(process.env.FUZZ_RUNS ?? 100) });
});
