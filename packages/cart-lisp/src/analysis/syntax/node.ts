import type { Stretch } from "./source.ts";

interface Placed extends Stretch {
  /** In a macro's expansion: the node of a file that this one came from, in the call or in the macro's template. */
  readonly origin?: Node;
  /** The macro that made this node, when it is none of the call's own. Its place is then the call's. */
  readonly madeBy?: string;
}

export interface ListNode extends Placed {
  readonly kind: "list";
  readonly items: readonly Node[];
  /** What follows a dot. */
  readonly tail?: Node;
  /** It is written with a mark, as `'x` is, and has no brackets. */
  readonly marked?: boolean;
  /** It lacks its `)`, and its end is a guess. */
  readonly unclosed?: boolean;
}

export interface SymbolNode extends Placed {
  readonly kind: "symbol";
  readonly value: string;
}

export interface StringNode extends Placed {
  readonly kind: "string";
  readonly value: string;
}

interface NumberNode extends Placed {
  readonly kind: "number";
  readonly value: number;
}

interface NilNode extends Placed {
  readonly kind: "nil";
  readonly value: null;
}

/** A function or a container that a macro put in its expansion, as it prints. */
interface ObjectNode extends Placed {
  readonly kind: "object";
  readonly value: string;
}

export type Node = ListNode | SymbolNode | StringNode | NumberNode | NilNode | ObjectNode;

export const MARKS: Readonly<Record<string, string>> = {
  "'": "quote",
  "`": "quasiquote",
  ",": "unquote",
  ",@": "unquote-splicing",
};

export function nameOf(node: Node | undefined): string | undefined {
  return node?.kind === "symbol" ? node.value : undefined;
}

export function headOf(node: Node | undefined): string | undefined {
  return node?.kind === "list" ? nameOf(node.items[0]) : undefined;
}

export function itemsOf(node: Node | undefined): readonly Node[] {
  return node?.kind === "list" ? node.items : [];
}

export function childrenOf(node: Node): readonly Node[] {
  return node.kind === "list" && node.tail ? [...node.items, node.tail] : itemsOf(node);
}

export function isNil(node: Node): boolean {
  return node.kind === "nil" || (node.kind === "list" && node.items.length === 0 && !node.tail);
}

/** The `x` of `'x`. */
export function quotedIn(node: Node | undefined): Node | undefined {
  return headOf(node) === "quote" ? itemsOf(node)[1] : undefined;
}

/** What an expression gives, if that can be read off it: itself, or what it quotes. */
export function constantOf(node: Node): Node | undefined {
  if (node.kind === "symbol") return node.value === "t" ? node : undefined;
  if (node.kind === "object") return undefined;
  return node.kind === "list" && !isNil(node) ? quotedIn(node) : node;
}

/** The node of a file that stands for this one, if any does. */
export function writtenAs(node: Node): Node | undefined {
  return node.origin ?? (node.madeBy === undefined ? node : undefined);
}

/** The nodes that hold an offset, outermost first. Between two that touch, an atom wins, and then the later one. */
export function pathAt(forms: readonly Node[], offset: number): Node[] {
  const path: Node[] = [];
  for (let nodes = forms; ; ) {
    const touching = nodes.filter(({ start, end }) => start <= offset && offset <= end);
    const node = touching.findLast(({ kind }) => kind !== "list") ?? touching.at(-1);
    if (!node) return path;
    path.push(node);
    nodes = childrenOf(node);
  }
}

/** The lists whose brackets are round an offset, outermost first. */
export function listsAround(forms: readonly Node[], offset: number): ListNode[] {
  return pathAt(forms, offset).filter(
    (node): node is ListNode =>
      node.kind === "list" && !node.marked && node.start < offset && (offset < node.end || node.unclosed === true),
  );
}

export function eachNode(node: Node, visit: (node: Node) => void): void {
  visit(node);
  for (const child of childrenOf(node)) eachNode(child, visit);
}
