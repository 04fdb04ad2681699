import { type Edit, type ListNode, lineEndOf, type Node, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { stringIn } from "./forms.ts";

const ESCAPES: Readonly<Record<string, string>> = { "\n": "n", "\r": "r", "\t": "t" };

export function quoted(text: string): string {
  return `"${text.replace(/["\\\n\r\t]/g, (character) => `\\${ESCAPES[character] ?? character}`)}"`;
}

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf("\n", offset - 1) + 1;
}

/** A line end, and the indentation that leads to the column of `offset`. */
function newLineAt(text: string, offset: number): string {
  return lineEndOf(text) + text.slice(lineStart(text, offset), offset).replace(/[^\t]/g, " ");
}

/** A clause of rows, one under another, for a place that `newLine` leads to. */
export function rowsClause(head: string, rows: readonly string[], newLine: string): string {
  return `(${head} ${rows.map(quoted).join(newLine + " ".repeat(head.length + 2))})`;
}

function startsLine({ source: { text }, start }: Node): boolean {
  return text.slice(lineStart(text, start), start).trim() === "";
}

/** Takes out an item with the space before it. A comment before or after it stays, on the line that it had. */
export function removeItem(list: ListNode, item: Node): Edit {
  const { text } = list.source;
  const before = list.items[list.items.indexOf(item) - 1].end;
  const commented =
    text.slice(before, item.start).trim() !== "" ||
    (startsLine(item) && /^[ \t]*;/.test(text.slice(item.end, list.end)));
  return { start: commented ? item.start : before, end: item.end, text: "" };
}

/** Gives a clause new strings. Those that stay the same are not touched, and comments between them are kept. */
export function replaceRows(clause: ListNode, rows: readonly string[]): Edit[] {
  const { text } = clause.source;
  const written = clause.items.slice(1);
  const edits = written.flatMap((item, i): Edit[] => {
    if (i >= rows.length) return [removeItem(clause, item)];
    return stringIn(item) === rows[i] ? [] : [{ start: item.start, end: item.end, text: quoted(rows[i]) }];
  });
  if (rows.length <= written.length) return edits;
  const { start, end } = clause.items[written.length];
  const onOneLine = written.length > 1 && lineStart(text, written[0].start) === lineStart(text, start);
  const gap = onOneLine ? " " : newLineAt(text, written.length > 0 ? start : end + 1);
  const added = rows.slice(written.length).map((row) => gap + quoted(row));
  return [...edits, { start: end, end, text: added.join("") }];
}

export function replaceClause(clause: Node, write: (newLine: string) => string): Edit {
  return { start: clause.start, end: clause.end, text: write(newLineAt(clause.source.text, clause.start)) };
}

/** Adds a clause on a line of its own, after an item of a `def...` form and after any comment on that item's line. */
export function insertClause(form: ListNode, after: Node, write: (newLine: string) => string): Edit {
  const { text } = form.source;
  const clauses = form.items.slice(2);
  // It lines up with the nearest clause that starts a line, or else with the first of those beside the form's name.
  const leaders = clauses.filter(startsLine);
  const model =
    leaders.findLast(({ start }) => start <= after.start) ??
    leaders.at(0) ??
    clauses.find(({ end }) => end <= after.end);
  const newLine = model ? newLineAt(text, model.start) : `${newLineAt(text, form.start)}  `;
  const at = after.end + (/^[ \t]*;.*/.exec(text.slice(after.end, form.end))?.[0].length ?? 0);
  return { start: at, end: at, text: newLine + write(newLine) };
}

export function swapItems(a: Node, b: Node): Edit[] {
  return [
    { start: a.start, end: a.end, text: textOf(b) },
    { start: b.start, end: b.end, text: textOf(a) },
  ];
}
