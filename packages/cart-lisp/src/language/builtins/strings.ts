import { ascii, type ByteString, byteChar, detached, fromText, joinBytes } from "@amberdeck/runtime/text";
import { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import type { NativeRun } from "../procedures.ts";
import { scanNumber } from "../text/numbers.ts";
import { listOf, OBJECT_BYTES, PAIR_BYTES, type Value } from "../values.ts";
import { byteOf, integerOf, numberOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";

const strings = new Group("Strings");
const output = new Group("Output");

/** Copying or scanning a string costs a step for so many bytes. C counts none, so copying a short one is free. */
const FREE_BYTES = 1024;
const BYTES_PER_STEP = 32;
/** A search may compare every part of the needle at every place. */
const COMPARISONS_PER_STEP = 256;

/** Charges for a string of this length that is about to be made. */
export function reserveString(machine: Machine, length: number): void {
  machine.memory.allocate(OBJECT_BYTES + length);
  if (length > FREE_BYTES) machine.steps.charge((length - FREE_BYTES) / BYTES_PER_STEP);
}

/** The printed values one after another, with `separator` between them. */
export function concatenate(
  machine: Machine,
  values: readonly Value[],
  at: number,
  count: number,
  separator: ByteString = "",
): ByteString {
  const parts: ByteString[] = [];
  let length = 0;
  for (let i = 0; i < count; i++) {
    const part = machine.display(values[at + i]);
    length += part.length + separator.length;
    if (length > machine.memory.limit) throw machine.memory.exhausted();
    parts.push(part);
  }
  reserveString(machine, length);
  // Unlike +, this makes one flat string, which takes the host no more memory than it is charged.
  return joinBytes(parts, separator);
}

export function search(machine: Machine, text: ByteString, needle: ByteString): number {
  machine.steps.charge(
    text.length / BYTES_PER_STEP + (text.length * (needle.length >> 3)) / (COMPARISONS_PER_STEP >> 3),
  );
  return text.indexOf(needle);
}

export function splitAt(machine: Machine, text: ByteString, separator: string | undefined): Value {
  const parts: ByteString[] = [];
  for (let from = 0; from <= text.length; ) {
    const found = separator === undefined ? -1 : text.indexOf(separator, from);
    const to = found < 0 ? text.length : found;
    if (parts.push(detached(text, from, to)) > machine.memory.longestList) throw machine.memory.exhausted();
    from = to + 1;
  }
  machine.steps.charge(parts.length);
  reserveString(machine, text.length + parts.length * PAIR_BYTES);
  return listOf(parts);
}

/** A string can hold no zero byte, so that of 0 is empty. */
export function charToString(byte: Value): ByteString {
  const code = byteOf(byte, "char->string");
  return code === 0 ? "" : byteChar(code);
}

export function numberToString(machine: Machine, value: Value, radix: number): ByteString {
  const number = numberOf(value);
  if (radix < 2 || radix > 16) throw new LispError("number->string: radix must be 2..16");
  if (radix === 10) return machine.display(number);
  if (!Number.isInteger(number)) throw new LispError("number->string: expected an integer value for radix 2..16");
  if ((number | 0) === number) return fromText((number | 0).toString(radix));
  // Engines may differ on the digits of a large number, but not on those of a BigInt.
  const digits = BigInt(number).toString(radix);
  machine.steps.charge(digits.length);
  return fromText(digits);
}

function made(machine: Machine, text: ByteString): ByteString {
  machine.memory.allocate(OBJECT_BYTES + text.length);
  return text;
}

const append: NativeRun = (args, at, count, machine) => concatenate(machine, args, at, count);

export const STRINGS: readonly Builtin[] = [
  strings.host(["string-length s:string", "Its length in bytes.", '(string-length "é")', "2"], (m, s) =>
    Math.fround(m.display(s).length),
  ),
  strings.host(
    [
      "string-ref s:string i:integer",
      "The byte at i, counted from 0, or nil outside the string.",
      '(string-ref "AB" 1)',
      "66",
    ],
    (m, s, i) => {
      const text = m.display(s);
      const index = integerOf(i, "string-ref");
      return index >= 0 && index < text.length ? text.charCodeAt(index) : null;
    },
  ),
  strings.host(
    [
      "substring s:string from:integer to:integer",
      "The bytes from one index up to another, both kept inside the string.",
      '(substring "deckline" 0 4)',
      '"deck"',
    ],
    (m, s, from, to) => {
      const text = m.display(s);
      const start = Math.max(0, integerOf(from, "substring"));
      const end = Math.max(start, Math.min(text.length, integerOf(to, "substring")));
      reserveString(m, end - start);
      return detached(text, start, end);
    },
  ),
  strings.variadic(
    "cfunc",
    [
      "string-append parts...",
      "Joins its arguments, printing any that is no string.",
      '(string-append "hp " 3)',
      '"hp 3"',
    ],
    0,
    append,
  ),
  strings.variadic("cfunc", ["str parts...", "The same as string-append.", "(str 3 '/ 4)", '"3/4"'], 0, append),
  strings.host(
    [
      "string-search s:string needle:string",
      "Where the needle first comes, or nil.",
      '(string-search "deckline" "line")',
      "4",
    ],
    (m, s, needle) => {
      const index = search(m, m.display(s), m.display(needle));
      return index < 0 ? null : Math.fround(index);
    },
  ),
  strings.host(
    ["string-split s:string byte:integer", "The parts between each such byte.", '(string-split "a b" 32)', '("a" "b")'],
    (m, s, byte) => splitAt(m, m.display(s), byteChar(byteOf(byte, "string-split"))),
  ),
  strings.host(["char->string byte:integer", "A string of one byte.", "(char->string 65)", '"A"'], (m, byte) =>
    made(m, charToString(byte)),
  ),
  strings.host(
    [
      "number->string n:number [radix:integer]",
      "A number as text. A radix other than 10, from 2 to 16, needs a whole number.",
      "(number->string 255 16)",
      '"ff"',
    ],
    (m, n, radix) => made(m, numberToString(m, n, radix == null ? 10 : integerOf(radix, "number->string"))),
  ),
  strings.host(
    ["string->number s:string", "The number that a string begins with, or nil.", '(string->number "12px")', "12"],
    (m, s) => {
      const text = m.display(s);
      m.steps.charge(2 + (text.length >> 3));
      return scanNumber(text.replace(/^[ \t-\r]+/, ""))?.value ?? null;
    },
  ),
  strings.host(["symbol->string name:symbol", "A symbol's name.", "(symbol->string 'key)", '"key"'], (m, name) =>
    made(m, m.display(name)),
  ),
  strings.host(["string->symbol s:string", "The symbol with that name.", '(string->symbol "key")', "key"], (m, s) =>
    m.intern(m.display(s)),
  ),
  strings.host(
    ["repr value", "A value as text, with strings in quotes.", '(string-length (repr "ab"))', "4"],
    (m, value) => m.repr(value),
  ),

  output.variadic(
    "cfunc",
    [
      "princ values...",
      "Writes the values with nothing between them, and no newline. Gives nil.",
      '(princ "hp " 3)',
      "nil",
    ],
    0,
    (args, at, count, m) => {
      for (let i = 0; i < count; i++) m.write(m.display(args[at + i]));
      return null;
    },
  ),
  output.host(["newline", "Writes a newline. Gives nil.", "(newline)", "nil"], (m) => {
    m.write(ascii("\n"));
    return null;
  }),
];
