import { layOut } from "./format.ts";
import { childrenOf, type ListNode, listsAround, type Node, pathAt } from "./node.ts";
import { parse, type Tree } from "./parse.ts";
import { applyEdits, type Edit, type Extent, offsetAfter, Source } from "./source.ts";

export const RESHAPINGS = {
  wrap: "Wrap in a list",
  unwrap: "Unwrap the list",
  slurp: "Slurp the next expression into the list",
  barf: "Barf the last expression out of the list",
} as const;

export type Reshaping = keyof typeof RESHAPINGS;

export interface Reshaped extends Edit {
  /** In the text as it is afterwards. */
  readonly cursor: number;
}

/** Ever wider stretches round an offset: each expression, and before a list, what is between its brackets. */
export function expressionsAround({ forms }: Tree, offset: number): Extent[] {
  return pathAt(forms, offset)
    .reverse()
    .flatMap((node) => {
      const children = node.kind === "list" && !node.marked ? childrenOf(node) : [];
      const inner = { start: children[0]?.start, end: children[children.length - 1]?.end };
      return children.length > 1 && inner.start <= offset && offset <= inner.end ? [inner, node] : [node];
    });
}

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
const remove = (at: number): Edit => ({ start: at, end: at + 1, text: "" });

function siblingsIn(tree: Tree, list: ListNode | undefined): readonly Node[] {
  return list ? childrenOf(list) : tree.forms;
}

/** The whole expressions that a selection touches; with none selected, the one at the cursor. */
function chosen(tree: Tree, { start, end }: Extent): Extent | undefined {
  const list = listsAround(tree.forms, start).findLast((each) => end < each.end);
  const siblings = siblingsIn(tree, list);
  if (start === end) return siblings.findLast((node) => node.start <= start && start <= node.end) ?? list;
  const touched = siblings.filter((node) => node.start < end && start < node.end);
  return touched.length > 0 ? { start: touched[0].start, end: touched[touched.length - 1].end } : undefined;
}

/** The list, with any quote before it. */
function withMarks(tree: Tree, around: readonly ListNode[], depth: number): Node {
  const list = around[depth];
  return siblingsIn(tree, around[depth - 1]).find(({ start, end }) => start <= list.start && list.end <= end) ?? list;
}

function slurp(tree: Tree, around: readonly ListNode[]): Edit[] | undefined {
  for (let depth = around.length - 1; depth >= 0; depth--) {
    const list = around[depth];
    const next = (around[depth - 1]?.items ?? tree.forms).find(({ start }) => start >= list.end);
    if (!next || list.tail) continue;
    const gap = tree.source.text.slice(list.end, next.start);
    const end = list.items.length === 0 && /^ *$/.test(gap) ? next.start : list.end;
    return [{ start: list.end - 1, end, text: gap === "" && list.items.length > 0 ? " " : "" }, insert(next.end, ")")];
  }
  return undefined;
}

function barf(list: ListNode): Edit[] | undefined {
  if (list.tail || list.items.length === 0) return undefined;
  const kept = list.items.at(-2);
  return [kept ? insert(kept.end, ")") : insert(list.start + 1, ") "), remove(list.end - 1)];
}

function unwrap(text: string, list: ListNode, { start }: Node): Edit[] | undefined {
  if (list.tail || text.slice(start, list.start).includes(";")) return undefined;
  return [{ ...remove(list.start), start }, remove(list.end - 1)];
}

/** Makes the edits, and indents anew the top-level forms that they touch. */
function laidOut({ source, forms }: Tree, edits: readonly Edit[], cursor: number): Reshaped {
  const [from, to] = [edits[0].start, edits[edits.length - 1].end];
  const touched = forms.filter(({ start, end }) => start <= to && from <= end);
  const { start } = touched[0];
  const { end } = touched[touched.length - 1];
  const local = edits.map((edit) => ({ ...edit, start: edit.start - start, end: edit.end - start }));
  const changed = applyEdits(source.text.slice(start, end), local);
  const layout = layOut(changed).filter((edit) => /[\n\r]/.test(edit.text));
  return { start, end, text: applyEdits(changed, layout), cursor: start + offsetAfter(cursor - start, layout) };
}

/** Moves brackets by whole expressions. Gives undefined where there is nothing to move, or the brackets do not match. */
export function reshape(text: string, how: Reshaping, selection: Extent): Reshaped | undefined {
  const tree = parse(new Source("", text));
  const { start } = selection;
  if (tree.broken.some((stretch) => stretch.start <= selection.end && start <= stretch.end)) return undefined;
  if (how === "wrap") {
    const wrapped = chosen(tree, selection);
    return wrapped && laidOut(tree, [insert(wrapped.start, "( "), insert(wrapped.end, ")")], wrapped.start + 1);
  }
  const around = listsAround(tree.forms, start);
  const list = around.at(-1);
  if (!list) return undefined;
  let edits: Edit[] | undefined;
  if (how === "slurp") edits = slurp(tree, around);
  else if (how === "barf") edits = barf(list);
  else edits = unwrap(text, list, withMarks(tree, around, around.length - 1));
  if (!edits) return undefined;
  // An atom that a bracket kept apart from the next must not run into it.
  const apart = edits.map((edit) =>
    edit.text === "" && /[^\s('`,]/.test(text[edit.start - 1] ?? " ") && /[^\s)]/.test(text[edit.end] ?? " ")
      ? { ...edit, text: " " }
      : edit,
  );
  // The cursor stays in the list, so that the command can be repeated.
  return laidOut(tree, apart, how === "barf" ? Math.min(start, apart[0].start) : offsetAfter(start, apart));
}
