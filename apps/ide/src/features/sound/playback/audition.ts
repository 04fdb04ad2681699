import { create } from "zustand";

export interface Audition {
  /** Tells it from any other sound. */
  readonly key: string;
  readonly title: string;
  readonly stop: AbortController;
}

/** The sound that the IDE is playing apart from the game. There is one at a time. */
export const useAudition = create<{ now?: Audition }>(() => ({}));

export function isPlaying(key: string): boolean {
  return useAudition.getState().now?.key === key;
}

export function stopSound(): void {
  useAudition.getState().now?.stop.abort();
}

/** Takes the place of whatever is playing. Escape stops it wherever the focus is, and still does its usual work there. */
export function beginAudition(key: string, title: string): AbortController {
  stopSound();
  const stop = new AbortController();
  stop.signal.addEventListener("abort", () => useAudition.setState({ now: undefined }));
  addEventListener("keydown", (event) => event.key === "Escape" && stop.abort(), {
    capture: true,
    signal: stop.signal,
  });
  useAudition.setState({ now: { key, title, stop } });
  return stop;
}
