import { type CartFiles, type FilePlace, placeText } from "@amberdeck/emulator/cart";
import type { CallPlace } from "@amberdeck/emulator/session";
import { printable } from "./print.ts";

const WIDEST = 160;
/** Each binary format that a cart holds has a zero byte this early. */
const SNIFFED = 32;

/** One file may have thousands of errors. */
const splitFiles = new WeakMap<Uint8Array, string[]>();

function linesOf(bytes: Uint8Array): string[] {
  const lines = splitFiles.get(bytes) ?? new TextDecoder().decode(bytes).split(/\r\n?|\n/);
  splitFiles.set(bytes, lines);
  return lines;
}

/** The line at `place` with a caret under its column; nothing if the file is not text. */
function excerpt(place: FilePlace, bytes: Uint8Array | undefined): string[] {
  if (!bytes || bytes.subarray(0, SNIFFED).includes(0)) return [];
  const line = linesOf(bytes)[place.line - 1];
  if (!line?.trim()) return [];
  const from = place.column > WIDEST ? place.column - WIDEST / 2 : 0;
  const indent = line.slice(from, Math.max(0, place.column - 1)).replace(/[^\t]/gu, " ");
  const number = String(place.line).padStart(5);
  return [`${number} | ${line.slice(from, from + WIDEST)}`, `${" ".repeat(number.length)} | ${indent}^`];
}

export interface Placed extends FilePlace {
  readonly message: string;
  readonly hint?: string | null;
  readonly trace?: readonly CallPlace[];
}

function describeCall({ name, file, line = 1, column = 1 }: CallPlace): string {
  if (file !== undefined) return `  in ${name} (${placeText({ file, line, column })})`;
  return name.startsWith("...") ? `  ${name}` : `  in ${name}`;
}

/** `FILE:LINE:COLUMN: message`, then the source line, any hint and Lisp call trace, and any further lines. */
export function describeAt(error: Placed, files: CartFiles, further: readonly string[] = []): string {
  const lines = [
    `${placeText(error)}: ${error.message}`,
    ...excerpt(error, files.get(error.file)),
    ...(error.hint ? [`  hint: ${error.hint}`] : []),
    ...(error.trace ?? []).map(describeCall),
    ...further,
  ];
  return printable(lines.join("\n"));
}
