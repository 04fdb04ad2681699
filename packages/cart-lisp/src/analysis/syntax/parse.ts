import { fromText, MAX_NESTING, MAX_SOURCE_ITEMS, MAX_SYMBOL_BYTES, scanNumber } from "../../language/index.ts";
import { type ListNode, MARKS, type Node } from "./node.ts";
import { Scanner } from "./scanner.ts";
import type { Edit, Extent, Source } from "./source.ts";

/** Something that the reader refuses, or if `odd`, reads as nobody would expect. */
interface SyntaxFault extends Extent {
  readonly kind: "unreadable" | "odd";
  readonly message: string;
  readonly fix?: { readonly title: string; readonly edits: readonly Edit[] };
}

export interface Tree {
  readonly source: Source;
  /** None if there are more than `MOST_NODES`. */
  readonly forms: readonly Node[];
  /** The atoms and lists of the text. */
  readonly size: number;
  readonly faults: readonly SyntaxFault[];
  /** Where the forms are a guess, in order. */
  readonly broken: readonly Extent[];
}

interface Open {
  readonly start: number;
  readonly column: number;
  readonly marked: boolean;
  readonly items: Node[];
  tail?: Node;
  /** The offset of a dot that waits for its form. */
  dot?: number;
}

/** Denser code than would load could take gigabytes to analyse. */
export const MOST_NODES = MAX_SOURCE_ITEMS;
const MOST_FAULTS = 100;
const NUMBER_START = /^[-+.\dIiNn]/;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };

/** From `from` on, for each `(` at a line's start: how many brackets stay open before the next such. */
function deficitsFrom(scanner: Scanner, from: number): Map<number, number> {
  const deficits = new Map<number, number>();
  let [start, depth] = [from, 0];
  while (scanner.next()) {
    if (scanner.start < from) continue;
    if (scanner.kind === "open" && scanner.column === 0 && scanner.start > start) {
      deficits.set(start, depth);
      [start, depth] = [scanner.start, 0];
    }
    if (scanner.kind === "open") depth++;
    else if (scanner.kind === "close") depth--;
  }
  return deficits.set(start, depth);
}

class Parser {
  readonly forms: Node[] = [];
  readonly faults: SyntaxFault[] = [];
  /** The offsets of all faults that make the text unreadable, also those past the most that are kept. */
  readonly breaks: number[] = [];
  size = 0;
  hasUnclosedString = false;
  /** A string seems to have been closed by the quote that should open another. */
  hasRunOnString = false;
  /** Where the outermost form that was still open at the end starts. */
  unclosedFrom: number | undefined;
  private readonly open: Open[] = [];
  private lastEnd = 0;
  private missing = 0;

  /** With `deficits`, indentation says where the lists that lack a `)` end. */
  constructor(
    private readonly source: Source,
    private readonly scanner: Scanner,
    private readonly deficits?: ReadonlyMap<number, number>,
  ) {
    const zero = source.text.indexOf("\0");
    if (zero >= 0) this.fault(zero, zero + 1, "zero byte in source; save the file as UTF-8 text");
    while (scanner.next()) {
      if (scanner.kind === "comment") continue;
      if (deficits) this.closeByIndentation();
      this.take();
      this.lastEnd = scanner.end;
    }
    this.unclosedFrom = this.open.find(({ marked }) => !marked)?.start;
    while (this.open.length > 0) this.abandon();
  }

  private fault(start: number, end: number, message: string, fix?: SyntaxFault["fix"]): void {
    this.breaks.push(start);
    if (this.faults.length < MOST_FAULTS) this.faults.push({ kind: "unreadable", start, end, message, fix });
  }

  private closeByIndentation(): void {
    const { scanner, open } = this;
    const deficit = this.deficits?.get(scanner.start);
    if (deficit !== undefined) {
      while (scanner.column === 0 && open.length > 0) this.abandon();
      this.missing = deficit;
    } else if (scanner.first && scanner.kind !== "close") {
      while (this.missing > 0 && open.length > 0 && open[open.length - 1].column >= scanner.column) {
        if (!open[open.length - 1].marked) this.missing--;
        this.abandon();
      }
    }
  }

  private take(): void {
    const { scanner, source, open } = this;
    const { kind, start, end, column } = scanner;
    if (kind === "close") this.close();
    else if (kind === "string") this.add(this.string());
    else if (kind === "atom") this.atom();
    else if (open.length >= MAX_NESTING) this.skipTooDeep();
    else if (kind === "open") open.push({ start, column, marked: false, items: [] });
    else {
      const mark: Node = { kind: "symbol", source, start, end, value: MARKS[scanner.token] };
      open.push({ start, column, marked: true, items: [mark] });
    }
  }

  private skipTooDeep(): void {
    const { scanner, source } = this;
    const { start } = scanner;
    this.fault(start, scanner.end, `nested more than ${MAX_NESTING} deep`);
    let depth = 0;
    do {
      if (scanner.kind === "open") depth++;
      else if (scanner.kind === "close") depth--;
    } while ((depth > 0 || scanner.kind === "prefix") && scanner.next());
    this.add({ kind: "nil", source, start, end: scanner.end, value: null });
  }

  private close(): void {
    const { start, end } = this.scanner;
    while (this.open.at(-1)?.marked) this.abandon();
    const list = this.open.pop();
    if (!list) {
      const fix = { title: "Remove this )", edits: [{ start, end, text: "" }] };
      this.fault(start, end, "stray ')': no list is open here", fix);
      return;
    }
    if (list.dot !== undefined) this.fault(list.dot, list.dot + 1, "a form must follow this dot");
    this.add(this.list(list, end, false));
  }

  /** Ends the innermost form, which the text has not ended. */
  private abandon(): void {
    const list = this.open.pop() as Open;
    const { start } = list;
    const end = this.lastEnd;
    if (list.marked) {
      this.fault(start, end, `stray ${this.source.text.slice(start, end)}: a form must follow it`);
    } else if (this.hasUnclosedString) {
      // The string took the brackets with it, and has been reported.
      this.breaks.push(start);
    } else {
      const title = `Add the ) on line ${this.source.positionAt(end).line}`;
      const fix = { title, edits: [{ start: end, end, text: ")" }] };
      const head = list.items[0]?.kind === "symbol" ? list.items[0].end : start + 1;
      this.fault(start, head, "unclosed list: the list that opens here lacks a )", fix);
    }
    this.add(this.list(list, end, true));
  }

  private list({ start, items, tail, marked }: Open, end: number, unclosed: boolean): ListNode {
    // A copy has none of the spare room of an array that grew, which was most of a tree's size.
    return { kind: "list", source: this.source, start, end, items: items.slice(), tail, marked, unclosed };
  }

  private add(node: Node): void {
    const list = this.open.at(-1);
    // Past the limit the text is still read for its faults, and its nodes are let go.
    if (++this.size > MOST_NODES) this.forms.length = 0;
    if (this.size > MOST_NODES && list && list.items.length > 1) list.items.length = 1;
    if (!list) {
      if (this.size <= MOST_NODES) this.forms.push(node);
    } else if (list.marked) {
      this.size++;
      list.items.push(node);
      this.open.pop();
      this.add(this.list(list, node.end, false));
    } else {
      const dropped = list.tail ?? (list.dot !== undefined && list.items.length === 0 ? node : undefined);
      if (dropped && this.faults.length < MOST_FAULTS) {
        const message = list.tail
          ? "only one form may follow a dot, so this one is dropped"
          : "a dot needs a form before it; as it is, the list reads as this form alone";
        this.faults.push({ kind: "odd", start: dropped.start, end: dropped.end, message });
      }
      list.tail = list.dot === undefined ? undefined : node;
      if (list.dot === undefined) list.items.push(node);
      list.dot = undefined;
    }
  }

  private string(): Node {
    const { start, end, unclosed, text } = this.scanner;
    if (unclosed && !this.hasUnclosedString) {
      this.fault(start, end, 'unclosed string: the string that opens here lacks a closing "');
    } else if (unclosed) this.breaks.push(start);
    this.hasUnclosedString ||= unclosed;
    const lineLength = /[^\s();`,]/.test(text[end] ?? " ") ? text.slice(start, end).search(/[\n\r]/) : -1;
    if (lineLength > 0 && !this.hasRunOnString) {
      const message =
        'this string runs on to a later line, and ends in the middle of a word; it may lack its closing "';
      this.faults.push({ kind: "odd", start, end: start + lineLength, message });
      this.hasRunOnString = true;
    }
    const value = text
      .slice(start + 1, unclosed ? end : end - 1)
      .replace(/\r\n?/g, "\n")
      .replace(/\\(.?)/gs, (_, char: string) => ESCAPES[char] ?? char);
    return { kind: "string", source: this.source, start, end, value };
  }

  private atom(): void {
    const { source } = this;
    const { start, end, token } = this.scanner;
    const list = this.open.at(-1);
    if (token === "." && list && !list.marked && list.dot === undefined) {
      list.dot = start;
      return;
    }
    if (token.length * 3 > MAX_SYMBOL_BYTES && fromText(token).length > MAX_SYMBOL_BYTES) {
      this.fault(start, end, `symbol too long: a name or a number has at most ${MAX_SYMBOL_BYTES} bytes`);
    }
    const number = NUMBER_START.test(token) && token.length <= MAX_SYMBOL_BYTES ? scanNumber(token) : undefined;
    if (token === "nil") this.add({ kind: "nil", source, start, end, value: null });
    else if (number?.length === token.length) this.add({ kind: "number", source, start, end, value: number.value });
    else this.add({ kind: "symbol", source, start, end, value: token });
  }
}

/** For each fault, the text from the last form that starts a line to the next: an early `)` lets the rest fall out. */
function brokenStretches({ forms, breaks }: Parser, text: string): Extent[] {
  if (breaks.length === 0) return [];
  const starts = [0, ...forms.map(({ start }) => start).filter((start) => /[\n\r]/.test(text[start - 1] ?? ""))];
  const stretches = starts.map((start, i) => ({ start, end: starts[i + 1] ?? text.length }));
  const sorted = breaks.toSorted((a, b) => a - b);
  let next = 0;
  return stretches.filter(({ end }) => {
    const from = next;
    while (sorted[next] < end) next++;
    return next > from;
  });
}

/** Reads any text at all. What the reader would take gives the reader's forms; the rest gives a best guess. */
export function parse(source: Source): Tree {
  const { text } = source;
  let parser = new Parser(source, new Scanner(text));
  const shortStrings = parser.hasUnclosedString || (parser.hasRunOnString && parser.breaks.length > 0);
  if (shortStrings) parser = new Parser(source, new Scanner(text, true));
  if (parser.unclosedFrom !== undefined) {
    const deficits = deficitsFrom(new Scanner(text, shortStrings), parser.unclosedFrom);
    parser = new Parser(source, new Scanner(text, shortStrings), deficits);
  }
  return {
    source,
    forms: parser.forms,
    size: parser.size,
    faults: parser.faults,
    broken: brokenStretches(parser, text),
  };
}
