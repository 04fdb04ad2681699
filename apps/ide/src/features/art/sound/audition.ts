import { create } from "zustand";
import type { ArtDefinition } from "../source/definitions.ts";

/** The sound that a button is playing. There is one at a time. */
export const useAudition = create<{ now?: { kind: string; name: string; file: string; stop: AbortController } }>(
  () => ({}),
);

export function isPlaying({ kind, name, file }: ArtDefinition): boolean {
  const { now } = useAudition.getState();
  return now?.kind === kind && now.name === name && now.file === file;
}

export function stopSound(): void {
  useAudition.getState().now?.stop.abort();
  useAudition.setState({ now: undefined });
}

/** Plays a `defsfx` or a `defmusic` as it is written now, or stops it if it is playing. */
export async function toggleSound(definition: ArtDefinition): Promise<void> {
  const wasPlaying = isPlaying(definition);
  stopSound();
  if (wasPlaying) return;
  const now = { kind: definition.kind, name: definition.name, file: definition.file, stop: new AbortController() };
  useAudition.setState({ now });
  try {
    const { playScore, scoreOf } = await import("./player.ts");
    await playScore(await scoreOf(definition), now.stop.signal);
  } finally {
    if (useAudition.getState().now === now) stopSound();
  }
}
