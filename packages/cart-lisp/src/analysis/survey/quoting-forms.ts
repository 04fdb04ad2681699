import { headOf, itemsOf, type ListNode, type Node } from "../syntax/node.ts";
import { textOf } from "../syntax/source.ts";
import { type Fix, replacing } from "./findings.ts";
import type { CodePlace } from "./survey.ts";
import type { FormWalker, Walker } from "./walker.ts";

const isUnquote = (node: Node): boolean => headOf(node) === "unquote" || headOf(node) === "unquote-splicing";

/** `(a . ,b)` becomes `,(cons 'a b)`, or with more before the dot, `(a b ,@c)`, which shares the tail just the same. */
function tailFix(list: ListNode, tail: Node, whole: Node | undefined): Fix | undefined {
  const value = itemsOf(tail)[1];
  const last = list.items.at(-1);
  if (!value || !last) return undefined;
  if (list.items.length > 1 || headOf(last) === "unquote-splicing") {
    return replacing({ start: last.end, end: tail.end }, ` ,@${textOf(value)}`, "Splice it with ,@");
  }
  const quote = last.kind === "symbol" ? "'" : last.kind === "list" ? "`" : "";
  const pair = `(cons ${headOf(last) === "unquote" ? textOf(itemsOf(last)[1] ?? last) : quote + textOf(last)} ${textOf(value)})`;
  return replacing(whole ?? list, whole ? pair : `,${pair}`, "Build the pair with cons");
}

/**
 * Walks what is under a backquote. `level` counts the further backquotes round `node` that no comma has undone. `whole`
 * is the backquote form itself, and is given only when `node` is all that it quotes.
 */
function template(walker: Walker, node: Node, place: CodePlace, level: number, quoted: boolean, whole?: Node): void {
  const { survey } = walker;
  if (node.kind === "symbol") {
    survey.mention(node, place.routine.kind === "macro" && !quoted ? "template" : "bare", place);
  }
  if (node.kind !== "list") return;
  if (level === 0 && isUnquote(node)) {
    if (whole && headOf(node) === "unquote-splicing") {
      survey.findings.error(node, "malformed", ",@ puts items into the list around it, and there is none here");
    }
    walker.expression(node.items[1], place);
    return;
  }
  const inner = level + (headOf(node) === "quasiquote" ? 1 : isUnquote(node) ? -1 : 0);
  for (const item of node.items.slice(node.marked ? 1 : 0)) {
    template(walker, item, place, inner, quoted || headOf(node) === "quote");
  }
  if (!node.tail) return;
  if (inner === 0 && isUnquote(node.tail)) {
    const message = "an unquote after a dot is not evaluated: (a . ,b) reads as (a unquote b), and stays so";
    survey.findings.warn(node.tail, "unquote-after-dot", message, tailFix(node, node.tail, whole));
  }
  template(walker, node.tail, place, inner, quoted);
}

/** A comma under a plain quote stays in the data as the symbol `unquote`. */
function firstUnquote(node: Node): Node | undefined {
  if (node.kind !== "list" || headOf(node) === "quasiquote") return undefined;
  if (node.marked && isUnquote(node)) return node;
  for (const item of node.items) {
    const found = firstUnquote(item);
    if (found) return found;
  }
  return undefined;
}

export const QUOTING_FORMS: Readonly<Record<string, FormWalker>> = {
  quote(walker, { node, args: [datum], place }): void {
    const comma = datum && node.marked && firstUnquote(datum);
    if (comma) {
      const message = "a comma under a plain quote is not evaluated, and puts (unquote ...) into the data";
      walker.survey.findings.warn(comma, "malformed", message, replacing(node.items[0], "`", "Use a backquote"));
    }
    walker.data(datum, place, "quoted");
  },
  quasiquote(walker, { node, args: [form], place }): void {
    if (form) template(walker, form, place, 0, false, node);
  },
};
