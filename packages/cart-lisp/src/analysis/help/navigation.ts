import { type Abroad, isVariable, type Mention, type Survey, type Thing } from "../survey/survey.ts";
import { type Node, pathAt, type SymbolNode, writtenAs } from "../syntax/node.ts";
import type { Tree } from "../syntax/parse.ts";

export function treeOf({ trees }: Survey, file: string): Tree | undefined {
  return trees.find(({ source }) => source.path === file);
}

export function symbolAt(tree: Tree, offset: number): SymbolNode | undefined {
  const path = pathAt(tree.forms, offset);
  const node = path.at(-1);
  const list = path.at(-2);
  // On the quote of `'name`, it is the name that is meant.
  const meant = list?.kind === "list" && list.marked && node === list.items[0] ? list.items[1] : node;
  return meant?.kind === "symbol" ? meant : undefined;
}

/** What a written symbol is. A macro may use one argument in several ways, and the first is the most telling. */
export function mentionsOf(survey: Survey, node: Node): Mention[] {
  const isTelling = ({ thing, role }: Mention): number => Number(role !== "template" && thing?.kind !== "symbol");
  return [...survey.mentions.values()]
    .filter((mention) => writtenAs(mention.node) === node)
    .sort((a, b) => isTelling(b) - isTelling(a));
}

/** A quoted symbol that is kept as data, as in `(pick '(core mine))`, may be the name of anything that is so called. */
export function meaningsOf(survey: Survey, thing: Thing): Thing[] {
  if (thing.kind !== "symbol") return [thing];
  return survey.namesakes(thing.name).filter(({ definitions }) => definitions.length > 0);
}

/** Where a mention shows in a file: at its own symbol, or else at the call of the macro that made it up. */
export function shownAt({ node }: Mention): Node {
  return writtenAs(node) ?? node;
}

/** A topic is defined where it is offered. Other names have a form that defines them. */
function definitionsAbroad({ named }: Abroad): Mention[] {
  const isOffer = ({ expects }: Mention): boolean => expects?.owner === "hears" || expects?.owner === "tells";
  return named.kind === "topic" ? named.mentions.filter(isOffer) : definitionsOf(named);
}

export function definitionsOf(thing: Thing): Mention[] {
  const abroad = isVariable(thing) ? [] : thing.sameAs.flatMap(definitionsAbroad);
  const defining = [...thing.mentions.filter(({ role }) => role === "define"), ...abroad];
  return defining.length > 0 ? defining : thing.mentions.filter(({ role }) => role === "assign").slice(0, 1);
}
