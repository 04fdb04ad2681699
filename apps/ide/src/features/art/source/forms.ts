import {
  LispError,
  MAX_SOURCE_ITEMS,
  Pair,
  readSource,
  type Span,
  Sym,
  SymbolTable,
  spanOfCar,
  toText,
  type Value,
} from "@amberdeck/cart-lisp/language";

/** A form as it is written. Offsets are into the file's text. */
export interface Form {
  readonly start: number;
  readonly end: number;
  readonly symbol?: string;
  readonly string?: string;
  readonly number?: number;
  /** Empty unless it is a list. */
  readonly items: readonly Form[];
}

const LINE_END = /\r\n?|\n/g;
/** By custom a top-level form, and nothing else, opens in the first column. */
const BEFORE_TOP_LEVEL = /^(?=\()/m;

function readPiece(text: string, base: number): Form[] {
  const lines = [0, ...Array.from(text.matchAll(LINE_END), (found) => found.index + found[0].length)];
  const formOf = (value: Value, span: Span): Form => {
    const items: Form[] = [];
    for (let rest = value; rest instanceof Pair; rest = rest.cdr) items.push(formOf(rest.car, spanOfCar(rest) ?? span));
    return {
      start: base + lines[span.line - 1] + span.column - 1,
      end: base + lines[span.endLine - 1] + span.endColumn - 1,
      symbol: value instanceof Sym ? toText(value.name) : undefined,
      string: typeof value === "string" ? toText(value) : undefined,
      number: typeof value === "number" ? value : undefined,
      items,
    };
  };
  return readSource("", new TextEncoder().encode(text), new SymbolTable()).map(({ form, span }) => formOf(form, span));
}

function tryPiece(text: string, base: number): Form[] | undefined {
  try {
    return readPiece(text, base);
  } catch (error) {
    if (error instanceof LispError) return undefined;
    throw error;
  }
}

/** How many items they hold, at any depth. */
export function itemsIn(forms: readonly Form[]): number {
  return forms.reduce((sum, { items }) => sum + items.length + itemsIn(items), 0);
}

/** A file's top-level forms, as far as a cart may go. While one of them is half typed, the others are still found. */
export function readForms(text: string): Form[] {
  let [next, items] = [0, 0];
  return (
    tryPiece(text, 0) ??
    text.split(BEFORE_TOP_LEVEL).flatMap((piece) => {
      if (items > MAX_SOURCE_ITEMS) return [];
      const forms = tryPiece(piece, next) ?? [];
      next += piece.length;
      items += itemsIn(forms);
      return forms;
    })
  );
}

export function headOf(form: Form): string | undefined {
  return form.items[0]?.symbol;
}

export function clausesOf(form: Form, ...heads: string[]): Form[] {
  return form.items.slice(2).filter((clause) => heads.includes(headOf(clause) ?? ""));
}

/** The strings of a clause, if it has nothing else. */
export function stringsOf(clause: Form): string[] | undefined {
  const strings = clause.items.slice(1).map((item) => item.string);
  return strings.every((string) => string !== undefined) ? strings : undefined;
}

/** Whether text reads as one symbol. */
export function isName(text: string): boolean {
  return tryPiece(text, 0)?.[0]?.symbol === text && !/['"]/.test(text);
}
