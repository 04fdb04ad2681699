import type { Probe } from "@amberdeck/cart-lisp/language";
import type { Timeline } from "../timeline/timeline.ts";
import { type ActiveCall, callsOf } from "./debugger.ts";
import { visitPoints } from "./points.ts";

/**
 * The call that bound the top surface's scene. It may be half an hour back, so its tick is found by halving. Moves the
 * timeline.
 */
export function sceneOrigin(timeline: Timeline, latest: number): { tick: number; calls: ActiveCall[] } | undefined {
  const { session } = timeline;
  const { scene, sceneSerial } = session.deck.router.top.view;
  if (!scene) return undefined;
  const isBound = (): boolean => session.deck.router.scenesSet >= sceneSerial;

  let [before, tick] = [timeline.first, latest];
  while (tick - before > 1) {
    const middle = Math.floor((before + tick) / 2);
    timeline.seek(middle);
    if (isBound()) tick = middle;
    else before = middle;
  }
  timeline.seek(before);
  let calls: ActiveCall[] | undefined;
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
