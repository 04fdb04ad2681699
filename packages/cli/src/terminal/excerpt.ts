import type { CartFiles, FilePlace } from "@amberdeck/emulator/cart";

const WIDEST = 160;

/** Keeps a stranger's text from steering the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** The line at `place` with a caret under its column; nothing if the file is not text. */
function excerpt(place: FilePlace, bytes: Uint8Array | undefined): string[] {
  if (!bytes || bytes.includes(0)) return [];
  const line = new TextDecoder().decode(bytes).split(/\r\n?|\n/)[place.line - 1];
  if (!line?.trim()) return [];
  const from = place.column > WIDEST ? place.column - WIDEST / 2 : 0;
  const indent = line.slice(from, Math.max(0, place.column - 1)).replace(/[^\t]/gu, " ");
  const number = String(place.line).padStart(5);
  return [`${number} | ${line.slice(from, from + WIDEST)}`, `${" ".repeat(number.length)} | ${indent}^`];
}

/** `FILE:LINE:COLUMN: message`, then the source line, then any further lines such as a call trace. */
export function describeAt(
  error: FilePlace & { readonly message: string },
  files: CartFiles,
  further: readonly string[] = [],
): string {
  const head = `${error.file}:${error.line}:${error.column}: ${error.message}`;
  return printable([head, ...excerpt(error, files.get(error.file)), ...further].join("\n"));
}
