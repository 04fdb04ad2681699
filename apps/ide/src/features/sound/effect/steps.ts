import {
  EFFECT_VOICE,
  HIT,
  HOLD,
  impliedNotes,
  pitchName,
  REST,
  readPitched,
  standing,
} from "@amberdeck/runtime/sound";
import type { LaneStroke } from "../Lane.tsx";
import { type Argument, changed, isComputed, isSame, type Settings, shortened } from "../source/model.ts";
import { type Instruments, inEffect } from "../voice/instruments.ts";

export type LaneName = "pitch" | "volume" | "noise";

/** A note that is drawn where the effect has died away starts at this volume. */
const FRESH_VOLUME = 12;
const FAINT_VOLUME = 8;

/** An effect step by step. */
export interface EffectSteps {
  readonly words: readonly string[];
  /** The word that was struck and still sounds at each step: never a hold. */
  readonly struck: readonly string[];
  readonly volume: readonly Argument[];
  readonly noise: readonly Argument[];
}

export function effectVoice(settings: Settings, instruments: Instruments): Settings {
  return inEffect([{ ...EFFECT_VOICE }, settings], instruments);
}

export function stepsOf(settings: Settings, instruments: Instruments): EffectSteps {
  const words = (settings.notes ?? impliedNotes(settings)).map(String);
  const { volume = [], noise = [] } = effectVoice(settings, instruments);
  let last = REST;
  const struck = words.map((word) => {
    if (word !== HOLD) last = word;
    return last;
  });
  const each = (amounts: readonly Argument[]): Argument[] => words.map((_, step) => standing(amounts, step) ?? 0);
  return { words, struck, volume: each(volume), noise: each(noise) };
}

/** Writes only the lists that differ from what the settings already give. */
function withSteps(settings: Settings, instruments: Instruments, steps: Omit<EffectSteps, "struck">): Settings {
  let next = settings;
  const sounding = (): EffectSteps => stepsOf({ ...next, notes: steps.words }, instruments);
  for (const lane of ["volume", "noise"] as const) {
    if (isComputed(next, lane) || isSame(sounding()[lane], steps[lane])) continue;
    const amounts = shortened(steps[lane]);
    // A list is not cut back to less than its author wrote.
    next = changed(next, { [lane]: steps[lane].slice(0, Math.max(amounts.length, next[lane]?.length ?? 0)) });
  }
  return isSame(stepsOf(next, instruments).words, steps.words) ? next : changed(next, { notes: steps.words });
}

function resized<T>(items: readonly T[], length: number, filler: T): T[] {
  return Array.from({ length }, (_, step) => items[step] ?? filler);
}

/** New steps hold the last note. */
export function withLength(settings: Settings, instruments: Instruments, length: number): Settings {
  const { words } = stepsOf(settings, instruments);
  const cut = (lane: string): Settings =>
    isComputed(settings, lane) ? {} : { [lane]: settings[lane]?.slice(0, length) };
  return changed(settings, { ...cut("volume"), ...cut("noise"), notes: resized(words, length, HOLD) });
}

/** What is struck at a step after a stroke on a lane there. Noise with no pitch is a hit, and neither is a rest. */
function struckAfter(lane: LaneName, value: number | null, struck: string, hasNoise: boolean): string {
  if (lane === "pitch" && value !== null) return readPitched(struck)?.pitch === value ? struck : pitchName(value);
  if (lane === "pitch" || (lane === "noise" && (struck === REST || struck === HIT))) return hasNoise ? HIT : REST;
  return struck;
}

/** An effect after a stroke on one of its lanes. A stroke past its end makes it longer. */
export function drawn(settings: Settings, instruments: Instruments, lane: LaneName, stroke: LaneStroke): Settings {
  const had = stepsOf(settings, instruments).words;
  const marks = [...stroke].filter(([step, value]) => step < had.length || value);
  const length = Math.max(had.length, ...marks.map(([step]) => step + 1));
  const before = stepsOf({ ...settings, notes: resized(had, length, lane === "volume" ? HOLD : REST) }, instruments);
  const [struck, amounts] = [[...before.struck], { volume: [...before.volume], noise: [...before.noise] }];
  for (const [step, value] of marks) {
    if (lane !== "pitch") amounts[lane][step] = value ?? 0;
    struck[step] = struckAfter(lane, value, struck[step], amounts.noise[step] !== 0);
    const isNew = before.struck[step] === REST && struck[step] !== REST;
    if (isNew && Number(amounts.volume[step]) < FAINT_VOLUME) amounts.volume[step] = FRESH_VOLUME;
  }
  // A level line is one note that is held, since a note that is struck again dips.
  const words = before.words.map((word, step) => {
    const isChanged = struck[step] !== before.struck[step];
    if (!isChanged && (word !== HOLD || struck[step - 1] === before.struck[step - 1])) return word;
    return struck[step] !== REST && struck[step] === struck[step - 1] ? HOLD : struck[step];
  });
  return withSteps(settings, instruments, { words, ...amounts });
}
