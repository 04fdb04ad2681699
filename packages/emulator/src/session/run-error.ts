import { fromText, type LispError, type Span } from "@amberdeck/cart-lisp/language";
import type { ErrorScreen } from "@amberdeck/runtime/display";
import { type Cart, type CartError, cartsOf, type FilePlace, MANIFEST, placeText } from "../cart/index.ts";

const LONGEST_MESSAGE = 4096;
const TRACE_ENDS = 20;
const OLD_CODE_HINT =
  "The game made this function before your edit, so it still runs the old text. Replay or restart to run the new text.";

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
  /** The used cart whose code it is in, by that cart's own name. */
  readonly cart?: string;
  /** It is in a function that the game made before an edit, so the text at its place is not what ran. */
  readonly isInOldCode?: true;
}

function placeOf({ file, line, column }: Span): FilePlace {
  return { file, line, column };
}

/** The used cart that a file is a source of, unless the main cart has it too. */
function usedCartWith(main: Cart, file: string | undefined): string | undefined {
  const owner = cartsOf(main).find(({ sources }) => sources.some(({ path }) => path === file));
  return owner === main ? undefined : owner?.name;
}

/** `within` is the cart that was running, or the name of loose text. An error in no form is placed at the start of the cart's last source, which is never an included one. */
export function runError(error: LispError, within: Cart | string): RunError {
  const span = error.span ?? error.trace.find((call) => call.span)?.span;
  const fallbackFile = typeof within === "string" ? within : (within.sources.at(-1)?.path ?? MANIFEST);
  const cart = typeof within === "string" ? undefined : usedCartWith(within, span?.file);
  const calls: CallPlace[] = error.trace.map(({ name, span }) => ({ name, ...(span && placeOf(span)) }));
  const skipped = calls.length - 2 * TRACE_ENDS;
  if (skipped > 1) calls.splice(TRACE_ENDS, skipped, { name: `... ${skipped} more calls` });
  return Object.freeze({
    message: error.message.slice(0, LONGEST_MESSAGE),
    ...(span ? placeOf(span) : { file: fallbackFile, line: 1, column: 1 }),
    endLine: span?.endLine ?? 1,
    endColumn: span?.endColumn ?? 1,
    trace: calls,
    hint: error.isInOldCode ? OLD_CODE_HINT : (error.hint ?? null),
    ...(error.isInOldCode && { isInOldCode: true as const }),
    ...(cart !== undefined && { cart }),
  });
}

/** For a host that shows a file that cannot be read just as it shows an error in the cart. */
export function runErrorOfFile({ message, file, line, column }: CartError): RunError {
  return { message, file, line, column, endLine: line, endColumn: column, trace: [], hint: null };
}

export function errorScreen(error: RunError): ErrorScreen {
  const { message, hint, trace } = error;
  return {
    message: fromText(hint ? `${message}\n${hint}` : message),
    place: fromText(error.cart ? `${placeText(error)}, in the cart ${error.cart}` : placeText(error)),
    trace: trace.map((call) => fromText(call.file ? `in ${call.name}, ${call.file}:${call.line}` : `in ${call.name}`)),
  };
}
