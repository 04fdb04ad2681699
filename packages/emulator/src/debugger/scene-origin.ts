import type { Probe } from "@amberdeck/cart-lisp/language";
import type { Session } from "../session/index.ts";
import type { Timeline } from "../timeline/timeline.ts";
import { type Call, callsOf } from "./debugger.ts";
import { visitPoints } from "./points.ts";

/** Names, unlike the maps themselves, are the same when loading is run again. */
function sceneOf({ context: { deck } }: Session, surface: string): string | undefined {
  const scene = deck.router.stack.find(({ def }) => def.name === surface)?.view.scene;
  return [...deck.defs.map.names()].find((name) => deck.defs.map.find(name) === scene);
}

/**
 * A call that bound the top surface's scene. It may be half an hour back, so its tick is found by halving; of several
 * that bound this same map to this same surface, any one may be given. Moves the timeline.
 */
export function sceneOrigin(timeline: Timeline, latest: number): { tick: number; calls: Call[] } | undefined {
  const { session } = timeline;
  const surface = session.context.deck.router.top.def.name;
  const scene = sceneOf(session, surface);
  if (scene === undefined) return undefined;
  const isBound = (): boolean => sceneOf(session, surface) === scene;

  let [before, tick] = [timeline.first, latest];
  while (tick - before > 1) {
    const middle = Math.floor((before + tick) / 2);
    timeline.seek(middle);
    if (isBound()) tick = middle;
    else before = middle;
  }
  timeline.seek(before);
  let calls: Call[] | undefined;
  let wasBound = isBound();
  const onReturn = (probe: Probe): void => {
    const bound = isBound();
    if (bound && !wasBound) calls = callsOf(probe.frames());
    wasBound = bound;
  };
  visitPoints(
    session,
    () => timeline.trial(),
    () => false,
    { onReturn },
  );
  return calls && { tick, calls };
}
