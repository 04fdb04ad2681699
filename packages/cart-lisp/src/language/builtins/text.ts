import { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import type { NativeRun } from "../procedures.ts";
import type { Value } from "../values.ts";
import { numberOf } from "./checks.ts";
import { type Definition, Group } from "./definition.ts";
import { charToString, concatenate, numberToString, reserveString, search, splitAt } from "./strings.ts";

const text = new Group("Strings");
const chars = new Group("Characters");

const REPEAT_STEPS = 18;
const REPEAT_STEPS_EACH = 18;

function directive(machine: Machine, letter: string, value: Value): string | undefined {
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
  machine.steps.charge(34 * template.length);
  const parts: string[] = [];
  let used = 1;
  let from = 0;
  for (
    let mark = template.indexOf("%");
    mark >= 0 && mark + 1 < template.length;
    mark = template.indexOf("%", mark + 2)
  ) {
    const letter = template[mark + 1];
    const filled = letter === "%" ? "%" : directive(machine, letter, used < count ? args[at + used] : null);
    if (filled === undefined) continue;
    if (letter !== "%") used++;
    machine.steps.charge(filled.length >> 5);
    parts.push(template.slice(from, mark), filled);
    from = mark + 2;
  }
  parts.push(template.slice(from));
  return concatenate(machine, parts, 0, parts.length);
};

function recase(machine: Machine, value: Value, letters: RegExp, change: (run: string) => string): string {
  const before = machine.display(value);
  machine.steps.charge(36 * before.length);
  reserveString(machine, before.length);
  // The engine would also change the case of bytes above ASCII, as if they were Latin-1.
  return /[\x80-\xff]/.test(before) ? before.replace(letters, change) : change(before);
}

function repeat(machine: Machine, unit: string, times: number): string {
  const count = times > 0 ? Math.ceil(times) : 0;
  machine.steps.charge(REPEAT_STEPS_EACH * count);
  reserveString(machine, unit.length * count);
  return unit.repeat(count);
}

function padding(machine: Machine, who: string, length: number, width: Value, char: Value | undefined): string {
  const unit = char == null ? " " : machine.display(char);
  if (unit.length !== 1) throw new LispError(`${who}: pad must be one character`);
  reserveString(machine, length);
  return repeat(machine, unit, numberOf(width) - length);
}

function affix(machine: Machine, value: Value): string {
  const part = machine.display(value);
  machine.steps.charge(part.length >> 5);
  return part;
}

function within(byte: Value, first: string, last: string): boolean {
  const code = numberOf(byte);
  return code >= first.charCodeAt(0) && code <= last.charCodeAt(0);
}

function isLetter(byte: Value): boolean {
  return within(byte, "A", "Z") || within(byte, "a", "z");
}

const CASE_DISTANCE = 32;

export const TEXT: readonly Definition[] = [
  text.core(
    [
      "join xs:list separator:string",
      "The items as text, with the separator between them.",
      '(join \'(1 2 3) ", ")',
      '"1, 2, 3"',
    ],
    8,
    (m, xs, separator) => {
      const items = m.items(xs, 15);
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
    14,
    (m, s, separator) => splitAt(m, m.display(s), m.display(separator)[0]),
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
  text.core(["string-upcase s:string", "With a to z in capitals.", '(string-upcase "Row-9")', '"ROW-9"'], 20, (m, s) =>
    recase(m, s, /[a-z]+/g, (run) => run.toUpperCase()),
  ),
  text.core(
    ["string-downcase s:string", "With A to Z in small letters.", '(string-downcase "Row-9")', '"row-9"'],
    20,
    (m, s) => recase(m, s, /[A-Z]+/g, (run) => run.toLowerCase()),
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
    33 + REPEAT_STEPS,
    (m, s, width, char) => {
      const padded = m.display(s);
      return padding(m, "pad-left", padded.length, width, char) + padded;
    },
  ),
  text.core(
    [
      "pad-right s:string width:number [char:string]",
      "Fills out on the right to a width, with spaces or one other character.",
      '(pad-right "ab" 4 ".")',
      '"ab.."',
    ],
    33 + REPEAT_STEPS,
    (m, s, width, char) => {
      const padded = m.display(s);
      return padded + padding(m, "pad-right", padded.length, width, char);
    },
  ),
  text.core(
    ["string-prefix? s:string prefix:string", "Whether s begins with the prefix.", '(string-prefix? "deck" "de")', "t"],
    12,
    (m, s, prefix) => m.bool(m.display(s).startsWith(affix(m, prefix))),
  ),
  text.core(
    ["string-suffix? s:string suffix:string", "Whether s ends with the suffix.", '(string-suffix? "deck" "ck")', "t"],
    21,
    (m, s, suffix) => m.bool(m.display(s).endsWith(affix(m, suffix))),
  ),
  text.core(
    [
      "string-contains? s:string needle:string",
      "Whether the needle comes anywhere in s.",
      '(string-contains? "deck" "ec")',
      "t",
    ],
    7,
    (m, s, needle) => m.bool(search(m, m.display(s), m.display(needle)) >= 0),
  ),

  chars.core(
    ["char-upcase byte:number", "The capital of a letter's byte. Any other byte stays.", "(char-upcase 97)", "65"],
    14,
    (_, byte) => (within(byte, "a", "z") ? Math.fround(numberOf(byte) - CASE_DISTANCE) : byte),
  ),
  chars.core(
    [
      "char-downcase byte:number",
      "The small letter of a capital's byte. Any other byte stays.",
      "(char-downcase 65)",
      "97",
    ],
    14,
    (_, byte) => (within(byte, "A", "Z") ? Math.fround(numberOf(byte) + CASE_DISTANCE) : byte),
  ),
  chars.core(
    ["char-whitespace? byte:number", "Whether it is a space, a tab or a line end.", "(char-whitespace? 32)", "t"],
    16,
    (m, byte) => m.bool(byte === 32 || byte === 9 || byte === 10 || byte === 13),
  ),
  chars.core(
    ["char-digit? byte:number", "Whether it is 0 to 9.", '(char-digit? (string-ref "7" 0))', "t"],
    10,
    (m, byte) => m.bool(within(byte, "0", "9")),
  ),
  chars.core(["char-alpha? byte:number", "Whether it is A to Z or a to z.", "(char-alpha? 65)", "t"], 18, (m, byte) =>
    m.bool(isLetter(byte)),
  ),
  chars.core(
    ["char-alphanumeric? byte:number", "Whether it is a letter or a digit.", "(char-alphanumeric? 95)", "nil"],
    28,
    (m, byte) => m.bool(isLetter(byte) || within(byte, "0", "9")),
  ),
];
