import { SAMPLE_RATE, SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { expect, test } from "vitest";
import { play } from "../testing/play.ts";

const NOISE = "noise";

/** What each tick holds: a pitch to the nearest 20 Hz, 0 for silence, or noise. */
function tune(source, ticks) {
  const session = play(source);
  expect(session.error).toBeNull();
  const samples = new Int16Array(SAMPLES_PER_TICK);
  return Array.from({ length: ticks }, () => {
    session.tick([], samples);
    const rises = [...samples.keys()].filter((i) => i > 40 && samples[i - 1] < 0 && samples[i] >= 0);
    const waves = rises.slice(1).map((at, i) => at - rises[i]);
    if (waves.length === 0) return 0;
    if (Math.max(...waves) - Math.min(...waves) > 2) return NOISE;
    return Math.round((waves.length * SAMPLE_RATE) / (rises.at(-1) - rises[0]) / 20) * 20;
  });
}

test.each([
  ["a tone lasts until it is silenced", "(psg-tone 1 440 12.5) (after 3 psg-silence)", [440, 440, 0]],
  ["noise can be given a channel", "(psg-tone 0 0 15) (psg-noise 20 0) (after 2 (fn () (psg-noise 0 0)))", [NOISE, 0]],
  ["an envelope can be given a channel", "(psg-tone 0 440 15) (psg-envelope 0 300 0)", [expect.anything(), 0]],
  ["an effect plays once", "(defsfx zap (speed 2) (notes A4 - A5)) (sfx 'zap)", [440, 440, 0, 0, 880, 880, 0]],
  [
    "an effect of noise alone has a note for each volume",
    "(defsfx boom (volume 15 9) (noise 20)) (sfx 'boom)",
    [NOISE, NOISE, 0],
  ],
  [
    "an effect borrows the channel it names",
    "(defsfx zap (channel 0) (notes A5)) (psg-tone 0 440 15) (sfx 'zap)",
    [880, 440],
  ],
  [
    "amounts are evaluated",
    "(let slow 2) (defsfx zap (speed slow) (volume (+ 5 5) 0) (notes A4 A4)) (sfx 'zap)",
    [440, 440, 0],
  ],
  [
    "a channel's clauses join, and music loops",
    "(defmusic m (speed 1) (channel 0 A3) (channel 0 A4 -)) (music 'm)",
    [220, 440, 0, 220],
  ],
  ["music can play once", "(defmusic m (speed 1) (once) (channel 0 A3)) (music 'm)", [220, 0]],
  ["nil stops the music", "(defmusic m (channel 0 A3)) (music 'm) (after 2 (fn () (music nil)))", [220, 0]],
  ["a short channel rests", "(defmusic m (speed 1) (channel 0 A4) (channel 1 - - -)) (music 'm)", [440, 0, 0, 440]],
  [
    "a voice can repeat, with volumes of its own",
    "(defmusic m (speed 1) (channel 0 A4 A4) (channel 1 - - - - -) (voice 0 (volume 9 0) (repeat))) (music 'm)",
    [440, 0, 440, 0, 440],
  ],
])("%s", (_, source, heard) => {
  expect(tune(source, heard.length)).toEqual(heard);
});

test.each([
  ["(defsfx zap\n(notes C4 H2))", 2, "H2 is not a note"],
  ["(defsfx zap\n(volume 16) (notes C4))", 2, "from 0 to 15, got 16"],
  ["(defsfx zap (speed 2))", 1, "defsfx zap: there are no notes to play"],
  ["(defmusic m (channel 0 C4)\n(voice 1 (decay 1)))", 2, "channel 1 has a voice and no notes"],
  ["(defsfx zap (notes C4))\n(sfx 'zpa)", 2, "no sound effect is named zpa; did you mean zap?"],
  ["(psg-tone 3 440 15)", 1, "psg-tone: channel must be a whole number from 0 to 2"],
])("%j is an error at line %i", (source, line, message) => {
  expect(play(source).error).toMatchObject({ line, message: expect.stringContaining(message) });
});
