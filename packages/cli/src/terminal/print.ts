// All that a command says goes through here, since any of it may hold text from a stranger's cart or a file's name.
import { styleText } from "node:util";

/** Control characters but for the line feed and the tab, and the marks that reverse the order of text. */
const STEERING = /[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu;

/** Keeps text from steering the terminal. */
export function printable(text: string): string {
  return text.replace(STEERING, "\uFFFD");
}

/** A line on standard output. */
export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** A line on standard output that begins with a word in colour, if that is a terminal with colours. */
export function printMarked(colour: "red" | "green", mark: string, text: string): void {
  process.stdout.write(`${process.stdout.hasColors?.() ? styleText(colour, mark) : mark} ${printable(text)}\n`);
}

/** A line on standard error. */
export function printError(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** JSON on standard output. What could steer a terminal is escaped, so a program still reads the same value. */
export function printJson(value: unknown): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value, null, 2).replace(STEERING, escaped));
}
