import { fromText, type LispError, type Span } from "@amberdeck/cart-lisp/language";
import type { ErrorScreen } from "@amberdeck/runtime/display";
import { type FilePlace, placeText } from "../cart/index.ts";

const LONGEST_MESSAGE = 4096;
const TRACE_ENDS = 20;

export interface CallPlace extends Partial<FilePlace> {
  readonly name: string;
}

/** An error in a cart, as plain data. */
export interface RunError extends FilePlace {
  readonly message: string;
  readonly endLine: number;
  readonly endColumn: number;
  /** Innermost first. Of a very long one, the middle is left out, and an entry without a place says so. */
  readonly trace: readonly CallPlace[];
  readonly hint: string | null;
}

function placeOf({ file, line, column }: Span): FilePlace {
  return { file, line, column };
}

/** An error that belongs to no form is placed at the start of `fallbackFile`. */
export function runError(error: LispError, fallbackFile: string): RunError {
  const span = error.span ?? error.trace.find((call) => call.span)?.span;
  const calls: CallPlace[] = error.trace.map(({ name, span }) => ({ name, ...(span && placeOf(span)) }));
  const skipped = calls.length - 2 * TRACE_ENDS;
  if (skipped > 1) calls.splice(TRACE_ENDS, skipped, { name: `... ${skipped} more calls` });
  return Object.freeze({
    message: error.message.slice(0, LONGEST_MESSAGE),
    ...(span ? placeOf(span) : { file: fallbackFile, line: 1, column: 1 }),
    endLine: span?.endLine ?? 1,
    endColumn: span?.endColumn ?? 1,
    trace: calls,
    hint: error.hint ?? null,
  });
}

export function errorScreen(error: RunError): ErrorScreen {
  const { message, hint, trace } = error;
  return {
    message: fromText(hint ? `${message}\n${hint}` : message),
    place: fromText(placeText(error)),
    trace: trace.map((call) => fromText(call.file ? `in ${call.name}, ${call.file}:${call.line}` : `in ${call.name}`)),
  };
}
