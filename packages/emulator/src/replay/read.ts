import { fromBytes, LispError, MAX_SOURCE_ITEMS, Reader, SymbolTable } from "@amberdeck/cart-lisp/language";
import { CartError, sourceBytes } from "../cart/index.ts";
import { readHeader } from "./header.ts";
import { LineReader } from "./lines.ts";
import type { Replay } from "./replay.ts";
import { Written } from "./written.ts";

const MAX_REPLAY_BYTES = 32 * 1024 * 1024;

/** The file's top-level forms, each read when it is asked for. Throws a `CartError`. */
export function* formsOf(file: string, bytes: Uint8Array): Generator<Written, undefined> {
  if (bytes.length > MAX_REPLAY_BYTES) throw new CartError("a replay may be 32 MB, and this is larger", file);
  const source = fromBytes(sourceBytes(file, bytes));
  const reader = new Reader(source, new SymbolTable(), file);
  try {
    for (;;) {
      // A line is let go once it is read, so the limit is for each.
      reader.mostPairs = reader.pairs + MAX_SOURCE_ITEMS;
      const read = reader.next();
      if (!read) return;
      yield new Written(read.form, read.span, source);
    }
  } catch (error) {
    throw error instanceof LispError ? new CartError(error.message, error.span ?? file) : error;
  }
}

/** Throws a `CartError` at the first fault. */
export function readReplay(file: string, bytes: Uint8Array): Replay {
  const forms = formsOf(file, bytes);
  const header = forms.next().value;
  if (!header) throw new CartError("this replay is empty; one starts with (replay 1)", file);
  const setup = readHeader(header);
  const lines = new LineReader();
  for (const form of forms) lines.add(form);
  return { setup, lines: lines.lines, place: header.place };
}
