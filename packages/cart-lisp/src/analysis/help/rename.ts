import { type Analysed, analyse, type CartText } from "../analyse.ts";
import { isVariable, type Survey, signatureOf, type Thing } from "../program/survey.ts";
import { isBuiltin, VOCABULARY } from "../program/vocabulary.ts";
import { type Node, nameOf, type SymbolNode, writtenAs } from "../syntax/node.ts";
import { parse } from "../syntax/parse.ts";
import { applyEdits, type FileEdit, Source } from "../syntax/source.ts";
import { familyOf, mentionsOf } from "./navigation.ts";

export interface Refusal {
  readonly refused: string;
}

const BARE_TOML_KEY = /^[\w-]+$/;

/** What renaming a symbol would rename, or why it cannot be renamed. */
export function renamable(survey: Survey, node: SymbolNode | undefined): Set<Thing> | Refusal {
  const family = familyOf(survey, node ? mentionsOf(survey, node) : []);
  if (!node || family.size === 0) return { refused: "There is no name of this cart's here." };
  if ([...family].some(signatureOf)) return { refused: `${node.value} is not this cart's to rename.` };
  const made = [...family].flatMap(({ mentions }) => mentions).find((mention) => !writtenAs(mention.node));
  if (made)
    return { refused: `The macro ${made.node.madeBy} makes up the name ${node.value}, so it cannot be renamed.` };
  if (survey.trees.some(({ broken }) => broken.length > 0)) return { refused: "Mend the syntax errors first." };
  return family;
}

/** Which mentions are of one and the same thing. A rename that changes this has changed the program. */
function shapeOf({ mentions }: Survey): string {
  const numbers = new Map<Thing | undefined, number>();
  return Array.from(mentions.values(), ({ thing }) => {
    if (!numbers.has(thing)) numbers.set(thing, numbers.size);
    return numbers.get(thing);
  }).join();
}

function renamed(cart: CartText, nodes: readonly Node[], name: string): CartText {
  const editsIn = (path: string): Node[] => nodes.filter(({ source }) => source.path === path);
  const inManifest = editsIn(cart.manifest?.path ?? "");
  return {
    ...cart,
    sources: cart.sources.map(({ path, text }) => ({
      path,
      text: applyEdits(
        text,
        editsIn(path).map(({ start, end }) => ({ start, end, text: name })),
      ),
    })),
    art: cart.art?.map((entry) => (inManifest.some(({ start }) => start === entry.at) ? { ...entry, name } : entry)),
  };
}

export function rename(analysed: Analysed, node: SymbolNode | undefined, name: string): FileEdit[] | Refusal {
  const { cart, survey } = analysed;
  const family = renamable(survey, node);
  if (!(family instanceof Set)) return family;
  const { forms, faults } = parse(new Source("", name));
  if (nameOf(forms[0]) !== name || faults.length > 0 || name === ".")
    return { refused: `${name} cannot be written as a name.` };
  if ([...family].some(({ kind }) => kind === "global") && isBuiltin(VOCABULARY.get(name))) {
    return { refused: `${name} is one of the language's own names.` };
  }
  const mentions = [...family].flatMap((thing) => thing.mentions);
  const nodes = [...new Set(mentions.flatMap((mention) => writtenAs(mention.node) ?? []))];
  if (shapeOf(analyse(renamed(cart, nodes, name), analysed).survey) !== shapeOf(survey)) {
    const taken = [...family].some(isVariable) ? "another variable" : "something else";
    return {
      refused: `That would change what the code means: ${name} is ${taken} there, or a macro depends on the old name.`,
    };
  }
  return nodes.map(({ source, start, end }) => {
    const needsQuotes =
      source.path === cart.manifest?.path && !BARE_TOML_KEY.test(name) && !/["']/.test(source.text[end]);
    return source.editOf({ start, end, text: needsQuotes ? JSON.stringify(name) : name });
  });
}
