import { create } from "zustand";
import type { Clock } from "./protocol.ts";
import { clock, useMachine } from "./store.ts";

const SHORTEST_SPAN = 20;
const FIRST_SPAN = 600;

/** The stretch of ticks that the timeline and the cost graph show. */
export interface TickWindow {
  readonly from: number;
  readonly span: number;
}

/** Null shows the whole run. */
const zoom = create<{ span: number | null }>(() => ({ span: null }));

/** The whole run's span doubles when it is outgrown, so that marks stay put the rest of the time. A replay may be short. */
function wholeSpan(end: number): number {
  let span = useMachine.getState().replay === null ? FIRST_SPAN : SHORTEST_SPAN;
  while (span <= end) span *= 2;
  return span;
}

export const useTickWindow = create<TickWindow>(() => ({ from: 0, span: FIRST_SPAN }));

function follow({ tick, end }: Clock): void {
  const shown = useTickWindow.getState();
  const whole = wholeSpan(end);
  const span = Math.min(whole, zoom.getState().span ?? whole);
  if (span === shown.span && tick >= shown.from && tick < shown.from + span) return;
  useTickWindow.setState({ span, from: Math.max(0, Math.min(whole - span, tick - Math.floor(span / 2))) });
}

clock.subscribe(follow);
useMachine.subscribe(({ replay }, before) => replay !== before.replay && follow(clock.getState()));
follow(clock.getState());

/** Halves the span round the cursor, or doubles it for -1. */
export function zoomWindow(direction: 1 | -1): void {
  const span = Math.max(SHORTEST_SPAN, Math.round(useTickWindow.getState().span * (direction > 0 ? 0.5 : 2)));
  zoom.setState({ span: span < wholeSpan(clock.getState().end) ? span : null });
  follow(clock.getState());
}
