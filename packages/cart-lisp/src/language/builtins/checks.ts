import { LispError } from "../errors.ts";
import { kernelTypeOf, Pair, Sym, type Value } from "../values.ts";

export const TOO_FEW_ARGUMENTS = "too few arguments";

export function tooFewArguments(): LispError {
  return new LispError(TOO_FEW_ARGUMENTS);
}

export function wrongType(expected: string, value: Value, hint?: string): LispError {
  return new LispError(`expected ${expected}, got ${kernelTypeOf(value)}`, { hint });
}

export function numberOf(value: Value): number {
  if (typeof value === "number") return value;
  throw wrongType("number", value, typeof value === "string" ? "string->number reads a number from text." : undefined);
}

export function symbolOf(value: Value): Sym {
  if (value instanceof Sym) return value;
  throw wrongType("symbol", value);
}

export function pairOf(value: Value): Pair {
  if (value instanceof Pair) return value;
  throw wrongType(
    "pair",
    value,
    typeof value === "string" ? "A string is no list: see string-length and string-ref." : undefined,
  );
}

// Only pairs have these fields, and the engine reads one far faster than it answers instanceof.
export function carOf(value: Value): Value {
  const car = value === null ? null : (value as Partial<Pair>).car;
  return car === undefined ? pairOf(value).car : car;
}

export function cdrOf(value: Value): Value {
  const cdr = value === null ? null : (value as Partial<Pair>).cdr;
  return cdr === undefined ? pairOf(value).cdr : cdr;
}

/** A whole number that fits 32 signed bits. `who` is the built-in that asks. */
export function integerOf(value: Value, who: string): number {
  const integer = numberOf(value) | 0;
  if (integer === value) return integer;
  throw new LispError(`${who}: expected an integer`, {
    hint: "It must be a whole number that fits 32 bits: see floor.",
  });
}

export function byteOf(value: Value, who: string): number {
  const byte = integerOf(value, who);
  if (byte >= 0 && byte <= 255) return byte;
  throw new LispError(`${who}: expected byte 0..255`);
}
