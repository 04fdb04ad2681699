import { parse, Source } from "@amberdeck/cart-lisp/analysis/syntax";
import { CHANNELS } from "@amberdeck/runtime/sound";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mutated, PRESETS, randomEffect, replaced } from "../effect/presets.ts";
import { drawn, withLength } from "../effect/steps.ts";
import { scoreIn } from "../playback/load.ts";
import {
  loudnessOf,
  overridesOf,
  resized,
  spanOf,
  unrolled,
  withLoudness,
  withVoice,
  withVolumes,
} from "../tune/channels.ts";
import { notesOf, repitched, select, shifted, stretched, withNotes } from "../tune/notes.ts";
import { inserted, orderOf, removed, renamed, reordered, withLoop } from "../tune/order.ts";
import { withInstrument } from "../voice/instruments.ts";
import { changed, hasComputed, UNNAMED } from "./model.ts";
import { readSettings, readTune, Uneditable } from "./read.ts";
import { withoutInstrument, withSettings, withTune } from "./write.ts";

const INSTRUMENTS = new Map([["lead", { volume: [9], decay: [0.5] }]]);
const PRELUDE = "(let slow 3) (definstrument lead (volume 9) (decay 0.5))\n";

function formOf(text) {
  const { forms, faults } = parse(new Source("", text));
  expect([forms.length, faults], text).toEqual([1, []]);
  return forms[0];
}

const commentsOf = (text) => (text.match(/;[^\r\n]*/g) ?? []).sort();
/** Comments may stand after the form, and are no part of it. */
const rewrite = (text, write, model) => write(formOf(text), model) + text.slice(formOf(text).end);
const edited = (text, change) => rewrite(text, withTune, change(readTune(formOf(text))));
const scoreOf = (text, kind = "tune") => scoreIn(PRELUDE + text, { kind, name: "m" });

function drawNote(tune, place, note) {
  const pattern = orderOf(tune)[place];
  return withNotes(tune, pattern, { picked: [note], under: notesOf(pattern) });
}

const RELEASED = `(defmusic m (speed slow) (decay 0.30) ; a slow one
  ;; the bass
  (voice 0 (volume 11) (repeat))
  (channel 0 C2 _  G2 -) ; goes round
  (voice 2 (volume 8 0 6) (noise 28 1) (decay (/ slow 2)) (repeat))
  ;; the tune
  (channel 1 E5 _ Gb5 _   ; first half
             E5 _ _ -)
  (channel 1 A4 C5 F5 _ D5 _ _ -)
  (channel 2 x - x x) ; drums
  )`;

const PATTERNED = `(defmusic m (bpm 128) (key A minor)
  (voice 1 (instrument lead))
  (pattern intro ; quiet
    (channel 0 A1 _ _ _))
  ;; the main part
  (pattern verse (bpm 140) (voice 1 (vibrato 6 0.3) ; wobbles
                             )
    (channel 0 _ _ F1 -) (channel 1 E4 ~G4 A3+3+7 _) ; both
    (channel 2 kick hat snare hat))
  (order intro ; once
         verse verse)
  (loop verse))`;

const EFFECTS = [
  "(defsfx m (speed 2) (volume 15 12 9 6) (noise 24))",
  "(defsfx m (channel 1) ; left\n  (volume 14 13 ; loud\n    9 5)\n  ;; up\n  (notes C6 G6 _ _))",
  "(defsfx m (speed slow) (instrument lead) (volume (+ slow 5) 3) (notes A4 - ~C5))",
];

describe("an edit rewrites only what it touched", () => {
  test("a note changes its own words, and a computed tempo stays", () => {
    const text = edited(RELEASED, (tune) => drawNote(tune, 0, { channel: 1, start: 5, length: 2, word: "B4" }));
    expect(text).toBe(RELEASED.replace("E5 _ _ -", "E5 B4 _ -"));
  });

  test("a second pattern gathers the channels into a first, with their comments", () => {
    expect(
      edited(RELEASED, (tune) => inserted(tune, 0, "blank")),
    ).toBe(`(defmusic m (speed slow) (decay 0.30) ; a slow one
  ;; the bass
  (voice 0 (volume 11) (repeat))
  (voice 2 (volume 8 0 6) (noise 28 1) (decay (/ slow 2)) (repeat))
  (pattern a
    (channel 0 C2 _  G2 -) ; goes round
    ;; the tune
    (channel 1 E5 _ Gb5 _   ; first half
               E5 _ _ -)
    (channel 1 A4 C5 F5 _ D5 _ _ -)
    (channel 2 x - x x)) ; drums
  (pattern b
    (channel 0 - - - -  - - - -  - - - -  - - - -))
  )`);
  });

  test("new channels, voices and an order go where an author would put them, a bar to a line", () => {
    const steps = [
      (tune) => resized(tune, tune.patterns[0], 18),
      (tune) => drawNote(tune, 0, { channel: 2, start: 16, length: 1, word: "kick" }),
      (tune) => withVoice(tune, { pattern: tune.patterns[0], channel: 2 }, "tune", { volume: [9] }),
      (tune) => withLoop(inserted(tune, 0, { again: "a" }), 1),
    ];
    expect(
      steps.reduce(edited, "(defmusic m (bpm 90)\n  (pattern a\n    (channel 0 C4 _)))"),
    ).toBe(`(defmusic m (bpm 90)
  (voice 2 (volume 9))
  (pattern a
    (channel 0 C4 _ - -  - - - -  - - - -  - - - -)
    (channel 0 - -)
    (channel 2 - - - -  - - - -  - - - -  - - - -)
    (channel 2 kick -))
  (order a a)
  (loop 1))`);
  });

  test.each([
    ["volume", [[1, 3]], "(defsfx m (speed 2) (volume 15 3 9 6) (noise 24))"],
    ["noise", [[2, 5]], "(defsfx m (speed 2) (volume 15 12 9 6) (noise 24 24 5 24))"],
    ["pitch", [[1, 60]], "(defsfx m (speed 2) (volume 15 12 9 6) (noise 24)\n  (notes x C4 x _))"],
    [
      "pitch",
      [
        [5, 69],
        [6, 69],
      ],
      "(defsfx m (speed 2) (volume 15 12 9 6 6 12) (noise 24)\n  (notes x _ _ _ - A4 _))",
    ],
  ])("a stroke on an effect's %s lane writes that list: %j", (lane, stroke, text) => {
    const form = formOf(EFFECTS[0]);
    expect(withSettings(form, drawn(readSettings(form), INSTRUMENTS, lane, new Map(stroke)))).toBe(text);
  });

  test("a tune with no notes takes its first", () => {
    const text = edited("(defmusic m)", (tune) => drawNote(tune, 0, { channel: 1, start: 0, length: 2, word: "B4" }));
    expect(text).toBe("(defmusic m\n  (channel 1 B4))");
  });

  test("a pattern that is removed leaves its comments, and no bracket on a line of its own", () => {
    const text = "(defmusic m\n  (pattern a (channel 0 C4)) ; first\n  (pattern b (channel 0 D4)))";
    const remove = (tune) => removed(tune, 1);
    expect(edited(text, remove)).toBe("(defmusic m\n  (pattern a (channel 0 C4))) ; first");
    expect(edited(`${text} ; end`, remove)).toBe("(defmusic m\n  (pattern a (channel 0 C4))) ; first\n  ; end");
  });

  test("an instrument is taken out wherever it is named, with any voice that says nothing else", () => {
    const text = `(defmusic m (instrument lead) (voice 0 (instrument lead)) (voice 1 (instrument bass))
  (pattern a (voice 0 (instrument lead) (decay 1)) (channel 0 C4)))`;
    expect(withoutInstrument(formOf(text), "lead")).toBe(`(defmusic m (voice 1 (instrument bass))
  (pattern a (voice 0 (decay 1)) (channel 0 C4)))`);
  });

  test("writing out repeats changes no sound", () => {
    const unroll = (channel) => (tune) => unrolled(tune, { pattern: tune.patterns[0], channel }, INSTRUMENTS);
    const text = [0, 2].map(unroll).reduce(edited, RELEASED);
    expect(readTune(formOf(text)).patterns[0].channels.map(({ length }) => length)).toEqual([16, 16, 16]);
    expect(scoreOf(text)).toEqual(scoreOf(RELEASED));
  });
});

describe("a channel's voice, where its patterns have their own", () => {
  const tuneWith = (wide, a, b) => `(defmusic m (voice 0 (volume ${wide}))
  (pattern a (voice 0${a && ` (volume ${a})`} (decay 1)) (channel 0 C4 D4 E4))
  (pattern b (voice 0 (instrument lead)${b && ` (volume ${b})`}) (channel 0 C4))
  (pattern c (channel 0 C4))
  (pattern d (voice 0 (volume slow)) (channel 0 C4)))`;
  const TUNE = tuneWith(12, "13 0 3", "");
  const lineOf = (tune, place = 0) => ({ pattern: tune.patterns[place], channel: 0 });
  const turned = (text, reach, volume) =>
    edited(text, (tune) => withLoudness(tune, lineOf(tune), reach, volume, INSTRUMENTS));

  test.each([
    ["tune", 15, tuneWith(14, "15 0 5", 11)],
    ["tune", 8, tuneWith(7, "8 0 1", 4)],
    ["tune", 0, tuneWith(0, "", "0")],
    ["pattern", 11, tuneWith(12, "11 0 1", "")],
  ])("the volume in the %s goes to %i with every step that is within reach", (reach, volume, text) => {
    expect(turned(TUNE, reach, volume)).toBe(text);
    const tune = readTune(formOf(text));
    expect(loudnessOf(tune, lineOf(tune), reach, INSTRUMENTS).loudest).toBe(volume);
  });

  test("a silent channel can be turned up again", () => {
    expect(turned(tuneWith(0, "", "0"), "tune", 5)).toBe(tuneWith(5, "", 5));
  });

  test("what a pattern's own instrument says hides the tune's voice", () => {
    expect(overridesOf(lineOf(readTune(formOf(TUNE)), 1), INSTRUMENTS)).toMatchObject({ decay: [0.5] });
  });
});

test.each([
  "(defmusic m (channel lead C4))",
  "(defmusic m ,@parts)",
  "(defmusic m (bpm 9) (bpm 90) (channel 0 C4))",
  "(defmusic m (channel 0 C4 . D4))",
  "(defmusic m (pattern a (channel 0 C4)) (order b))",
  "(defmusic m (pattern a (channel 0 C4)) (channel 1 C4))",
])("%s is left to be edited as text", (text) => {
  expect(() => readTune(formOf(text))).toThrow(Uneditable);
});

test.each([
  ["a channel", readTune, `(defmusic m (channel 0${" C4".repeat(16_385)}))`],
  ["an order", readTune, `(defmusic m (pattern a (channel 0 C4)) (order${" a".repeat(16_385)}))`],
  ["an effect", readSettings, `(defsfx m (notes${" C4".repeat(16_385)}))`],
])("%s that is longer than the deck takes is left to be edited as text", (_, read, text) => {
  expect(() => read(formOf(text))).toThrow("more than 16384 steps");
});

describe("any sequence of edits gives source that reads back the same, loads, and has every comment", () => {
  const dice = fc.array(fc.nat(9999), { minLength: 6, maxLength: 6 });
  const pick = (items, die) => items[die % items.length];
  const strokeOf = (a, b, steps, high) =>
    new Map([0, 1, 2].map((i) => [(a + i) % steps, b % 5 ? (b + i) % high : null]));
  const VOICES = [
    { vibrato: [6, 0.25] },
    { envelope: ["saw"] },
    { arpeggio: [0, 3, 7, 12, 15] },
    { vibrato: undefined, volume: undefined },
  ];

  function editTune(tune, [kind, a, b, c, d, e]) {
    const order = orderOf(tune);
    const place = a % order.length;
    const line = { pattern: order[place], channel: b % 3 };
    const { pattern, channel } = line;
    const spans = CHANNELS.map((each) => spanOf(tune, { pattern, channel: each }));
    const { picked, under } = select(notesOf(pattern), ({ start, word }) => word !== "_" && (start + c) % 3 === 0);
    const put = (notes) => withNotes(tune, pattern, { picked: notes, under });
    const reach = pattern.name !== UNNAMED && c % 2 ? "pattern" : "tune";
    const voice = (reach === "tune" ? tune : pattern).voices[channel];
    const word = pick(["C4", "~Eb5", "A2+4+7", "kick", "x"], e);
    return pick(
      [
        () => drawNote(tune, place, { channel, start: c % spans[channel], length: 1 + (d % 5), word }),
        () => put([]),
        () => put(shifted(picked, (d % 7) - 3, spans)),
        () => put(stretched(picked, (d % 5) - 2, spans)),
        () => put(repitched(picked, (note) => ({ ...note, pitch: note.pitch + (d % 49) - 24 }), e % 2 === 0)),
        () => resized(tune, pattern, 1 + (c % 40)),
        () => inserted(tune, place, pick(["blank", "copy", { again: pick(tune.patterns, c).name }], d)),
        () => (order.length > 1 ? removed(tune, place) : tune),
        () => reordered(tune, place, c % order.length),
        () => (tune.patterns.some(({ name }) => name === `p${c}`) ? tune : renamed(tune, pattern.name, `p${c}`)),
        () => withLoop(tune, c % 3 ? place : undefined),
        () => withVoice(tune, line, reach, changed(voice, pick(VOICES, d))),
        () => withVoice(tune, line, reach, withInstrument(voice, d % 2 ? "lead" : undefined)),
        () => withLoudness(tune, line, reach, d % 16, INSTRUMENTS),
        () => withVolumes(tune, line, strokeOf(c, d, spans[channel], 16), INSTRUMENTS),
        () =>
          pattern.channels[channel].length > 0 && spans[channel] === pattern.channels[channel].length
            ? unrolled(tune, line, INSTRUMENTS)
            : tune,
        () => ({ ...tune, settings: changed(tune.settings, { key: c % 3 ? ["F#", "blues"] : undefined }) }),
      ],
      kind,
    )();
  }

  function editEffect(settings, [kind, a, b]) {
    let seed = a;
    const random = () => (++seed * 0.6180339 * (1 + b)) % 1;
    const lane = pick(["pitch", "volume", "noise"], kind >> 4);
    const stroke = strokeOf(a, b, 24, lane === "noise" ? 32 : 16);
    const onPitch = new Map([...stroke].map(([step, value]) => [step, value === null ? null : 60 + value]));
    const made = pick([...Object.values(PRESETS), randomEffect], b);
    return pick(
      [
        () => drawn(settings, INSTRUMENTS, lane, lane === "pitch" ? onPitch : stroke),
        () => drawn(settings, INSTRUMENTS, "pitch", onPitch),
        () => withLength(settings, INSTRUMENTS, 1 + (a % 40)),
        () => withInstrument(settings, a % 2 ? "lead" : undefined),
        () => (hasComputed(settings) ? settings : replaced(settings, made(random))),
        () => (hasComputed(settings) ? settings : mutated(settings, random)),
      ],
      kind,
    )();
  }

  test.each([
    ["a tune", "tune", [RELEASED, PATTERNED, "(defmusic m (channel 1 C4))"], readTune, editTune, withTune],
    ["an effect", "effect", EFFECTS, readSettings, editEffect, withSettings],
  ])("for %s", (_, kind, starts, read, edit, write) => {
    const law = (start, isCrlf, edits) => {
      let text = isCrlf && start.includes("\n") ? start.replaceAll("\n", "\r\n") : start;
      const hasCr = text.includes("\r");
      let model = read(formOf(text));
      for (const rolls of edits) {
        model = edit(model, rolls);
        text = rewrite(text, write, model);
        expect(read(formOf(text)), text).toEqual(model);
      }
      expect(rewrite(text, write, model)).toBe(text);
      expect(commentsOf(text)).toEqual(commentsOf(start));
      expect(text.match(/slow/g)?.length ?? 0).toBeGreaterThanOrEqual(start.match(/slow/g)?.length ?? 0);
      expect(text).not.toMatch(hasCr ? /[^\r]\n/ : /\r/);
      expect(text).not.toMatch(/\n[ \t]*\r?\n/);
      expect(scoreOf(text, kind).length, text).toBeGreaterThan(0);
    };
    const edits = fc.array(dice, { minLength: 1, maxLength: 14, size: "max" });
    const numRuns = Number(process.env.FUZZ_RUNS ?? 80);
    fc.assert(fc.property(fc.constantFrom(...starts), fc.boolean(), edits, law), { seed: 17, numRuns });
  });
});
