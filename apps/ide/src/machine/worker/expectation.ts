import { LispError, readSource, SymbolTable } from "@amberdeck/cart-lisp/language";
import type { Session } from "@amberdeck/emulator/session";

/** Why `(expect CODE)` could not be read, or would fail at this tick, if either is so. */
export function objectionTo(session: Session, code: string): string | undefined {
  try {
    const { length } = readSource("<check>", new TextEncoder().encode(code), new SymbolTable());
    if (length !== 1) return `An expect is one form, and this is ${length}. To check several things, write (and ...).`;
  } catch (error) {
    if (error instanceof LispError) return error.message;
    throw error;
  }
  const seen = session.peek(code, (value) => value !== null);
  if (seen.error) return seen.error.message;
  return seen.value ? undefined : "It is nil at this tick, so the replay would fail.";
}
