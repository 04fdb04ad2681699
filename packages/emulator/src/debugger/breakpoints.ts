import { fromBytes, LispError, type Probe } from "@amberdeck/cart-lisp/language";
import { type Cart, cartsOf } from "../cart/index.ts";
import type { PausePoint } from "./points.ts";

/** Conditions run outside the tick's budget, so one in a runaway loop needs a limit of its own. */
const MOST_TRIES = 50_000;

export interface Breakpoint {
  readonly file: string;
  readonly line: number;
  /** Lisp, with the frame's variables in sight. It stops unless this gives nil. */
  readonly condition?: string;
}

/** `problem` is the error of a condition, which stops too, so that it is seen and mended. */
type Hit = { readonly problem?: string };

/** A function written on one line is meant to stop when it is called, not when it is defined. */
function isDefinition(written: Cart, { span }: PausePoint): boolean {
  if (span.column !== 1) return false;
  const sources = cartsOf(written).flatMap(({ sources }) => sources);
  const source = sources.find(({ path }) => path === span.file);
  return source !== undefined && fromBytes(source.bytes.subarray(span.start, span.start + 4)) === "(def";
}

/** Tells which points are hits. `written` is the latest text, which is where even old code has its places. */
export function hitFinder(
  breakpoints: readonly Breakpoint[],
  written: Cart,
): (point: PausePoint, probe: Probe) => Hit | undefined {
  let tries = 0;
  return (point, probe) => {
    if (point.index === 0) tries = 0;
    if (!point.startsLine) return undefined;
    for (const { file, line, condition } of breakpoints) {
      if (line !== point.span.line || file !== point.span.file || isDefinition(written, point)) continue;
      if (!condition) return {};
      if (++tries > MOST_TRIES) return { problem: `The condition ${condition} was false 50,000 times in one tick` };
      try {
        if (probe.evaluate(condition) !== null) return {};
      } catch (error) {
        if (!(error instanceof LispError)) throw error;
        return { problem: `The condition ${condition} failed: ${error.message}` };
      }
    }
    return undefined;
  };
}
