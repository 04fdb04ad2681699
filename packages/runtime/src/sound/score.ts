import { DeckFault } from "../fault/index.ts";
import { compileLine, type SoundingLine, type SoundingStep, type WrittenStep } from "./line.ts";
import { HIT, HOLD, REST } from "./notes.ts";
import { CHANNELS, LOUDEST } from "./psg.ts";
import { type StepTiming, type Tempo, timingOf } from "./timing.ts";
import { type InstrumentFinder, layered, PLAIN_VOICE, timbreOf, type Voice } from "./voice.ts";

export const MOST_STEPS = 16_384;
export const EFFECT_CHANNEL = 2;
export const EFFECT_SPEED = 1;
export const MUSIC_SPEED = 4;
export const EFFECT_VOICE: Voice = { volume: [LOUDEST] };

const STEP_BYTES = 16;

/** A channel's notes, with its voices from the widest to the nearest. */
interface LineSource {
  readonly notes: readonly string[];
  readonly voices: readonly Voice[];
}

export interface PatternSource {
  readonly tempo: Tempo;
  /** By channel. The pattern lasts as long as the longest. */
  readonly lines: readonly (LineSource | undefined)[];
}

/** An effect or a tune, with every note and amount already checked. */
export interface ScoreSource {
  /** In the order in which they are played. */
  readonly patterns: readonly PatternSource[];
  /** The place in that order to go back to at the end, if it loops. */
  readonly loop?: number;
  /** An effect that takes an idle channel before its own. */
  readonly seeksIdle?: boolean;
}

interface ScorePart extends SoundingLine {
  readonly channel: number;
}

/** An effect or a tune, ready to play. It is plain data, so a worker can send it. */
export interface Score {
  /** How many steps it has, and the one to go back to after the last, if it loops. */
  readonly length: number;
  readonly loop: number | undefined;
  /** How long it takes to play through once, with a fraction. */
  readonly ticks: number;
  /** One for each step. */
  readonly timings: readonly StepTiming[];
  readonly parts: readonly ScorePart[];
  readonly seeksIdle: boolean;
  readonly modelBytes: number;
}

/** The amount for a step, in a list whose last number stands. */
export function standing<T>(amounts: readonly T[], step: number): T {
  return amounts[Math.min(step, amounts.length - 1)];
}

/** The notes of an effect that writes none: with noise, it is one hit that lasts a step for each amount. */
export function impliedNotes({
  volume = [],
  noise,
}: Partial<Record<"volume" | "noise", readonly unknown[]>>): string[] {
  return Array.from({ length: noise ? Math.max(volume.length, noise.length) : 0 }, (_, step) => (step ? HOLD : HIT));
}

/** A channel's words for `length` steps. When they run out it rests, or if it `repeats` it starts again. */
export function filled(words: readonly string[], length: number, repeats = false): string[] {
  // The holds that a repeating line starts with do not hold its own last note.
  const firstStruck = words.findIndex((word) => word !== HOLD);
  return Array.from({ length }, (_, step) => {
    if (step < words.length) return words[step];
    return repeats && step % words.length >= firstStruck ? words[step % words.length] : REST;
  });
}

function lengthOf({ lines }: PatternSource): number {
  return Math.max(0, ...lines.map((line) => line?.notes.length ?? 0));
}

function stepsIn(patterns: readonly PatternSource[]): number {
  return patterns.reduce((sum, pattern) => sum + lengthOf(pattern), 0);
}

function channelsOf({ patterns }: ScoreSource): number[] {
  return CHANNELS.filter((channel) => patterns.some(({ lines }) => lines[channel]));
}

/** How many steps compiling makes, in all channels together. It refuses a score that is empty or too long. */
export function measureScore(source: ScoreSource): number {
  const length = stepsIn(source.patterns);
  if (length === 0) throw new DeckFault("there are no notes to play");
  if (length > MOST_STEPS) throw new DeckFault(`a channel holds at most ${MOST_STEPS} notes`);
  return length * channelsOf(source).length;
}

function cellsOf(pattern: PatternSource, channel: number, find: InstrumentFinder): WrittenStep[] {
  const { notes = [], voices = [] } = pattern.lines[channel] ?? {};
  const voice = { ...PLAIN_VOICE, ...layered<Voice>(voices, find) };
  const timbre = timbreOf(voice, "speed" in pattern.tempo);
  const { ticks } = timingOf(pattern.tempo, false);
  const repeats = voice.repeat !== undefined && notes.length > 0;
  return filled(notes, lengthOf(pattern), repeats).map((word, step) => {
    const at = repeats ? step % notes.length : step;
    return { word, volume: standing(voice.volume, at), noise: standing(voice.noise, at), timbre, ticks };
  });
}

function movesWithinTicks({ strike: { bends, isDrum, timbre } }: SoundingStep): boolean {
  return bends || isDrum || timbre.attack > 0 || timbre.envelope !== "off";
}

export function compileScore(source: ScoreSource, find: InstrumentFinder): Score {
  const { patterns, seeksIdle = false } = source;
  const loop = source.loop === undefined ? undefined : stepsIn(patterns.slice(0, source.loop));
  const modelBytes = measureScore(source) * STEP_BYTES;
  const parts = channelsOf(source).map((channel) => ({
    channel,
    ...compileLine(
      patterns.flatMap((pattern) => cellsOf(pattern, channel, find)),
      loop,
    ),
  }));
  const moves = parts.some(({ steps, loopedSteps }) =>
    [steps, loopedSteps].some((each) => each.some(movesWithinTicks)),
  );
  const timings = patterns.flatMap((pattern) =>
    new Array<StepTiming>(lengthOf(pattern)).fill(timingOf(pattern.tempo, moves)),
  );
  return Object.freeze({
    length: timings.length,
    loop,
    ticks: timings.reduce((sum, { ticks }) => sum + ticks, 0),
    timings,
    parts,
    seeksIdle,
    modelBytes,
  });
}
