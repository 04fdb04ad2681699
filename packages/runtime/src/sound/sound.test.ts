import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FieldsCopy } from "../snapshot/reflected.ts";
import { SAMPLE_RATE, SAMPLES_PER_TICK } from "./format.ts";
import { checkNote } from "./notes.ts";
import { Psg } from "./psg.ts";
import { compileScore } from "./score.ts";
import { Sound } from "./sound.ts";

function listen(sound, ticks, each = () => {}) {
  const samples = new Int16Array(ticks * SAMPLES_PER_TICK);
  for (let tick = 0; tick < ticks; tick++) {
    each();
    sound.tick(samples.subarray(tick * SAMPLES_PER_TICK, (tick + 1) * SAMPLES_PER_TICK));
  }
  return samples;
}

function tone(hz, volume = 15, ticks = 20) {
  const sound = new Sound();
  sound.tone(0, hz, volume);
  return listen(sound, ticks);
}

const rms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
const mean = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

/** From the first rise through zero to the last, or 0 for silence. It skips the edge of the tick before. */
function pitch(samples) {
  const rises = [];
  for (let i = 40; i < samples.length; i++) if (samples[i - 1] < 0 && samples[i] >= 0) rises.push(i);
  return rises.length < 2 ? 0 : ((rises.length - 1) * SAMPLE_RATE) / (rises.at(-1) - rises[0]);
}

function strengthAt(samples, hz) {
  let [re, im] = [0, 0];
  samples.forEach((sample, i) => {
    const windowed = sample * (1 - Math.cos((2 * Math.PI * i) / samples.length));
    re += windowed * Math.cos((2 * Math.PI * hz * i) / SAMPLE_RATE);
    im += windowed * Math.sin((2 * Math.PI * hz * i) / SAMPLE_RATE);
  });
  return Math.hypot(re, im);
}

function score(notes, { speed = 1, loops = false, ...voice } = {}) {
  const lines = [undefined, undefined, { notes: notes.split(" "), voices: [{ volume: [15], ...voice }] }];
  return compileScore({ patterns: [{ tempo: { speed }, lines }], loop: loops ? 0 : undefined }, () => undefined);
}

test("a copy of a score, as a worker sends it, sounds the same", () => {
  const written = score("x - x x", { speed: 2 });
  const [own, copied] = [written, structuredClone(written)].map((each) => {
    const sound = new Sound();
    sound.playMusic(() => each);
    return Buffer.from(listen(sound, 8).buffer);
  });
  expect(own.equals(copied)).toBe(true);
});

/** The pitch of each tick, to the nearest 20 Hz. */
const tune = (sound, ticks) => Array.from({ length: ticks }, () => Math.round(pitch(listen(sound, 1)) / 20) * 20);

describe("tones", () => {
  test("a 440 Hz tone measures 440 Hz", () => {
    expect(pitch(tone(440))).toBeCloseTo(440, 0);
  });

  test("a tone set anew each tick is the very tone that was set once", () => {
    const sound = new Sound();
    expect(listen(sound, 20, () => sound.tone(0, 440, 15))).toEqual(tone(440));
  });

  test("a tone has no seam between ticks", () => {
    // 25 cycles of the chip are 4.41 samples, so a period of 125 repeats exactly every 441 samples.
    const samples = tone(1000, 15, 4);
    const worst = samples
      .subarray(441, -441)
      .reduce((most, sample, i) => Math.max(most, Math.abs(sample - samples[i + 882])), 0);
    expect(worst).toBeLessThanOrEqual(1);
  });

  test("each step of volume is 3 dB, and volume 0 is silent", () => {
    expect(20 * Math.log10(rms(tone(440, 15)) / rms(tone(440, 11)))).toBeCloseTo(12, 1);
    expect(rms(tone(440, 0))).toBe(0);
  });

  test("harmonics above the Nyquist rate do not fold back as a whine", () => {
    const samples = tone(5000, 15, 4);
    for (const harmonic of [5, 7, 9, 11]) {
      expect(strengthAt(samples, Math.abs(SAMPLE_RATE - harmonic * 5000)) / strengthAt(samples, 5000)).toBeLessThan(
        0.001,
      );
    }
    expect(rms(tone(41_000).subarray(40))).toBeLessThan(5);
  });

  test("there is no offset to click as a sound starts or stops", () => {
    const sound = new Sound();
    sound.tone(0, 0, 15);
    expect(rms(listen(sound, 1))).toBe(0);
    sound.tone(1, 440, 15);
    sound.tone(2, 300, 15);
    sound.noise(3, 2);
    expect(Math.abs(mean(listen(sound, 20)))).toBeLessThan(60);
    sound.silence();
    expect(rms(listen(sound, 1).subarray(40))).toBe(0);
  });

  test("three channels at their loudest do not clip", () => {
    const sound = new Sound();
    for (const channel of [0, 1, 2]) {
      sound.tone(channel, 440, 15);
      sound.noise(20, channel);
    }
    expect(listen(sound, 10).reduce((most, sample) => Math.max(most, Math.abs(sample)), 0)).toBeLessThan(32_767);
  });

  test("the registers are the chip's", () => {
    const sound = new Sound();
    for (const [register, value] of [
      [0, 0x1c],
      [1, 0xf1],
      [7, 0x3e],
      [8, 15],
    ])
      sound.writeRegister(register, value);
    expect(listen(sound, 20)).toEqual(tone(440));
  });

  test("a longer noise period is a lower hiss", () => {
    const hiss = (period) => {
      const sound = new Sound();
      sound.tone(0, 0, 15);
      sound.noise(period, 0);
      return pitch(listen(sound, 20));
    };
    // A random bit at 2 MHz / 16 / period rises at a quarter of that rate.
    expect(hiss(31) / (125_000 / 31 / 4)).toBeCloseTo(1, 0);
    expect(hiss(10)).toBeGreaterThan(2.5 * hiss(31));
  });
});

describe("the envelope", () => {
  const SHAPES = String.raw`\___ \___ \___ \___ /___ /___ /___ /___ \\\\ \___ \/\/ \^^^ //// /^^^ /\/\ /___`.split(" ");
  const ramp = (level) => Array.from({ length: 32 }, (_, step) => level(step));
  const RAMPS = { "/": ramp((step) => step), "\\": ramp((step) => 31 - step), _: ramp(() => 0), "^": ramp(() => 31) };

  test.each(SHAPES.map((picture, shape) => [shape, picture]))("shape %i is %s, in 32 steps", (shape, picture) => {
    const psg = new Psg();
    psg.setVolume(0, "envelope");
    psg.startEnvelope(shape, 300);
    const levels = Array.from({ length: 128 }, () => {
      const level = psg.level(0);
      psg.run(300);
      return level;
    });
    expect(levels).toEqual([...picture].flatMap((stroke) => RAMPS[stroke]));
  });

  function enveloped(shape, period, hz?) {
    const sound = new Sound();
    if (hz !== undefined) sound.tone(0, hz, 15);
    sound.envelope(shape, period, 0);
    return listen(sound, 20);
  }

  test.each([
    [8, 71, 110],
    [12, 71, 110],
    [10, 71, 55],
    [8, 781, 10],
  ])("alone, shape %i with period %i is a wave of %i Hz, with no offset", (shape, period, hz) => {
    const samples = enveloped(shape, period);
    // The tone is still mixed in, far above hearing, and lets half of the level through.
    expect(strengthAt(samples, hz) / strengthAt(enveloped(shape, period, 0), hz)).toBeCloseTo(0.5, 2);
    expect(strengthAt(samples, hz)).toBeGreaterThan(100 * strengthAt(samples, hz * 1.5));
    expect(Math.abs(mean(samples))).toBeLessThan(20);
  });

  test("under a tone, a fast envelope is heard at its own pitch too, and a slow one only shapes the tone", () => {
    expect(strengthAt(enveloped(8, 71, 2000), 110) / strengthAt(enveloped(8, 71), 110)).toBeCloseTo(1, 1);
    expect(strengthAt(enveloped(8, 1563, 2000), 5) / strengthAt(enveloped(8, 1563), 5)).toBeLessThan(0.01);
  });

  test("a ramp lasts 256 clocks for each unit of its period, and writing the shape starts it again", () => {
    const sound = new Sound();
    sound.tone(0, 2000, 0);
    sound.envelope(4, 1563, 0);
    const loudness = () => Array.from({ length: 6 }, () => rms(listen(sound, 1).subarray(60)));
    const first = loudness();
    expect(first.slice(0, 4)).toEqual(first.slice(0, 4).sort((a, b) => a - b));
    expect([first[3] > 2000, first[4], first[5]]).toEqual([true, 0, 0]);
    sound.writeRegister(13, 4);
    expect(loudness()[3]).toBeCloseTo(first[3], -1);
  });
});

describe("effects and music", () => {
  test("an effect plays its notes, rests and holds, and gives its channel back", () => {
    const sound = new Sound();
    const zap = score("A4 _ - A5");
    sound.tone(2, 1000, 15);
    sound.playEffect(() => zap);
    expect(tune(sound, 5)).toEqual([440, 440, 0, 880, 1000]);
  });

  test("music keeps its time under an effect, loops, and stops", () => {
    const sound = new Sound();
    const theme = score("A3 A4", { speed: 2, loops: true });
    const zap = score("A5 _ _");
    sound.playMusic(() => theme);
    sound.playEffect(() => zap);
    expect(tune(sound, 7)).toEqual([880, 880, 880, 440, 220, 220, 440]);
    sound.playMusic(null);
    expect(tune(sound, 1)).toEqual([0]);
  });

  test("a note struck twice is not a hold, and music that plays once ends", () => {
    const sound = new Sound();
    const theme = score("A4 A4 _", { speed: 2 });
    sound.playMusic(() => theme);
    const levels = Array.from({ length: 7 }, () => rms(listen(sound, 1).subarray(40)));
    expect(levels.map((level) => Math.round((4 * level) / levels[0]))).toEqual([4, 1, 4, 4, 4, 4, 0]);
  });

  test.each([{ volume: [15, 13, 11, 9] }, { decay: [2] }])("a note fades by %o", (options) => {
    const sound = new Sound();
    const ping = score("A4 _ _ _", options);
    sound.playEffect(() => ping);
    const [first, ...rest] = Array.from({ length: 4 }, () => rms(listen(sound, 1).subarray(40)));
    expect(rest.map((level) => Math.round(first / level))).toEqual([2, 4, 8]);
  });

  test("sharps and flats name the same notes", () => {
    expect(score("F#5 B#3")).toEqual(score("Gb5 C4"));
  });

  test.each([
    ["H4 is not a note", () => checkNote("H4")],
    ["lowest note is B0", () => checkNote("A0")],
    ["did you mean snare?", () => checkNote("snar")],
    ["within 48 semitones", () => checkNote("C4+60")],
    ["at most 16384 notes", () => score(`${"A4 ".repeat(16_384)}A4`)],
    ["channel must be a whole number from 0 to 2, not 3", () => new Sound().tone(3, 440, 15)],
  ])("refuses: %s", (message, act) => {
    expect(act).toThrow(message);
  });
});

test("a tick sounds the same whether those before it were heard, unheard or rewound", () => {
  const write = fc.tuple(fc.nat(13), fc.oneof(fc.nat(255), fc.nat(20)));
  fc.assert(
    fc.property(fc.array(fc.array(write, { minLength: 4 }), { minLength: 2, maxLength: 5 }), (ticks) => {
      const play = (sound, writes, heard) => {
        for (const [register, value] of writes) sound.writeRegister(register, value);
        return heard ? Buffer.from(listen(sound, 1).buffer).toString("hex") : sound.tick();
      };
      const [straight, muted] = [new Sound(), new Sound()];
      const expected = ticks.map((writes) => play(straight, writes, true)).at(-1);
      for (const writes of ticks.slice(0, -1)) play(muted, writes, false);
      const snapshot = new FieldsCopy(muted);
      for (const writes of ticks) play(muted, writes, true);
      snapshot.restore();
      expect(play(muted, ticks.at(-1), true)).toBe(expected);
    }),
    { seed: 4, numRuns: 40 },
  );
});
