import { fromBytes, LispError, type Probe } from "@amberdeck/cart-lisp/language";
import type { Session } from "../session/index.ts";
import type { Point } from "./points.ts";

export interface Breakpoint {
  readonly file: string;
  readonly line: number;
  /** Lisp, with the frame's variables in sight. It stops unless this gives nil. */
  readonly condition?: string;
}

/** `problem` is the error of a condition, which stops too, so that it is seen and mended. */
export type Hit = { readonly problem?: string };

/** A function written on one line is meant to stop when it is called, not when it is defined. */
function isDefinition({ cart }: Session, { span }: Point): boolean {
  const source = span.column === 1 ? cart.sources.find(({ path }) => path === span.file) : undefined;
  return source !== undefined && fromBytes(source.bytes.subarray(span.start, span.start + 4)) === "(def";
}

/** A condition may change the session, so the run that asks this must be thrown away. */
export function hitAt(
  breakpoints: readonly Breakpoint[],
  session: Session,
  point: Point,
  probe: Probe,
): Hit | undefined {
  if (!point.startsLine) return undefined;
  for (const { file, line, condition } of breakpoints) {
    if (line !== point.span.line || file !== point.span.file || isDefinition(session, point)) continue;
    try {
      if (!condition || probe.evaluate(condition) !== null) return {};
    } catch (error) {
      if (!(error instanceof LispError)) throw error;
      return { problem: `The condition ${condition} failed: ${error.message}` };
    }
  }
  return undefined;
}
