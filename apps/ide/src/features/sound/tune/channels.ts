import { clamp } from "@amberdeck/runtime/kit";
import { filled, LOUDEST, layered, standing } from "@amberdeck/runtime/sound";
import type { LaneStroke } from "../Lane.tsx";
import {
  type Argument,
  changed,
  isComputed,
  isSame,
  lengthOf,
  type Pattern,
  type Settings,
  shortened,
  type Tune,
  UNNAMED,
} from "../source/model.ts";
import { type Instruments, inEffect } from "../voice/instruments.ts";
import { withPattern } from "./order.ts";

/** One channel of one pattern. */
export interface PatternChannel {
  readonly pattern: Pattern;
  readonly channel: number;
}

/** Where a channel's voice is written: once for the tune, or in one pattern. */
export type VoiceReach = "tune" | "pattern";

/** What is said of a line's sound, from the widest to the nearest: by the tune, by its voice, and by the pattern's. */
function layersOf(tune: Tune, { pattern, channel }: PatternChannel): Settings[] {
  return [tune.settings, tune.voices[channel], pattern.voices[channel]];
}

export function voiceOf(tune: Tune, line: PatternChannel, instruments: Instruments): Settings {
  return inEffect(layersOf(tune, line), instruments);
}

export function ownVoice(tune: Tune, { pattern, channel }: PatternChannel, reach: VoiceReach): Settings {
  return (reach === "tune" ? tune : pattern).voices[channel];
}

/** What would hold if a voice said nothing but its instrument. */
export function inheritedVoice(
  tune: Tune,
  line: PatternChannel,
  reach: VoiceReach,
  instruments: Instruments,
): Settings {
  const { instrument } = ownVoice(tune, line, reach);
  const wider = layersOf(tune, line).slice(0, reach === "tune" ? 1 : 2);
  return inEffect([...wider, changed({}, { instrument })], instruments);
}

/** What a pattern says for itself, or through an instrument of its own, so that the tune's voice is not heard in it. */
export function overridesOf({ pattern, channel }: PatternChannel, instruments: Instruments): Settings {
  return layered<Settings>([pattern.voices[channel]], (name) => instruments.get(name));
}

export function withVoice(tune: Tune, { pattern, channel }: PatternChannel, reach: VoiceReach, voice: Settings): Tune {
  if (reach === "pattern") {
    return withPattern(tune, pattern.name, (now) => ({ ...now, voices: now.voices.with(channel, voice) }));
  }
  const voiced = { ...tune, voices: tune.voices.with(channel, voice) };
  // Outside patterns, the deck refuses a voice that has no notes.
  return withPattern(voiced, UNNAMED, (now) =>
    now.channels[channel].length > 0
      ? now
      : { ...now, channels: now.channels.with(channel, filled([], lengthOf(now))) },
  );
}

/** The steps of a line that can be written: those of its pattern, unless it is shorter and repeats. */
export function spanOf(tune: Tune, line: PatternChannel): number {
  const repeats = layersOf(tune, line).some(({ repeat }) => repeat);
  return (repeats && line.pattern.channels[line.channel].length) || lengthOf(line.pattern) || 1;
}

export function resized(tune: Tune, pattern: Pattern, length: number): Tune {
  const channels = pattern.channels.map((words, channel) => {
    const fills =
      lengthOf(pattern) === 0 || (words.length > 0 && spanOf(tune, { pattern, channel }) === lengthOf(pattern));
    return fills ? filled(words, length) : words.slice(0, length);
  });
  return withPattern(tune, pattern.name, (now) => ({ ...now, channels }));
}

/** A list of amounts for each step of a line, with its repeats. */
export function amountsOf(tune: Tune, line: PatternChannel, head: string, instruments: Instruments): Argument[] {
  const [amounts = [], span] = [voiceOf(tune, line, instruments)[head], spanOf(tune, line)];
  return Array.from({ length: lengthOf(line.pattern) }, (_, step) => standing(amounts, step % span) ?? 0);
}

/** Lists for each step belong to a pattern, if there are any patterns. */
function withAmounts(
  tune: Tune,
  line: PatternChannel,
  head: string,
  amounts: Argument[],
  instruments: Instruments,
  reach: VoiceReach = line.pattern.name === UNNAMED ? "tune" : "pattern",
): Tune {
  const isInherited = isSame(shortened(amounts), inheritedVoice(tune, line, reach, instruments)[head]);
  const voice = changed(ownVoice(tune, line, reach), { [head]: isInherited ? undefined : shortened(amounts) });
  return withVoice(tune, line, reach, voice);
}

export function withVolumes(tune: Tune, line: PatternChannel, stroke: LaneStroke, instruments: Instruments): Tune {
  const volumes = amountsOf(tune, line, "volume", instruments).slice(0, spanOf(tune, line));
  for (const [step, volume] of stroke) volumes[step % volumes.length] = volume ?? 0;
  return withAmounts(tune, line, "volume", volumes, instruments);
}

/** The volumes that are heard in each pattern within reach, but for those that are computed. */
function volumesWithin(
  tune: Tune,
  { pattern: { name }, channel }: PatternChannel,
  reach: VoiceReach,
  instruments: Instruments,
): [PatternChannel, number[]][] {
  return tune.patterns.flatMap((pattern) => {
    const voice = voiceOf(tune, { pattern, channel }, instruments);
    const isLeft = (reach === "pattern" && pattern.name !== name) || isComputed(voice, "volume");
    return isLeft ? [] : [[{ pattern, channel }, (voice.volume ?? []).map(Number)]];
  });
}

/** The volume of a channel's loudest step, and whether all its steps have that. */
export interface Loudness {
  readonly loudest: number;
  readonly isEven: boolean;
}

export function loudnessOf(tune: Tune, line: PatternChannel, reach: VoiceReach, instruments: Instruments): Loudness {
  const all = new Set(volumesWithin(tune, line, reach, instruments).flatMap(([, volumes]) => volumes));
  return { loudest: Math.max(0, ...all), isEven: all.size <= 1 };
}

/**
 * Moves every volume of a channel alike, so that its loudest step has `volume`. A step that is silent stays so, and one
 * that is heard stays heard until the whole channel is silent.
 */
export function withLoudness(
  tune: Tune,
  line: PatternChannel,
  reach: VoiceReach,
  volume: number,
  instruments: Instruments,
): Tune {
  const { loudest } = loudnessOf(tune, line, reach, instruments);
  const move = (amount: Argument): number => {
    if (volume === 0 || loudest === 0) return volume;
    return amount === 0 ? 0 : clamp(Number(amount) + volume - loudest, 1, LOUDEST);
  };
  const wide = inEffect(layersOf(tune, line).slice(0, 2), instruments);
  let next =
    reach === "tune" && !isComputed(wide, "volume")
      ? withAmounts(tune, line, "volume", (wide.volume ?? []).map(move), instruments, "tune")
      : tune;
  for (const [each, volumes] of volumesWithin(tune, line, reach, instruments)) {
    const moved = shortened(volumes.map(move));
    if (!isSame(moved, voiceOf(next, each, instruments).volume))
      next = withAmounts(next, each, "volume", moved, instruments);
  }
  return next;
}

/** Writes out a line's repeats, with their volumes and noises, so that each can be changed alone. It sounds the same. */
export function unrolled(tune: Tune, line: PatternChannel, instruments: Instruments): Tune {
  const { name, channels } = line.pattern;
  const all = filled(channels[line.channel], lengthOf(line.pattern), true);
  let next = withPattern(tune, name, (now) => ({ ...now, channels: now.channels.with(line.channel, all) }));
  for (const head of ["volume", "noise"]) {
    const voice = voiceOf(tune, line, instruments);
    if (Number(voice[head]?.length) < 2) continue;
    const pattern = next.patterns.find((each) => each.name === name) ?? line.pattern;
    next = withAmounts(next, { ...line, pattern }, head, amountsOf(tune, line, head, instruments), instruments);
  }
  return next;
}
