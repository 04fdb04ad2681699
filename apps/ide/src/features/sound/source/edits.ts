import { type Edit, itemsOf, type ListNode, type Node, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { closed, INDENT, indented, type Lines } from "./print.ts";

// These work on a form's own text, whose lines end in \n. None of them loses a comment.

export function columnOf({ source }: Node, offset: number): number {
  return offset - source.text.lastIndexOf("\n", offset - 1) - 1;
}

export function newLine(column: number): string {
  return `\n${" ".repeat(column)}`;
}

/** The comments in text that lies between tokens. */
function commentsIn(gap: string): string[] {
  return gap.match(/;.*/g) ?? [];
}

/** The comments from `from` to the end of the last of some nodes. */
function commentsAmong(nodes: readonly Node[], from: number): string[] {
  return nodes.flatMap((node, i) => {
    const { text } = node.source;
    const inner = itemsOf(node);
    return [
      ...commentsIn(text.slice(nodes[i - 1]?.end ?? from, node.start)),
      ...commentsAmong(inner, node.start),
      ...(node.kind === "list" ? commentsIn(text.slice(inner.at(-1)?.end ?? node.start, node.end)) : []),
    ];
  });
}

/** The comment that follows a node on its line, with the space before it; or "". */
export function remarkAfter({ source, end }: Node): string {
  return /^[ \t]*;.*/.exec(source.text.slice(end))?.[0] ?? "";
}

/** Takes out the items `from` up to `to`, with the space before them. */
export function removeItems(list: ListNode, from: number, to: number = list.items.length): Edit {
  const { items, source } = list;
  const [start, end] = [items[from - 1].end, items[to - 1].end];
  const comments = commentsAmong(items.slice(from, to), start);
  const margin = newLine(columnOf(list, items[from].start));
  if (comments.length === 0) {
    // Their comment keeps its line, or it would seem to be about the item before.
    const startsLine = source.text.slice(start, items[from].start).includes("\n");
    if (startsLine && remarkAfter(items[to - 1])) return { start: items[from].start, end, text: "" };
    // What follows on the same line takes their place.
    const isFollowed = to < items.length && !source.text.slice(end, items[to].start).includes("\n");
    return isFollowed ? { start: items[from].start, end: items[to].start, text: "" } : { start, end, text: "" };
  }
  const lead = /^[ \t]*(?=;)/.exec(source.text.slice(start))?.[0] ?? margin;
  return { start, end, text: lead + comments.join(margin) + (source.text[end] === "\n" ? "" : margin) };
}

export function removeItem(list: ListNode, item: Node): Edit {
  const at = list.items.indexOf(item);
  return removeItems(list, at, at + 1);
}

/** The last item of a list that starts on the line where `item` ends. */
export function lastBeside(list: ListNode, item: Node): Node {
  const lineEnd = list.source.text.indexOf("\n", item.end);
  return list.items.findLast(({ start }) => lineEnd < 0 || start < lineEnd) ?? item;
}

/** Adds lines to a list, under the line where `item` ends. */
export function insertLines(list: ListNode, item: Node, lines: Lines): Edit {
  const before = lastBeside(list, item);
  const at = before.end + remarkAfter(before).length;
  const margin = newLine(columnOf(list, list.start) + INDENT.length);
  return { start: at, end: at, text: lines.map((line) => margin + line).join("") };
}

/** Gathers the clauses of a form that `belongs` picks into a new clause at its end, which starts with `opening`. */
export function gather(form: ListNode, opening: string, belongs: (item: Node) => boolean): Edit {
  const { items, source } = form;
  const first = items.findIndex(belongs);
  const after = (item: Node): number => item.end + remarkAfter(item).length;
  const moved = items.slice(first).map((item, i) => ({
    item,
    above: commentsIn(source.text.slice(after(items[first + i - 1]), item.start)),
    remark: item === items.at(-1) ? "" : remarkAfter(item),
  }));
  const linesOf = ({ item, above, remark }: (typeof moved)[number]): string[] => {
    const margin = new RegExp(`\\n {0,${columnOf(form, item.start)}}`);
    return [...above, ...(textOf(item) + remark).split(margin)];
  };
  const inside = moved.filter(({ item }) => belongs(item));
  const last = inside[inside.length - 1];
  // Brackets follow the last clause, so its comment goes above it.
  const ending = { item: last.item, above: [...last.above, ...commentsIn(last.remark)], remark: "" };
  const lines = [
    ...moved.filter(({ item }) => !belongs(item)).flatMap(linesOf),
    ...closed([opening, ...indented(inside.with(-1, ending).flatMap(linesOf))]),
  ];
  const margin = newLine(INDENT.length);
  return { start: after(items[first - 1]), end: items[items.length - 1].end, text: margin + lines.join(margin) };
}
