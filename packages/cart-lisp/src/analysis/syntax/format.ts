import { Indenter } from "./indent.ts";
import { Scanner, type TokenKind } from "./scanner.ts";
import type { Edit } from "./source.ts";

/** No line is indented further, or a small file could be laid out into a huge one. */
const DEEPEST_INDENT = 400;

/** The space between two tokens of one line. A longer run is the author's own alignment, and stays. */
function spaceBetween(before: TokenKind, after: TokenKind, gap: string): string {
  // `, @x` is not `,@x`.
  if (before === "prefix" && after !== "comment") return gap === "" ? "" : " ";
  if (after === "close" || (before === "open" && after !== "comment")) return "";
  return gap.replaceAll("\t", " ") || " ";
}

function lineEndsOf(gap: string): string {
  // Taking out the space between a CR and an LF would make one line end of two.
  return gap.replace(/\r[ \t]+\n/g, "\r\r\n").replace(/[ \t]/g, "");
}

/** Edits, in order, that lay out code. They touch only white space between tokens, and keep every line break. */
export function layOut(text: string): Edit[] {
  const edits: Edit[] = [];
  const scanner = new Scanner(text);
  const indenter = new Indenter();
  let before: TokenKind = "comment";
  let end = 0;
  /** How far the present line's tokens have moved. */
  let shift = 0;
  /** A comment at the end of the line before, which a comment under it continues. */
  let remark: { written: number; laid: number } | undefined;
  while (scanner.next()) {
    const { kind, start, column, first } = scanner;
    const gap = text.slice(end, start);
    let space: string;
    if (first) {
      const continued = kind === "comment" && remark?.written === column ? remark.laid : undefined;
      const indent = Math.min(DEEPEST_INDENT, continued ?? indenter.indent(column));
      space = lineEndsOf(gap) + " ".repeat(indent);
      shift = indent - column;
      if (continued === undefined) remark = undefined;
    } else {
      space = spaceBetween(before, kind, gap);
      shift += space.length - gap.length;
      remark = kind === "comment" ? { written: column, laid: column + shift } : undefined;
    }
    if (space !== gap) edits.push({ start: end, end: start, text: space });
    indenter.take(scanner, column + shift);
    if (kind === "string" && /[\n\r]/.test(scanner.token)) shift = 0;
    before = kind;
    const trimmed = kind === "comment" ? start + scanner.token.trimEnd().length : scanner.end;
    if (trimmed < scanner.end) edits.push({ start: trimmed, end: scanner.end, text: "" });
    end = scanner.end;
  }
  return edits;
}

/** Lays out a whole file, and ends it with one line end. */
export function formatEdits(text: string): Edit[] {
  const edits = layOut(text);
  let end = 0;
  for (const scanner = new Scanner(text); scanner.next(); ) end = scanner.end;
  const last = end === 0 ? "" : (/\r\n?|\n/.exec(text)?.[0] ?? "\n");
  return text.slice(end) === last ? edits : [...edits, { start: end, end: text.length, text: last }];
}
