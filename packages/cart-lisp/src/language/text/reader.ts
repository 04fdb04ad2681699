import { type ByteString, fromBytes, fromText, sliceBytes } from "@amberdeck/runtime/text";
import { LispError } from "../errors.ts";
import { MAX_NESTING, MAX_SOURCE_BYTES, MAX_SOURCE_ITEMS, MAX_SYMBOL_BYTES } from "../limits.ts";
import type { Span } from "../span.ts";
import type { Interner } from "../symbols.ts";
import { Pair, type Value } from "../values.ts";
import { scanNumber } from "./numbers.ts";

export interface SourceForm {
  readonly form: Value;
  readonly span: Span;
  /** Its own span and every one within it, in the order read. */
  readonly spans: readonly Span[];
  readonly pairs: number;
}

const BYTE_ORDER_MARK = "\xef\xbb\xbf";
const TOKEN_ENDS = " \t\n\r();`,";
const NUMBER_STARTS = "0123456789+-.iInN";
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };
const PREFIXES: Readonly<Record<string, string>> = {
  "'": "quote",
  "`": "quasiquote",
  ",": "unquote",
  ",@": "unquote-splicing",
};

/** Reads forms one at a time from a byte string. */
export class Reader {
  /** How many pairs it has made. */
  pairs = 0;
  /** In a file, the count at which it stops with an error. */
  mostPairs = MAX_SOURCE_ITEMS;
  /** Called with the count before each new one, to stop a text that would not fit in memory. */
  onPair: ((pairs: number) => void) | undefined;
  private readonly spans: Span[] = [];
  private at = 0;
  private line = 1;
  private column = 1;

  /** With a `file`, pairs carry their spans, and a byte-order mark and any kind of line end read as in a clean file. */
  constructor(
    private readonly text: ByteString,
    private readonly symbols: Interner,
    private readonly file?: string,
  ) {
    if (file !== undefined && text.startsWith(BYTE_ORDER_MARK)) this.at = BYTE_ORDER_MARK.length;
  }

  next(): SourceForm | undefined {
    if (this.peek() === undefined) return undefined;
    const span = this.open();
    const before = this.pairs;
    const form = this.form(span, 0);
    return { form, span, spans: this.spans.splice(0), pairs: this.pairs - before };
  }

  private open(): Span {
    const { line, column, at } = this;
    return { file: this.file ?? "", line, column, endLine: line, endColumn: column + 1, start: at, end: at + 1 };
  }

  private close(span: Span): void {
    span.endLine = this.line;
    span.endColumn = this.column;
    span.end = this.at;
    if (this.file !== undefined) this.spans.push(span);
  }

  private error(message: string, span: Span, hint?: string): LispError {
    return new LispError(message, { span: this.file === undefined ? undefined : span, hint });
  }

  private take(): string {
    let char = this.text[this.at];
    if (char === "\0") throw this.error("zero byte in source", this.open(), "Save the file as UTF-8 text.");
    this.at++;
    if (char === "\r" && this.file !== undefined) {
      if (this.text[this.at] === "\n") this.at++;
      char = "\n";
    }
    if (char === "\n") {
      this.line++;
      this.column = 1;
    } else if (char < "\x80" || char >= "\xc0") {
      this.column += char >= "\xf0" ? 2 : 1;
    }
    return char;
  }

  /** Passes white space and comments, and gives the byte that follows. */
  private peek(): string | undefined {
    for (;;) {
      const char: string | undefined = this.text[this.at];
      if (char === ";") {
        while (this.at < this.text.length && this.take() !== "\n");
      } else if (char === " " || char === "\n" || char === "\t" || char === "\r") {
        this.take();
      } else {
        return char;
      }
    }
  }

  private form(span: Span, depth: number): Value {
    const char = this.text[this.at];
    if (char === ")") throw this.error("stray ')'", span, "No list is open here.");
    let form: Value;
    if (char === "(" || char === "'" || char === "`" || char === ",") {
      if (depth >= MAX_NESTING) throw this.error(`nested more than ${MAX_NESTING} deep`, span);
      form = char === "(" ? this.list(span, depth + 1) : this.prefixed(span, depth + 1);
      if (form instanceof Pair && form.origin) form.origin.list = span;
    } else {
      form = char === '"' ? this.string(span) : this.atom(span);
    }
    this.close(span);
    return form;
  }

  private pair(car: Value, span: Span): Pair {
    this.onPair?.(this.pairs);
    const pair = new Pair(car, null);
    this.pairs++;
    if (this.file === undefined) return pair;
    if (this.pairs > this.mostPairs)
      throw this.error(`more than ${MAX_SOURCE_ITEMS / 1e6} million items in lists`, span);
    pair.origin = { list: undefined, car: span, cdr: undefined };
    return pair;
  }

  private list(opening: Span, depth: number): Value {
    const head = new Pair(null, null);
    let last = head;
    let dotted = false;
    this.take();
    for (;;) {
      const char = this.peek();
      if (char === undefined) throw this.error("unclosed list", opening, "The list that opens here lacks a ).");
      if (char === ")" && !dotted) break;
      if (char === "." && !dotted && TOKEN_ENDS.includes(this.text[this.at + 1] ?? " ")) {
        this.take();
        dotted = true;
        continue;
      }
      const span = this.open();
      const item = this.form(span, depth);
      if (dotted) {
        last.cdr = item;
        if (last.origin) last.origin.cdr = span;
        dotted = false;
      } else {
        const pair = this.pair(item, span);
        last.cdr = pair;
        last = pair;
      }
    }
    this.take();
    return head.cdr;
  }

  private prefixed(whole: Span, depth: number): Pair {
    const mark = this.open();
    let prefix = this.take();
    if (prefix === "," && this.text[this.at] === "@") prefix += this.take();
    this.close(mark);
    if (this.peek() === undefined) throw this.error(`stray '${prefix}'`, whole, "A form must follow it.");
    const form = this.pair(this.symbols.intern(fromText(PREFIXES[prefix])), mark);
    const span = this.open();
    form.cdr = this.pair(this.form(span, depth), span);
    return form;
  }

  private string(span: Span): ByteString {
    const chars: string[] = [];
    let escaped = false;
    this.take();
    while (this.at < this.text.length) {
      const char = this.take();
      if (escaped) chars.push(ESCAPES[char] ?? char);
      else if (char === '"') return chars.join("") as ByteString;
      else if (char !== "\\") chars.push(char);
      escaped = !escaped && char === "\\";
    }
    throw this.error("unclosed string", span, 'The string that opens here lacks a closing ".');
  }

  private atom(span: Span): Value {
    while (this.at < this.text.length && !TOKEN_ENDS.includes(this.text[this.at])) this.take();
    if (this.at - span.start > MAX_SYMBOL_BYTES) {
      this.close(span);
      throw this.error("symbol too long", span, `A name or a number has at most ${MAX_SYMBOL_BYTES} bytes.`);
    }
    const token = sliceBytes(this.text, span.start, this.at);
    if (token === "nil") return null;
    const number = NUMBER_STARTS.includes(token[0]) ? scanNumber(token) : undefined;
    return number?.length === token.length ? number.value : this.symbols.intern(token);
  }
}

export function fileStart(file: string): Span {
  return { file, line: 1, column: 1, endLine: 1, endColumn: 1, start: 0, end: 0 };
}

/** Refuses source that is past the limit, and places the error at the start of `file`. */
export function checkSourceSize(file: string, byteCount: number): void {
  if (byteCount > MAX_SOURCE_BYTES) {
    throw new LispError(`source is larger than ${MAX_SOURCE_BYTES >> 20} MB`, { span: fileStart(file) });
  }
}

/** A reader for a source file. Refuses one that is past the limit. */
export function openSource(file: string, bytes: Uint8Array, symbols: Interner): Reader {
  checkSourceSize(file, bytes.length);
  return new Reader(fromBytes(bytes), symbols, file);
}

/** Every top-level form of a source file. Throws a LispError at the first fault. */
export function readSource(file: string, bytes: Uint8Array, symbols: Interner): SourceForm[] {
  const reader = openSource(file, bytes, symbols);
  const forms: SourceForm[] = [];
  for (let form = reader.next(); form; form = reader.next()) forms.push(form);
  return forms;
}
