import type { Probe } from "@amberdeck/cart-lisp/language";
import { COLS, CONTENT_HEIGHT, CONTENT_TOP, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import type { Session } from "../session/index.ts";
import type { Timeline } from "../timeline/timeline.ts";
import { type ActiveCall, callsOf, type Debugger } from "./debugger.ts";
import { visitPoints } from "./points.ts";
import { sceneOrigin } from "./scene-origin.ts";

/** A mode surface keeps its cells, so the call may be many redraws back. */
const MOST_REDRAWS = 200;

export interface PixelOrigin {
  readonly tick: number;
  /** Innermost first. */
  readonly calls: readonly ActiveCall[];
  /** No verb covered the pixel, and these are the calls that bound the scene. */
  readonly isScene?: true;
}

/**
 * A place that verbs write to, with a bit that nothing reads and no verb sets. If the bit is gone after a verb, the
 * verb wrote there, even if it wrote what was there already.
 */
interface Spot {
  values(): Uint8Array | Uint16Array | Int32Array | null;
  readonly index: number;
  readonly bit: number;
  /** In a grid, zero is a place that nothing has written. */
  readonly inGrid: boolean;
}

function spotAt({ deck, display }: Session, x: number, y: number): Spot {
  const { top } = deck.router;
  if (top.def.kind !== "mode") {
    return { values: () => display.frame.pixels, index: y * SCREEN_WIDTH + x, bit: 1, inGrid: false };
  }
  const grid = (name: "cells" | "blocks", height: number, bit: number): Spot => ({
    values: () => deck.router.stack.find(({ def }) => def.name === top.def.name)?.view[name] ?? null,
    index: Math.floor((y - CONTENT_TOP) / height) * COLS + (x >> 3),
    bit,
    inGrid: true,
  });
  const block = grid("blocks", 4, 2);
  return block.values()?.[block.index] ? block : grid("cells", 8, 1 << 30);
}

/** The last call to write the spot in one run of `runTick`, before its point `until`. */
function lastWriter(session: Session, spot: Spot, runTick: () => void, until: number): ActiveCall[] | undefined {
  const { index, bit, inGrid } = spot;
  let calls: ActiveCall[] | undefined;
  const arm = (): boolean => {
    const values = spot.values();
    if (!values || values[index] & bit || (inGrid && values[index] === 0)) return false;
    values[index] |= bit;
    return true;
  };
  const onReturn = (probe: Probe): void => {
    if (arm()) calls = callsOf(probe.frames());
  };
  const visit = (point: { index: number }): boolean => {
    arm();
    return point.index === until;
  };
  visitPoints(session, runTick, visit, { onReturn });
  const values = spot.values();
  if (values) values[index] &= ~bit;
  return calls;
}

interface DebuggedRun {
  readonly timeline: Timeline;
  readonly debugger: Debugger;
}

/** The call that drew a pixel of the frame on show, if one of the cart's did. */
export function drawnBy(run: DebuggedRun, x: number, y: number): PixelOrigin | undefined {
  const { timeline } = run;
  const onContent = x >= 0 && x < SCREEN_WIDTH && y >= CONTENT_TOP && y < CONTENT_TOP + CONTENT_HEIGHT;
  if (!onContent || timeline.session.error) return undefined;
  const drawn = lastDrawing(run, x, y);
  if (drawn) return drawn;
  const bound = timeline.excursion(() => sceneOrigin(timeline, run.debugger.stop?.tick ?? timeline.cursor));
  return bound && { ...bound, isScene: true };
}

function lastDrawing(run: DebuggedRun, x: number, y: number): PixelOrigin | undefined {
  const { timeline } = run;
  const { session, tape, cursor } = timeline;
  const { stop } = run.debugger;
  const spot = spotAt(session, x, y);
  if (spot.inGrid && !spot.values()?.[spot.index]) return undefined;
  const drewInStop = stop !== null && session.deck.screen.redrawn;

  return timeline.excursion(() => {
    const inTick = (tick: number, runTick: () => void, until = -1): PixelOrigin | undefined => {
      const calls = lastWriter(session, spot, runTick, until);
      return calls && { tick, calls };
    };
    const held = stop ? inTick(stop.tick, () => timeline.trial(), stop.index) : undefined;
    if (held || (drewInStop && !spot.inGrid)) return held;
    for (let tick = cursor, redraws = 0; tick > timeline.first && redraws < MOST_REDRAWS; tick--) {
      if (tape.marksAt(tick).some(({ kind }) => kind === "edit")) {
        // An edit redraws outside any tick, and moves the lines of all code before it.
        timeline.seek(tick);
        const redrawn = inTick(tick, () => session.evaluate("nil"));
        if (redrawn || !spot.inGrid) return redrawn;
      }
      if (!tape.redrawn[tick]) continue;
      redraws++;
      timeline.seek(tick - 1);
      const origin = inTick(tick, () => timeline.trial());
      if (origin || !spot.inGrid) return origin;
    }
    return undefined;
  });
}
