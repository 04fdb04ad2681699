import { LispError } from "../../language/index.ts";
import { expandCall } from "../survey/expansion.ts";
import { Sandbox } from "../survey/sandbox.ts";
import { type Survey, signatureOf } from "../survey/survey.ts";
import { isBuiltin } from "../survey/vocabulary.ts";
import { type ListNode, listsAround, type Node, writtenAs } from "../syntax/node.ts";
import type { Tree } from "../syntax/parse.ts";
import { print, printFlat } from "../syntax/print.ts";
import { type FileRange, rangeOf } from "../syntax/source.ts";

export interface MacroExpansion extends FileRange {
  readonly name: string;
  /** After one step. */
  readonly once: string;
  /** With the cart's macros in it expanded as well. */
  readonly fully: string;
}

function expandAll(survey: Survey, node: Node): Node {
  const expansion = survey.expansions.get(node);
  if (expansion) return expandAll(survey, expansion);
  return node.kind === "list" ? { ...node, items: node.items.map((item) => expandAll(survey, item)) } : node;
}

/** One of the language's own macros. Kernel forms come back as they are. */
function expandBuiltin(node: ListNode, name: string): Node | undefined {
  const expansion = new Sandbox().run((machine) => expandCall(machine, node, name));
  return expansion instanceof LispError || printFlat(expansion) === printFlat(node) ? undefined : expansion;
}

/** The expansion of a written call, if it is one of a macro. */
export function expansionOf(survey: Survey, written: ListNode, builtinsToo: boolean): MacroExpansion | undefined {
  const call = [...survey.calls.values()].find(({ node, isForm }) => isForm && writtenAs(node) === written);
  if (!call?.callee) return undefined;
  const { name } = call.callee;
  const own = survey.expansions.get(call.node);
  const once = own ?? (builtinsToo && isBuiltin(signatureOf(call.callee)) ? expandBuiltin(call.node, name) : undefined);
  return once && { ...rangeOf(written), name, once: print(once), fully: print(expandAll(survey, once)) };
}

/** The macro whose name the cursor is on; else the innermost call round it of the cart's macros; else of any. */
export function expansionAt(survey: Survey, tree: Tree, offset: number): MacroExpansion | undefined {
  const next = tree.source.text[offset] === "(" ? offset + 1 : offset;
  const lists = listsAround(tree.forms, next).reverse();
  const named = lists.slice(0, 1).filter(({ items }) => next <= (items[0]?.end ?? -1));
  const tries = [
    [named, true],
    [lists, false],
    [lists, true],
  ] as const;
  for (const [candidates, builtinsToo] of tries) {
    for (const list of candidates) {
      const expansion = expansionOf(survey, list, builtinsToo);
      if (expansion) return expansion;
    }
  }
  return undefined;
}
