import { formatNumber } from "../../language/index.ts";
import { layOut } from "./format.ts";
import { indentAfter } from "./indent.ts";
import { headOf, type ListNode, MARKS, type Node } from "./node.ts";
import { applyEdits } from "./source.ts";

const WIDTH = 76;
const MARK_OF = new Map(Object.entries(MARKS).map(([mark, name]) => [name, mark]));
const ESCAPES: Readonly<Record<string, string>> = { "\n": "n", "\r": "r", "\t": "t" };

function markOf(list: ListNode): string | undefined {
  return list.items.length === 2 && !list.tail ? MARK_OF.get(headOf(list) ?? "") : undefined;
}

/** A node on one line, as the reader would take it. */
export function printFlat(node: Node): string {
  switch (node.kind) {
    case "list": {
      const mark = markOf(node);
      if (mark) return mark + printFlat(node.items[1]);
      return `(${node.items.map(printFlat).join(" ")}${node.tail ? ` . ${printFlat(node.tail)}` : ""})`;
    }
    case "string":
      return `"${node.value.replace(/["\\\n\r\t]/g, (char) => `\\${ESCAPES[char] ?? char}`)}"`;
    case "number":
      return formatNumber(node.value);
    default:
      return node.value ?? "nil";
  }
}

function broken(node: Node, column: number): string {
  const flat = printFlat(node);
  if (node.kind !== "list" || node.tail || node.items.length === 0 || column + flat.length <= WIDTH) return flat;
  const mark = markOf(node);
  if (mark) return mark + broken(node.items[1], column + mark.length);
  const head = headOf(node);
  const indent = column + (head === undefined ? 1 : (indentAfter(`(${head} x`) ?? 2));
  // The head keeps the company of its atoms and of its first list, such as a name and the parameters.
  const firstList = node.items.findIndex(({ kind }) => kind === "list");
  const kept = head === undefined ? 1 : indent === column + 2 && firstList > 0 ? firstList + 1 : 2;
  const parts = node.items.map((item, i) => `${i === 0 ? "" : i < kept ? " " : "\n"}${broken(item, indent)}`);
  return `(${parts.join("")})`;
}

/** A node that has no text of its own, broken into lines and indented. */
export function print(node: Node): string {
  const text = broken(node, 0);
  return applyEdits(text, layOut(text));
}

/** The start of a node, for a message. */
export function brief(node: Node): string {
  const text = printFlat(node);
  return text.length > 40 ? `${text.slice(0, 37)}...` : text;
}
