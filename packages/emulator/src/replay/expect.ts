import { fromText, Pair, preview, Reader, Sym, SymbolTable } from "@amberdeck/cart-lisp/language";
import type { Session } from "../session/index.ts";
import { Written } from "./written.ts";

const LONGEST_VALUE = 200;
/** Each is evaluated on a budget of its own. */
const MOST_SHOWN = 8;

/** The arguments of a call that are worth showing: those that are not constants. */
function argumentsOf(code: string): string[] {
  const source = fromText(code);
  const read = new Reader(source, new SymbolTable(), "").next();
  if (!read || !(read.form instanceof Pair)) return [];
  return new Written(read.form, read.span, source)
    .args("a call", 0, Infinity)
    .filter(({ value, head }) => value instanceof Sym || (value instanceof Pair && head !== "quote" && head !== "fn"))
    .slice(0, MOST_SHOWN)
    .map(({ text }) => text);
}

/** Whether `code` is true now. An error in it gives the message. */
export function holds(session: Session, code: string): boolean | string {
  const seen = session.peek(code, (value) => value !== null);
  return seen.error
    ? `${code} raised: ${seen.error.message}${seen.error.hint ? ` (${seen.error.hint})` : ""}`
    : seen.value;
}

/** The values of the arguments of `code`, for the end of a failure's message. */
export function evidence(session: Session, code: string): string {
  const values = argumentsOf(code).flatMap((argument) => {
    const seen = session.peek(argument, (value) => preview(value, LONGEST_VALUE));
    return seen.error ? [] : `${argument} is ${seen.value}`;
  });
  return values.length > 0 ? `: ${values.join(", ")}` : "";
}
