import { useEffect, useEffectEvent, useState } from "react";
import { WorkerLost } from "../workers/remote-worker.ts";
import type { RemoteDeck } from "./client.ts";
import { ask } from "./client.ts";
import { clock, useMachine } from "./store.ts";

const REFRESH_MS = 200;

/** A question may take this share of the worker's time at most. */
const MOST_SHARE = 0.1;

/**
 * The worker's answer to a question, kept fresh a few times a second while the deck moves and the panel is in sight.
 * It renders only when the answer differs. A new `key` asks at once.
 */
export function useAnswer<T>(
  question: (host: RemoteDeck) => Promise<T>,
  key: unknown = null,
  refreshMs = REFRESH_MS,
): T | undefined {
  const [answer, setAnswer] = useState<{ value: T; text: string }>();
  const askNow = useEffectEvent(question);
  const asked = JSON.stringify(key);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new key must ask again
  useEffect(() => {
    let alive = true;
    let stale = false;
    let resting = false;
    let last: string | undefined;
    const refresh = async (): Promise<void> => {
      stale = resting;
      if (resting || !alive) return;
      resting = true;
      let took = 0;
      try {
        const value = await ask(async (host) => {
          const start = performance.now();
          const given = alive ? await askNow(host) : undefined;
          took = performance.now() - start;
          return given as T;
        });
        const text = JSON.stringify(value);
        if (alive && text !== last) setAnswer((old) => (old?.text === text ? old : { value, text }));
        last = text;
      } catch (error) {
        if (!(error instanceof WorkerLost)) reportError(error);
      }
      setTimeout(
        () => {
          resting = false;
          if (stale) void refresh();
        },
        useMachine.getState().running ? Math.max(refreshMs, took / MOST_SHARE) : took,
      );
    };
    void refresh();
    const unsubscribe = clock.subscribe(refresh);
    return () => {
      alive = false;
      unsubscribe();
    };
  }, [asked]);

  return answer?.value;
}
