import { type Score, Sound } from "@amberdeck/runtime/sound";
import { create } from "zustand";
import { currentProject, onProjectChange } from "../../../project/index.ts";
import { toastError } from "../../../widgets/index.ts";
import { findSound, keyOf, type SoundName } from "../source/definitions.ts";
import type { Settings } from "../source/model.ts";
import { printBlock } from "../source/print.ts";
import { beginAudition, isPlaying, stopSound, useAudition } from "./audition.ts";
import { scoreIn } from "./load.ts";
import { scoreOf } from "./scores.ts";
import { stream } from "./stream.ts";

/** How one tune is listened to. None of it is written in the source. */
export interface Mix {
  /** The key of the tune. */
  readonly key?: string;
  readonly muted: readonly number[];
  readonly solo?: number;
  /** The steps to go round, from the first up to the second. */
  readonly stretch?: readonly [number, number];
}

export const PLAIN_MIX: Mix = { muted: [] };

export const useMix = create(() => PLAIN_MIX);
/** The step of the audition that is sounding. */
export const usePlayhead = create<{ step?: number }>(() => ({}));

export function isHeard({ muted, solo }: Mix, channel: number): boolean {
  return solo === undefined ? !muted.includes(channel) : channel === solo;
}

function listenedTo(score: Score, mix: Mix): Score {
  const parts = score.parts.filter(({ channel }) => isHeard(mix, channel));
  const [loop, length] = mix.stretch ?? [];
  // An edit may reach the stretch before it reaches the score.
  if (length === undefined || length > score.length) return { ...score, parts };
  // A stretch sounds each time as it does when the tune first comes to it.
  return { ...score, parts: parts.map((part) => ({ ...part, loopedSteps: part.steps })), loop, length };
}

/** Plays a score that `find` gives anew in each tick, until it ends or `stop` is aborted. */
export function playScore(find: () => Score, stop: AbortController, from = 0): void {
  const chip = new Sound();
  chip.playMusic(find, { from });
  stop.signal.addEventListener("abort", () => usePlayhead.setState({ step: undefined }));
  stream(chip, stop, (step) => usePlayhead.getState().step !== step && usePlayhead.setState({ step }));
}

/** Plays a definition from a step. It follows the edits of its text, and keeps to its last good form through a mistake. */
export function playSound(sound: SoundName, from = 0): void {
  tried?.abort();
  const key = keyOf(sound);
  const stop = beginAudition(key, sound.name);
  const { id } = currentProject();
  let written: Score | undefined;
  let heard: Score;
  const remix = (): void => {
    const mix = useMix.getState();
    if (written) heard = mix.key === key ? listenedTo(written, mix) : written;
  };
  const follow = async (): Promise<void> => {
    const { id: openId, files } = currentProject();
    const definition = findSound(files, sound);
    if (openId !== id || !definition) return stop.abort();
    const score = await scoreOf(files, definition);
    if (stop.signal.aborted || (written && files !== currentProject().files)) return;
    const isFirst = !written;
    written = score;
    remix();
    if (isFirst) playScore(() => heard, stop, from);
  };
  const unsubscribes = [useMix.subscribe(remix), onProjectChange(() => follow().catch(() => {}))];
  for (const unsubscribe of unsubscribes) stop.signal.addEventListener("abort", unsubscribe);
  follow().catch((error) => {
    stop.abort();
    toastError(error);
  });
}

/** Plays all of a sound, whatever was muted or looped in the Sound panel. */
export function playWhole(sound: SoundName): void {
  useMix.setState(PLAIN_MIX, true);
  playSound(sound);
}

export function useIsPlaying(sound: SoundName): boolean {
  return useAudition(({ now }) => now?.key === keyOf(sound));
}

export function togglePlaying(sound: SoundName, from = 0): void {
  if (isPlaying(keyOf(sound))) stopSound();
  else playSound(sound, from);
}

let tried: AbortController | undefined;

/** Sounds a few notes at once, over whatever is playing. The voice must need nothing else: no instrument, no expression. */
export function tryNotes(notes: readonly string[], voice: Settings): void {
  tried?.abort();
  let score: Score;
  try {
    const lines = printBlock("defsfx", "tried", { ...voice, bpm: [150], notes });
    score = scoreIn(lines.join("\n"), { kind: "effect", name: "tried" });
  } catch {
    // The panel already says what is wrong with the voice.
    return;
  }
  const chip = new Sound();
  chip.playMusic(() => score);
  tried = new AbortController();
  stream(chip, tried);
}
