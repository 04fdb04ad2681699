import { type ReactNode, useEffect, useRef } from "react";
import { useIsPlaying, usePlayhead } from "./playback/playing.ts";
import type { SoundName } from "./source/definitions.ts";

/** The step of a sound that is sounding, counted from `first`, while it is one of the `count` that start there. */
export function useStepPlaying(sound: SoundName, first: number, count: number): number | undefined {
  const isPlaying = useIsPlaying(sound);
  return usePlayhead(({ step = -1 }) =>
    isPlaying && step >= first && step < first + count ? step - first : undefined,
  );
}

interface PlayheadProps {
  sound: SoundName;
  /** The step of the sound that the first column shows. */
  first?: number;
  columns: number;
  onMove?(step: number, before: number): void;
}

/** Marks the column that is sounding. */
export function Playhead({ sound, first = 0, columns, onMove }: PlayheadProps): ReactNode {
  const step = useStepPlaying(sound, first, columns);
  const before = useRef(step);
  useEffect(() => {
    if (step !== undefined && before.current !== undefined && step !== before.current) onMove?.(step, before.current);
    before.current = step;
  });
  if (step === undefined) return null;
  return <div className="sound-playhead" style={{ left: `${(100 * step) / columns}%`, width: `${100 / columns}%` }} />;
}
