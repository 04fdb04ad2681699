import type { Hooks, Probe, Span } from "@amberdeck/cart-lisp/language";
import type { Session } from "../session/index.ts";

/** A moment just before a list form of the cart's source is evaluated. */
export interface PausePoint {
  /** Counts a tick's points from 0. A tick run again has the same ones, so tick and index name a moment for good. */
  index: number;
  span: Span;
  depth: number;
  /** It is the first form of its line in this call, or the first of a loop's new turn. */
  startsLine: boolean;
}

/** Gives true to end the run there, in mid-tick. The point is one object, which the next call writes over. */
export type Visitor = (point: PausePoint, probe: Probe) => boolean;

const HALT = new Error("the debugger stopped the tick");

/** Runs `work` under hooks. */
export function withHooks(session: Session, hooks: Hooks, work: () => void): void {
  const { probe } = session;
  probe.attach(hooks);
  try {
    work();
  } finally {
    probe.detach();
  }
}

/** Shows the visitor each point of the one tick that `runTick` runs. Gives whether the visitor ended it. */
export function visitPoints(session: Session, runTick: () => void, visit: Visitor, others: Hooks = {}): boolean {
  const lastAtDepth: (Span | undefined)[] = [];
  const point = { index: -1 } as PausePoint;
  const onStop = (probe: Probe): void => {
    const { span, depth } = probe;
    if (!span) return;
    const last = lastAtDepth[depth];
    if (lastAtDepth.length > depth + 1) lastAtDepth.length = depth + 1;
    lastAtDepth[depth] = span;
    point.index++;
    point.span = span;
    point.depth = depth;
    point.startsLine = !last || last.line !== span.line || last.start >= span.start || last.file !== span.file;
    if (visit(point, probe)) throw HALT;
  };
  try {
    withHooks(session, { ...others, onStop }, runTick);
    return false;
  } catch (thrown) {
    if (thrown !== HALT) throw thrown;
    return true;
  }
}
