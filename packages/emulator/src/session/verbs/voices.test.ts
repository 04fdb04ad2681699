import { SAMPLE_RATE } from "@amberdeck/runtime/sound";
import { describe, expect, test } from "vitest";
import { listen, loudnessOf, pitchOf, wavesOf } from "../testing/listen.ts";
import { cartOf, play, run } from "../testing/play.ts";

const hear = (clauses, seconds, more = "") => listen(play(`(defmusic m ${clauses}) (music 'm) ${more}`), seconds);
const holds = (count) => " _".repeat(count);
const isSame = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));
/** The pitch in the middle of each of some equal steps, or 0 for silence. */
const melodyOf = (samples, seconds) =>
  Array.from({ length: Math.round(samples.length / SAMPLE_RATE / seconds) }, (_, step) =>
    Math.round(pitchOf(samples, (step + 0.2) * seconds, (step + 0.7) * seconds) || 0),
  );

describe("measured in WAVs", () => {
  test("128 beats a minute keeps time over a minute, to the sample", () => {
    // The loop is not a whole number of ticks, or of samples.
    const samples = hear("(bpm 128) (channel 0 A5 - - -)", 60.2);
    const onsets = [];
    let last = Number.NEGATIVE_INFINITY;
    for (let i = 0; i < samples.length; i++) {
      if (Math.abs(samples[i]) < 1000) continue;
      if (i - last > 2000) onsets.push(i);
      last = i;
    }
    expect(onsets).toHaveLength(129);
    const errors = onsets.map((at, beat) => Math.abs(at - onsets[0] - (beat * 60 * SAMPLE_RATE) / 128));
    expect(Math.max(...errors)).toBeLessThan(2.5);
  });

  test.each([
    ["(channel 0 A4 ~~E5 _ _)", 0.5, 76],
    ["(slide 2) (channel 0 A4 D4 _ _)", 0.5, 62],
    ["(slide 9) (channel 0 A4 A5 A5 _)", 0.25, 81],
  ])("the slide of %s takes %f seconds and ends on its note", (clauses, seconds, pitch) => {
    const samples = hear(`(bpm 60) ${clauses}`, 1);
    const end = 0.25 + seconds;
    expect(pitchOf(samples, 0.05, 0.24)).toBeCloseTo(69, 1);
    expect(Math.abs(pitchOf(samples, 0.23 + seconds / 2, 0.27 + seconds / 2) - (69 + pitch) / 2)).toBeLessThan(0.35);
    expect(pitchOf(samples, end - 0.009, end)).toBeCloseTo(pitch, 1);
    expect(pitchOf(samples, end, 0.95)).toBeCloseTo(pitch, 1);
  });

  test.each([
    ["(bpm 128)", 6, 0.5],
    ["(speed 4)", 3.5, 2],
  ])("with %s, a vibrato has its rate of %f Hz and its depth of %f semitones", (tempo, hz, depth) => {
    const samples = hear(`${tempo} (vibrato ${hz} ${depth} 10) (channel 0 A4${holds(31)})`, 3);
    expect(wavesOf(samples, 0.05, 0.49).every(({ pitch }) => Math.abs(pitch - 69) < 0.02)).toBe(true);
    const waves = wavesOf(samples, 0.55);
    const pitches = waves.map(({ pitch }) => pitch - 69);
    const rises = waves.filter((_, i) => pitches[i - 1] < depth / 3 && pitches[i] >= depth / 3);
    expect((rises.length - 1) / (rises.at(-1).at - rises[0].at)).toBeCloseTo(hz, 1);
    expect([Math.min(...pitches), Math.max(...pitches)]).toEqual([expect.closeTo(-depth, 1), expect.closeTo(depth, 1)]);
  });

  test.each(["saw", "triangle"])("the envelope's %s is within 5 cents of each note", (wave) => {
    const notes = { B0: 23, E1: 28, A1: 33, "C#2": 37, G2: 43, Bb2: 46, D3: 50, "F#3": 54, C4: 60 };
    const samples = hear(`(bpm 30) (envelope ${wave}) (channel 0 ${Object.keys(notes).join(" ")})`, 4.5);
    for (const [step, pitch] of Object.values(notes).entries()) {
      expect(pitchOf(samples, step / 2 + 0.02, step / 2 + 0.48)).toBeCloseTo(pitch, 1);
    }
    // A square wave is as long above zero as below it.
    expect(samples.filter((sample) => sample > 0).length / samples.length).toBeLessThan(0.4);
  });

  test("there is no click between patterns, nor at the loop point: they sound as one long pattern does", () => {
    const voices = "(bpm 137) (voice 0 (envelope triangle)) (voice 1 (vibrato 6 0.4) (decay 0.2))";
    const [bass, tune] = [
      ["A1 _ C2", "_ _ E2", "G1 _ _"],
      ["E4 _ G4", "~A4 _ _", "C5+4+7 _ B4"],
    ];
    const patterns = bass.map((_, i) => `(pattern p${i} (channel 0 ${bass[i]}) (channel 1 ${tune[i]}))`);
    const whole = [bass, tune].map(
      (line, i) => `(channel ${i} ${[0, 1, 2, 2, 2, 2, 2].map((at) => line[at]).join(" ")})`,
    );
    expect(isSame(hear(`${voices} ${patterns.join(" ")} (loop p2)`, 2), hear(`${voices} ${whole.join(" ")}`, 2))).toBe(
      true,
    );
  });

  test.each([
    ["a hold", "", "_ _ E4 G4"],
    ["a note that only fades", "(decay 0.25) (vibrato 3 0.5)", "_ _ _ _"],
    ["a slide", "", "~~E4 _ - G4"],
    ["a voice that slides", "(slide 1)", "E4 _ - G4"],
  ])("%s at the loop point follows the intro at first, and then the tune's last note", (_, voice, verse) => {
    const looped = `(pattern intro (channel 0 C4)) (pattern verse (channel 0 ${verse})) (loop verse)`;
    const whole = `(channel 0 C4 ${verse} ${verse} ${verse} ${verse})`;
    for (const tempo of ["(bpm 150)", "(speed 2)"]) {
      expect(isSame(hear(`${tempo} ${voice} ${looped}`, 1.3), hear(`${tempo} ${voice} ${whole}`, 1.3))).toBe(true);
    }
  });

  test("a tune's first note slides from its last when it goes round, but a hold there stays a rest", () => {
    const [looped, whole] = ["~C4 G4", "C4 G4 ~C4 G4 C4"].map((line) => hear(`(speed 2) (channel 0 ${line})`, 0.4));
    expect(isSame(looped, whole)).toBe(true);
    expect(melodyOf(hear("(speed 2) (channel 0 _ A4)", 0.4), 0.1)).toEqual([0, 69, 0, 69]);
  });

  test("a held note has no seam wherever its steps and patterns fall in a tick", () => {
    const held = hear(`(bpm 293) (pattern a (channel 0 A4)) (pattern b (bpm 1499) (channel 0 _ _)) (loop b)`, 3);
    expect(isSame(held, listen(play("(psg-tone 0 440 12)"), 3))).toBe(true);
  });
});

describe("notes and voices", () => {
  test.each([
    ["(arpeggio 0 3 7) (channel 0 A4 _)", [69, 72, 76, 69]],
    ["(arpeggio 0 3 7) (channel 0 A4+12 _)", [69, 81, 69, 81]],
    ["(sweep -1) (channel 0 A4 _)", [68, 66, 64, 62]],
  ])("%s runs through %j", (clauses, pitches) => {
    expect(melodyOf(hear(`(bpm 75) (arpeggio-speed 2) ${clauses}`, 0.4), 0.1)).toEqual(pitches);
  });

  test("a note swells, decays, and stays at its sustain", () => {
    const samples = hear("(bpm 15) (volume 14) (attack 4) (decay 2) (sustain 8) (channel 0 A5)", 1);
    const [start, peak, late, end] = [0.02, 0.2, 0.5, 0.9].map((at) => loudnessOf(samples, at, at + 0.02));
    expect(start).toBeLessThan(peak / 10);
    expect([peak / late, late / end]).toEqual([expect.closeTo(8, 0), expect.closeTo(1, 1)]);
  });

  test.each(["kick", "snare", "hat", "tom", "clap", "cymbal"])(
    "a %s is struck and dies away, whatever the voice",
    (drum) => {
      const samples = hear(`(speed 20) (channel 0 ${drum})`, 1);
      expect([loudnessOf(samples, 0, 0.02) > 700, loudnessOf(samples, 0.7, 0.9)]).toEqual([true, 0]);
      const other = hear(`(speed 20) (envelope saw) (vibrato 5 3) (channel 0 ${drum})`, 1, "(music 'm 'transpose 5)");
      expect(isSame(samples, other)).toBe(true);
    },
  );

  test("the chip has one envelope, so a second channel that wants it plays a square wave", () => {
    const lines = "(bpm 60) (channel 0 A1 _) (channel 1 E3 _)";
    expect(isSame(hear(`${lines} (envelope saw)`, 0.4), hear(`${lines} (voice 0 (envelope saw))`, 0.4))).toBe(true);
  });

  test("patterns are played in their order, each at its own bpm, and loop from the loop point", () => {
    const patterns =
      "(bpm 150) (pattern a (channel 0 C4)) (pattern b (bpm 75) (channel 0 E4)) (pattern c (channel 1 G4))";
    const melody = (clauses) => melodyOf(hear(`${patterns} ${clauses}`, 0.8), 0.1).join(" ");
    expect(melody("")).toBe("60 64 64 67 60 64 64 67");
    expect(melody("(order c a c a b) (loop 3)")).toBe("67 60 67 60 64 64 60 64");
    expect(melody("(order b a c) (loop a)")).toBe("64 64 60 67 60 67 60 67");
    expect(melody("(order c a) (once)")).toBe("67 60 0 0 0 0 0 0");
  });

  test("tunes and effects share an instrument that is defined later, and the nearest clause wins", () => {
    const source = `(defmusic m (bpm 150) (instrument fifth)
        (pattern a (channel 0 C4))
        (pattern b (voice 0 (instrument plain)) (channel 0 C4))
        (pattern c (voice 0 (instrument fifth) (arpeggio 12)) (channel 0 C4)) (once))
      (defsfx e (speed 2) (instrument fifth) (notes D4))
      (definstrument fifth (arpeggio 7)) (definstrument plain)
      (music 'm) (after 7 (fn () (sfx 'e)))`;
    expect(melodyOf(listen(play(source), 0.4), 0.1)).toEqual([67, 60, 72, 69]);
  });

  test("an edit of an instrument or of the tempo is heard at once, from the same place in the tune", () => {
    const source = (bpm, up) =>
      `(definstrument i (arpeggio ${up})) (defmusic m (bpm ${bpm}) (instrument i) (channel 0 C4 D4 E4 F4))
       (defn cart-init () (music 'm))`;
    const session = run(play(source(150, 0)), 2);
    session.reload(cartOf(source(150, 12)));
    expect(melodyOf(listen(session, 0.1), 0.1)).toEqual([74]);
    session.reload(cartOf(source(75, 12)));
    expect(melodyOf(listen(session, 0.4), 0.1)).toEqual([76, 76, 77, 77]);
  });
});

describe("effects", () => {
  test.each([
    [12, "A5 C6"],
    [-5, "E4 G4"],
    [-900, "B0 B0"],
  ])("transposed by %i, A4 C5 is %s", (semitones, notes) => {
    const heard = (written, options) => listen(play(`(defsfx e (notes ${written})) (sfx 'e ${options})`), 0.15);
    expect(isSame(heard("A4 C5", `'transpose ${semitones}`), heard(notes, ""))).toBe(true);
  });

  test.each([
    ["(defmusic m (channel 0 A2) (channel 2 E4)) (music 'm)", 1],
    ["(defmusic m (channel 0 - -) (channel 1 - E4) (channel 2 E4 _)) (music 'm)", 0],
    ["(defmusic m (channel 0 A2) (channel 1 C3) (channel 2 E4)) (music 'm)", 2],
    ["(psg-tone 1 300 9) (defsfx long (speed 9) (notes C4)) (sfx 'long)", 0],
    ["(psg-tone 0 300 9)", 2],
  ])("after %s, one that asks for an idle channel takes channel %i", (before, channel) => {
    const heard = (clause, options) =>
      listen(play(`${before} (defsfx e (speed 6) ${clause} (notes A5)) (sfx 'e ${options})`), 0.4);
    const expected = heard(`(channel ${channel})`, "");
    expect(isSame(heard("(idle)", ""), expected)).toBe(true);
    expect(isSame(heard("", "'idle t"), expected)).toBe(true);
    expect(isSame(heard("", `'channel ${channel}`), expected)).toBe(true);
    expect(isSame(heard("", ""), expected)).toBe(channel === 2);
  });
});

test("every tick sounds the same whether those before it were heard, unheard or rewound", () => {
  const source = `(defsfx e (bpm 777) (idle) (slide 1) (notes C5 G6 C4))
    (defmusic m (bpm 293.5) (voice 0 (envelope saw)) (voice 1 (vibrato 7 1))
      (channel 0 A1 ~E2 -) (channel 1 ~A4+3+7 _ C5) (channel 2 kick - hat))
    (music 'm) (deftask again (every 3) (sfx 'e 'transpose (rand-int 9))) (start-task 'again)`;
  const [straight, muted] = [play(source), play(source)];
  for (let tick = 0; tick < 60; tick++) {
    const snapshot = muted.snapshot();
    listen(muted, 0.15);
    snapshot.restore();
    expect(isSame(listen(muted, 0.05), listen(straight, 0.05))).toBe(true);
    snapshot.restore();
    run(muted, 1);
  }
});

test.each([
  ["(defmusic m (speed 2)\n(bpm 90) (channel 0 C4))", "give only one of them"],
  ["(defmusic m (pattern verse (channel 0 C4))\n(order verse vers))", "no pattern is named vers; did you mean verse?"],
  ["(defmusic m (pattern a (channel 0 C4))\n(loop 1))", "from 0 to 0, not 1"],
  ["(defmusic m (pattern a (channel 0 C4)) (once)\n(loop a))", "plays once has no loop"],
  ["(defmusic m (pattern a (channel 0 C4))\n(pattern a (channel 0 C4)))", "a pattern named a already"],
  ["(defmusic m (pattern a (channel 0 C4))\n(channel 1 C4))", "each channel must be inside one"],
  ["(defmusic m\n(channel 0 H4))", "H4 is not a note; write one like C4"],
  ["(defmusic m\n(channel 0 snar))", "did you mean snare?"],
  ["(defmusic m\n(pattern a))", "the pattern a has no notes"],
  ["(defmusic m\n(pattern a (bpm 90) (channel 0 C4)))", "only if its music has one"],
  ["(defmusic m (channel 0 C4)\n(order a))", "order needs patterns"],
  ["(definstrument lead) (defmusic m (channel 0 C4) (voice 0\n(instrument led)))", "did you mean lead?"],
  [`(defsfx e (notes C4)\n(arpeggio ${"1 ".repeat(17)}))`, "at most 16 notes"],
  [`\n(defmusic m (pattern a (channel 0 ${"C4 ".repeat(200)})) (order ${"a ".repeat(90)}))`, "at most 16384 notes"],
])("an error names its line and its cause: %#", (source, message) => {
  expect(play(source).error).toMatchObject({ line: 2, message: expect.stringContaining(message) });
});
