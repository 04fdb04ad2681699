import { clamp } from "@amberdeck/runtime/kit";
import {
  HIGHEST_BPM,
  HIGHEST_PITCH,
  HIT,
  HOLD,
  LONGEST_NOISE_PERIOD,
  LOUDEST,
  LOWEST_BPM,
  LOWEST_PITCH,
  pitchName,
  readPitched,
  writePitched,
} from "@amberdeck/runtime/sound";
import { changed, type Settings, shortened } from "../source/model.ts";

/** Gives a number from 0 up to 1, as `Math.random` does. */
type Random = () => number;

/** Each is given how far through the effect a step is, from 0 to 1, and the step. */
type Curve = (along: number, step: number) => number;

interface Shape {
  readonly length: number;
  /** Without it, the effect is noise alone. */
  readonly pitch?: Curve;
  readonly volume: Curve;
  readonly noise?: Curve;
}

function between(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

function oneOf<T>(random: Random, items: readonly T[]): T {
  return items[between(random, 0, items.length - 1)];
}

/** From `peak` to nearly nothing. A higher `hold` stays loud for longer. */
function fading(peak: number, hold: number): Curve {
  return (along) => peak - (peak - 3) * along ** hold;
}

function effect(settings: Settings, { length, pitch, volume, noise }: Shape): Settings {
  const sample = (curve: Curve, low: number, high: number): number[] =>
    Array.from({ length }, (_, step) => clamp(Math.round(curve(step / (length - 1), step)), low, high));
  const words = pitch
    ? sample(pitch, LOWEST_PITCH, HIGHEST_PITCH).map((each) => pitchName(each))
    : new Array(length).fill(HIT);
  return changed(settings, {
    notes: words.map((word, step) => (word === words[step - 1] ? HOLD : word)),
    volume: shortened(sample(volume, 0, LOUDEST)),
    noise: noise && shortened(sample(noise, 0, LONGEST_NOISE_PERIOD)),
  });
}

/** Each gives another effect of its kind every time. */
export const PRESETS = {
  Coin(random: Random): Settings {
    const [first, leap, at] = [between(random, 79, 88), oneOf(random, [5, 7, 12]), between(random, 2, 3)];
    const pitch: Curve = (_, step) => (step < at ? first : first + leap);
    return effect({ bpm: [600] }, { length: between(random, 10, 14), pitch, volume: fading(14, 1.8) });
  },
  Jump(random: Random): Settings {
    const [from, rise] = [between(random, 52, 66), between(random, 12, 22)];
    const pitch: Curve = (along) => from + rise * along ** 0.8;
    return effect({ bpm: [600], slide: [1] }, { length: between(random, 7, 11), pitch, volume: fading(14, 2.5) });
  },
  Hit(random: Random): Settings {
    const [from, fall, grit] = [between(random, 55, 72), between(random, 18, 30), between(random, 4, 16)];
    const [pitch, noise]: Curve[] = [(along) => from - fall * along, (along) => grit + 12 * along];
    return effect({ bpm: [750], slide: [1] }, { length: between(random, 6, 9), pitch, noise, volume: fading(15, 1.6) });
  },
  Explosion(random: Random): Settings {
    const grit = between(random, 8, 20);
    const noise: Curve = (along) => grit + (LONGEST_NOISE_PERIOD - grit) * along ** 0.6 + between(random, -3, 3);
    return effect(
      { bpm: [oneOf(random, [240, 300, 360])] },
      { length: between(random, 12, 16), noise, volume: fading(15, 1.5) },
    );
  },
  Blip(random: Random): Settings {
    const [first, turn] = [between(random, 69, 88), oneOf(random, [0, 0, 5, 7, -5])];
    const pitch: Curve = (_, step) => (step === 0 ? first : first + turn);
    return effect({ bpm: [750] }, { length: between(random, 3, 5), pitch, volume: fading(13, 3) });
  },
  "Power-up"(random: Random): Settings {
    const [root, climb] = [between(random, 57, 67), oneOf(random, [2, 4, 5])];
    const chord = oneOf(random, [
      [0, 4, 7, 12],
      [0, 5, 7, 12],
      [0, 7, 12],
    ]);
    const pitch: Curve = (_, step) => root + chord[step % chord.length] + climb * Math.floor(step / chord.length);
    return effect(
      { bpm: [oneOf(random, [400, 480, 600])] },
      { length: chord.length * 4, pitch, volume: fading(14, 5) },
    );
  },
} as const;

/** An effect of no particular kind. */
export function randomEffect(random: Random): Settings {
  const [from, travel, swing] = [between(random, 52, 90), between(random, -24, 24), oneOf(random, [0, 0, 3, 7, 12])];
  const [period, grit, gritTravel] = [between(random, 2, 6), between(random, 1, 31), between(random, -20, 20)];
  const pitch: Curve = (along, step) => from + travel * along + (swing * (step % period)) / (period - 1);
  const noise: Curve = (along) => Math.max(1, grit + gritTravel * along);
  const sources = oneOf(random, [{ pitch }, { pitch }, { pitch }, { pitch, noise }, { noise }]);
  const settings = {
    bpm: [oneOf(random, [300, 400, 600, 750])],
    slide: random() < 0.5 ? [1] : undefined,
    vibrato: random() < 0.25 ? [between(random, 8, 18), between(random, 1, 3)] : undefined,
  };
  return effect(settings, {
    length: between(random, 6, 16),
    ...sources,
    volume: fading(between(random, 13, 15), 1 + 3 * random()),
  });
}

/** The same effect, a little different. None of its amounts may be computed. */
export function mutated(settings: Settings, random: Random): Settings {
  const [shift, tilt] = [oneOf(random, [-2, -1, 1, 2]), between(random, -3, 3)];
  const notes = settings.notes?.map((word, step, all) => {
    const note = readPitched(String(word));
    if (!note) return word;
    const pitch = clamp(note.pitch + shift + Math.round((tilt * step) / all.length), LOWEST_PITCH, HIGHEST_PITCH);
    return writePitched({ ...note, pitch });
  });
  const nudged = (head: string, by: () => number, high: number): Settings => ({
    [head]: settings[head]?.map((amount) => amount && clamp(Number(amount) + by(), 1, high)),
  });
  return changed(settings, {
    notes,
    ...nudged("volume", () => oneOf(random, [-1, 0, 0, 0, 1]), LOUDEST),
    ...nudged("noise", () => shift + between(random, -1, 1), LONGEST_NOISE_PERIOD),
    bpm: settings.bpm?.map((bpm) => clamp(Math.round(Number(bpm) * (0.9 + 0.2 * random())), LOWEST_BPM, HIGHEST_BPM)),
  });
}

/** Puts a new sound into an effect, which keeps the channel that it asks for. */
export function replaced({ channel, idle }: Settings, sound: Settings): Settings {
  return changed(sound, { channel, idle });
}
