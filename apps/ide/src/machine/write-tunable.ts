import { Pair, readSource, Sym, SymbolTable, spanOfCar, toText } from "@amberdeck/cart-lisp/language";
import { editFile } from "../editor/index.ts";
import { readText } from "../project/index.ts";
import { upToDate } from "./loading.ts";
import { useMachine } from "./store.ts";

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);

function offsetOf(text: string, line: number, column: number): number {
  const ends = [...text.matchAll(/\r\n?|\n/g)];
  const before = ends[line - 2];
  return (before ? before.index + before[0].length : 0) + column - 1;
}

/** Writes a number as a tunable's default, as one step of the editor's undo. */
export async function writeTunable(name: string, value: number): Promise<void> {
  await upToDate();
  const { outline, refusal, onOldCode } = useMachine.getState();
  const span = outline.tunables.find((tunable) => tunable.name === name)?.span;
  const text = span && readText(span.file);
  if (!span || !text) throw new Error(`The cart has no deftunable named ${name}.`);
  if (refusal) throw new Error(`Mend the error in ${refusal.file} first: the deck is playing older code.`);
  if (onOldCode) throw new Error("The timeline is at a time before the latest edit. Play on, or go to its end, first.");

  const start = offsetOf(text, span.line, span.column);
  const written = text.slice(start, offsetOf(text, span.endLine, span.endColumn));
  const bytes = encode(written);
  const form = readSource(span.file, bytes, new SymbolTable())[0]?.form;
  const named = form instanceof Pair && isName(form.car, "deftunable") ? form.cdr : null;
  const rest = named instanceof Pair && isName(named.car, name) ? named.cdr : null;
  const place = rest instanceof Pair ? spanOfCar(rest) : undefined;
  if (!place)
    throw new Error(`A macro makes the deftunable of ${name}: change its default at ${span.file}:${span.line}.`);

  const at = (byte: number): number => start + new TextDecoder().decode(bytes.subarray(0, byte)).length;
  editFile(span.file, [{ start: at(place.start), end: at(place.end), text: String(value) }]);
  await upToDate();
}

function isName(value: unknown, name: string): boolean {
  return value instanceof Sym && toText(value.name) === name;
}
