import { appendBytes, ascii, type ByteString, flattened, sliceBytes } from "@amberdeck/runtime/text";
import { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import type { NativeRun } from "../procedures.ts";
import type { Value } from "../values.ts";
import { numberOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";
import { itemsOf } from "./lists.ts";
import { charToString, concatenate, numberToString, reserveString, search, splitAt } from "./strings.ts";

const text = new Group("Strings");
const chars = new Group("Characters");

const REPEAT_STEPS = 13;
const REPEAT_STEPS_EACH = 16;
const PAD_STEPS = 38 + REPEAT_STEPS;
const FORMAT_STEPS_EACH = 30;
/** What a directive takes beyond its two bytes as plain text. A % that ends the text has no letter, and one byte. */
function directiveSteps(letter: string): number {
  switch (letter) {
    case "d":
      return 2;
    case "s":
      return 24;
    case "u":
      return 8;
    case "x":
      return 15;
    case "c":
      return 20;
    case "%":
      return 23;
    case "":
      return 59;
    default:
      return 28;
  }
}

function directive(machine: Machine, letter: string, value: Value): ByteString | undefined {
  switch (letter) {
    case "d":
    case "u":
      return numberToString(machine, value, 10);
    case "x":
      return numberToString(machine, value, 16);
    case "c":
      return charToString(value);
    case "s":
      return machine.display(value);
    default:
      return undefined;
  }
}

const format: NativeRun = (args, at, count, machine) => {
  const template = machine.display(count > 0 ? args[at] : null);
  machine.steps.take(FORMAT_STEPS_EACH * template.length);
  let made: ByteString = "";
  let used = 1;
  let from = 0;
  for (let mark = template.indexOf("%"); mark >= 0; mark = template.indexOf("%", mark + 2)) {
    const letter = template.charAt(mark + 1);
    machine.steps.take(directiveSteps(letter));
    const filled = letter === "%" ? ascii("%") : directive(machine, letter, used < count ? args[at + used] : null);
    if (filled === undefined) continue;
    if (letter !== "%") used++;
    machine.steps.charge(filled.length >> 5);
    made = appendBytes(appendBytes(made, sliceBytes(template, from, mark)), filled);
    if (made.length > machine.memory.limit) throw machine.memory.exhausted();
    from = mark + 2;
  }
  made = appendBytes(made, sliceBytes(template, from));
  reserveString(machine, made.length);
  return flattened(made);
};

/** The first byte of each run of 26 letters, and of the ten digits. */
const CAPITALS = 65;
const SMALL_LETTERS = 97;
const DIGITS = 48;
const LETTERS = 26;

/** What it takes to change the case of a byte, where the letters that change begin at `first`. */
function recaseSteps(code: number, first: number): number {
  if (!(code >= first)) return 9;
  return code <= first + LETTERS - 1 ? 16 : 13;
}

function recase(
  machine: Machine,
  value: Value,
  first: number,
  letters: RegExp,
  change: (run: string) => string,
): ByteString {
  const before = machine.display(value);
  let steps = 23 * before.length;
  let bits = 0;
  for (let i = 0; i < before.length; i++) {
    const code = before.charCodeAt(i);
    steps += recaseSteps(code, first);
    bits |= code;
  }
  machine.steps.take(steps);
  reserveString(machine, before.length);
  // The engine would also change the case of bytes above ASCII, as if they were Latin-1.
  return (bits >= 0x80 ? before.replace(letters, change) : change(before)) as ByteString;
}

function recaseByte(machine: Machine, byte: Value, first: number, other: number): number {
  const code = numberOf(byte);
  machine.steps.take(recaseSteps(code, first));
  return code >= first && code <= first + LETTERS - 1 ? Math.fround(code - first + other) : code;
}

function repeat(machine: Machine, unit: ByteString, times: number): ByteString {
  const count = times > 0 ? Math.ceil(times) : 0;
  machine.steps.take(REPEAT_STEPS_EACH * count);
  reserveString(machine, unit.length * count);
  return unit.repeat(count) as ByteString;
}

function padding(machine: Machine, who: string, length: number, width: Value, char: Value | undefined): ByteString {
  const unit = char == null ? ascii(" ") : machine.display(char);
  if (unit.length !== 1) throw new LispError(`${who}: pad must be one character`);
  if (char != null) machine.steps.take(2);
  reserveString(machine, length);
  return repeat(machine, unit, numberOf(width) - length);
}

function affix(machine: Machine, value: Value): ByteString {
  const part = machine.display(value);
  machine.steps.charge(part.length >> 5);
  return part;
}

function within(machine: Machine, byte: Value, first: number, count: number): boolean {
  const code = numberOf(byte);
  machine.steps.take(code >= first ? 10 : 6);
  return code >= first && code <= first + count - 1;
}

function isLetter(machine: Machine, byte: Value): boolean {
  return within(machine, byte, CAPITALS, LETTERS) || within(machine, byte, SMALL_LETTERS, LETTERS);
}

function isDigit(machine: Machine, byte: Value): boolean {
  return within(machine, byte, DIGITS, 10);
}

const WHITE_SPACE: readonly Value[] = [32, 9, 10, 13];

export const TEXT: readonly Builtin[] = [
  text.core(
    [
      "join xs:list separator:string",
      "The items as text, with the separator between them.",
      '(join \'(1 2 3) ", ")',
      '"1, 2, 3"',
    ],
    9,
    (m, xs, separator) => {
      const items = itemsOf(m, xs, 15);
      if (items.length > 0) m.steps.take(2);
      return concatenate(m, items, 0, items.length, m.display(separator));
    },
  ),
  text.core(
    [
      "split s:string separator:string",
      "The parts between each separator. Only its first byte counts.",
      '(split "a,b" ",")',
      '("a" "b")',
    ],
    13,
    (m, s, separator) => {
      const byte = m.display(separator).at(0);
      if (byte === undefined) m.steps.take(1);
      return splitAt(m, m.display(s), byte);
    },
  ),
  text.variadic(
    "fn",
    [
      "format text:string values...",
      "Fills in %d or %u (a number), %x (in hexadecimal), %c (a byte), %s (anything) and %%. There are no widths: see pad-left.",
      '(format "%s has %d" \'ada 3)',
      '"ada has 3"',
    ],
    18,
    format,
  ),
  text.core(["string-upcase s:string", "With a to z in capitals.", '(string-upcase "Row-9")', '"ROW-9"'], 22, (m, s) =>
    recase(m, s, SMALL_LETTERS, /[a-z]+/g, (run) => run.toUpperCase()),
  ),
  text.core(
    ["string-downcase s:string", "With A to Z in small letters.", '(string-downcase "Row-9")', '"row-9"'],
    22,
    (m, s) => recase(m, s, CAPITALS, /[A-Z]+/g, (run) => run.toLowerCase()),
  ),
  text.core(
    ["string-repeat s:string n:number", "The string n times over.", '(string-repeat "ab" 3)', '"ababab"'],
    REPEAT_STEPS,
    (m, s, n) => repeat(m, m.display(s), numberOf(n)),
  ),
  text.core(
    [
      "pad-left s:string width:number [char:string]",
      "Fills out on the left to a width, with spaces or one other character.",
      '(pad-left 7 3 "0")',
      '"007"',
    ],
    PAD_STEPS,
    (m, s, width, char) => {
      const padded = m.display(s);
      return appendBytes(padding(m, "pad-left", padded.length, width, char), padded);
    },
  ),
  text.core(
    [
      "pad-right s:string width:number [char:string]",
      "Fills out on the right to a width, with spaces or one other character.",
      '(pad-right "ab" 4 ".")',
      '"ab.."',
    ],
    PAD_STEPS,
    (m, s, width, char) => {
      const padded = m.display(s);
      return appendBytes(padded, padding(m, "pad-right", padded.length, width, char));
    },
  ),
  text.core(
    ["string-prefix? s:string prefix:string", "Whether s begins with the prefix.", '(string-prefix? "deck" "de")', "t"],
    21,
    (m, s, prefix) => m.bool(m.display(s).startsWith(affix(m, prefix))),
  ),
  text.core(
    ["string-suffix? s:string suffix:string", "Whether s ends with the suffix.", '(string-suffix? "deck" "ck")', "t"],
    26,
    (m, s, suffix) => m.bool(m.display(s).endsWith(affix(m, suffix))),
  ),
  text.core(
    [
      "string-contains? s:string needle:string",
      "Whether the needle comes anywhere in s.",
      '(string-contains? "deck" "ec")',
      "t",
    ],
    11,
    (m, s, needle) => m.bool(search(m, m.display(s), m.display(needle)) >= 0),
  ),

  chars.core(
    ["char-upcase byte:number", "The capital of a letter's byte. Any other byte stays.", "(char-upcase 97)", "65"],
    0,
    (m, byte) => recaseByte(m, byte, SMALL_LETTERS, CAPITALS),
  ),
  chars.core(
    [
      "char-downcase byte:number",
      "The small letter of a capital's byte. Any other byte stays.",
      "(char-downcase 65)",
      "97",
    ],
    0,
    (m, byte) => recaseByte(m, byte, CAPITALS, SMALL_LETTERS),
  ),
  chars.core(
    ["char-whitespace? byte:number", "Whether it is a space, a tab or a line end.", "(char-whitespace? 32)", "t"],
    2,
    (m, byte) => {
      const at = WHITE_SPACE.indexOf(byte);
      m.steps.take(4 * (at < 0 ? WHITE_SPACE.length : at + 1));
      return m.bool(at >= 0);
    },
  ),
  chars.core(
    ["char-digit? byte:number", "Whether it is 0 to 9.", '(char-digit? (string-ref "7" 0))', "t"],
    0,
    (m, byte) => m.bool(isDigit(m, byte)),
  ),
  chars.core(["char-alpha? byte:number", "Whether it is A to Z or a to z.", "(char-alpha? 65)", "t"], 2, (m, byte) =>
    m.bool(isLetter(m, byte)),
  ),
  chars.core(
    ["char-alphanumeric? byte:number", "Whether it is a letter or a digit.", "(char-alphanumeric? 95)", "nil"],
    7,
    (m, byte) => {
      if (isLetter(m, byte)) return m.t;
      m.steps.take(3);
      return m.bool(isDigit(m, byte));
    },
  ),
];
