import { eachNode, headOf, itemsOf, type Node } from "../syntax/node.ts";
import { resultsOf } from "./arguments.ts";
import { calledName, type Survey, signatureOf } from "./survey.ts";

/** The most expressions that are followed from one, so that a long chain of variables stays quick. */
const MOST_FOLLOWED = 64;
/** Calls whose arguments end up inside the list that they give. */
const LIST_MAKERS = new Set(["list", "cons", "append", "put", "merge", "reverse"]);
const MADE_BY: ReadonlyMap<string, string> = new Map([
  ["after", "a timer"],
  ["make-tween", "a tween"],
  ["make-sprite", "a sprite"],
  ["make-world", "a world"],
  ["spawn-body", "a body"],
  ["vector", "a vector"],
  ["make-vector", "a vector"],
  ["list->vector", "a vector"],
  ["vector-copy", "a vector"],
  ["vector-map", "a vector"],
  ["make-matrix", "a matrix"],
  ["make-blob", "a blob"],
  ["make-hash-table", "a hash table"],
  ["alist->hash", "a hash table"],
]);

/**
 * The expressions that an expression may take its value from: through branches, macros, and variables that are bound
 * just once. `partsOf` leads on into a value's parts.
 */
export function visibleValues(survey: Survey, node: Node, partsOf?: (node: Node) => readonly Node[]): Node[] {
  const reached = new Set([node]);
  const values: Node[] = [];
  // A Set's iteration takes in what is added meanwhile.
  for (const each of reached) {
    const bindings = survey.variableAt(each)?.bindings;
    const meaning = survey.expansions.get(each) ?? (bindings?.length === 1 ? bindings[0].value : undefined);
    const sources = meaning ? [meaning] : resultsOf(each);
    const isValue = sources[0] === each;
    if (isValue) values.push(each);
    for (const next of isValue ? (partsOf?.(each) ?? []) : sources) if (reached.size < MOST_FOLLOWED) reached.add(next);
  }
  return values;
}

function listPartsOf(survey: Survey, node: Node): readonly Node[] {
  const call = survey.calls.get(node);
  if (call && LIST_MAKERS.has(calledName(call))) return call.args;
  const unquoted: Node[] = [];
  if (headOf(node) === "quasiquote") {
    eachNode(node, (each) => headOf(each)?.startsWith("unquote") && unquoted.push(...itemsOf(each).slice(1)));
  }
  return unquoted;
}

/** The expressions that can be seen to give a value, or any item of it at any depth. */
export function visibleContents(survey: Survey, node: Node): Node[] {
  return visibleValues(survey, node, (each) => listPartsOf(survey, each));
}

/** The functions, handles and containers that can be seen in a value. None of them can be copied as data. */
export function notDataIn(survey: Survey, node: Node): { readonly node: Node; readonly what: string }[] {
  return visibleContents(survey, node).flatMap((each) => {
    const isFunction = survey.routines.has(each) || signatureOf(survey.variableAt(each))?.kind === "function";
    const what = isFunction ? "a function" : MADE_BY.get(calledName(survey.calls.get(each)));
    return what ? [{ node: each, what }] : [];
  });
}
