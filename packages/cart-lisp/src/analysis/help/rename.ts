import { type Analysed, analyse } from "../analyse.ts";
import type { CartText } from "../survey/cart-text.ts";
import { isVariable, type Survey, signatureOf, type Thing } from "../survey/survey.ts";
import { isBuiltin, VOCABULARY } from "../survey/vocabulary.ts";
import { nameOf, type SymbolNode, writtenAs } from "../syntax/node.ts";
import { parse } from "../syntax/parse.ts";
import { applyEdits, type FileEdit, Source, type Stretch } from "../syntax/source.ts";
import { type Family, familyOf, mentionsIn, writtenKey } from "./family.ts";
import { mentionsOf } from "./navigation.ts";

/** Why an edit that was asked for cannot be made. */
export interface Refusal {
  readonly refused: string;
}

/** What a rename would change. Of a name such as `safe/dial`, that is only the `dial`. */
export interface Renaming {
  readonly family: Family;
  readonly name: string;
  /** What comes before the name in the symbol that the rename began at, such as `safe/`. */
  readonly prefix: string;
  /** Where the name is in that symbol, and in all of them. */
  readonly here: Stretch;
  readonly stretches: readonly Stretch[];
}

const BARE_TOML_KEY = /^[\w-]+$/;

function refusalFor(surveys: readonly Survey[], family: Family, name: string): string | undefined {
  if ([...family.keys()].some(signatureOf)) return `${name} is not this cart's to rename.`;
  const inFile = [...family.keys()]
    .flatMap((thing) => (thing.kind === "animation" || thing.kind === "slice" ? thing.definitions : []))
    .find((definition) => typeof definition === "string");
  if (inFile) return `${name} is a name in ${inFile}, so rename it in Aseprite.`;
  const mentions = mentionsIn(family);
  const made = mentions.find((mention) => !writtenAs(mention.node));
  if (made) return `The macro ${made.node.madeBy} makes up the name ${name}, so it cannot be renamed.`;
  if (surveys.some(({ cart }) => cart.isPartial))
    return "A cart.toml is wrong, or names a file that cannot be read. Mend that first.";
  const broken = surveys.flatMap(({ trees }) => trees).find(({ broken }) => broken.length > 0);
  if (broken) return `Mend the syntax errors in ${broken.source.path} first.`;
  const paths = new Set(mentions.map(({ node }) => writtenAs(node)?.source.path));
  const files = surveys.flatMap(({ cart }) => [...cart.sources, ...(cart.art ?? []).map(({ manifest }) => manifest)]);
  const locked = files.find(({ path, locked }) => locked && paths.has(path));
  return locked && `${name} cannot be renamed, because ${locked.path} has it and ${locked.locked}.`;
}

/** What renaming a symbol of `survey` would rename, or why it cannot be renamed. */
export function renamingAt({ surveys }: Analysed, survey: Survey, node: SymbolNode | undefined): Renaming | Refusal {
  const family = familyOf(surveys, survey, node ? mentionsOf(survey, node) : []);
  if (!node || family.size === 0) return { refused: "There is no name of this cart's here." };
  const name = [...family.keys()].map((thing) => thing.name).reduce((a, b) => (b.length < a.length ? b : a));
  const refused = refusalFor(surveys, family, name);
  if (refused) return { refused };
  const nodes = mentionsIn(family).flatMap((mention) => writtenAs(mention.node) ?? []);
  const nameIn = ({ source, end }: Stretch): Stretch => ({ source, start: end - name.length, end });
  const stretches = [...new Map(nodes.map((each) => [writtenKey(each), nameIn(each)])).values()];
  return { family, name, prefix: node.value.slice(0, -name.length), here: nameIn(node), stretches };
}

/** Which mentions are of one and the same thing, in each cart and between them. A rename must not change that. */
function shapeOf({ surveys }: Analysed): string {
  const numbers = new Map<Thing | undefined, number>();
  const numberOf = (thing: Thing | undefined): number => {
    if (!numbers.has(thing)) numbers.set(thing, numbers.size);
    return numbers.get(thing) as number;
  };
  const shapes = surveys.map(({ mentions }) =>
    Array.from(mentions.values(), ({ thing }) => {
      const abroad = thing && !isVariable(thing) ? thing.sameAs : [];
      return [thing, ...abroad.map(({ named }) => named)].map(numberOf).join("=");
    }),
  );
  return shapes.join();
}

function renamed(main: CartText, stretches: readonly Stretch[], name: string): CartText {
  const editsIn = (path: string): Stretch[] => stretches.filter(({ source }) => source.path === path);
  const done = new Map<CartText, CartText>();
  const rewrite = (cart: CartText): CartText => {
    const result = done.get(cart) ?? {
      ...cart,
      sources: cart.sources.map(({ path, text }) => {
        const edits = editsIn(path).map(({ start, end }) => ({ start, end, text: name }));
        return { path, text: applyEdits(text, edits) };
      }),
      art: cart.art?.map((entry) =>
        editsIn(entry.manifest.path).some(({ start }) => start === entry.at) ? { ...entry, name } : entry,
      ),
      uses: new Map([...(cart.uses ?? [])].map(([alias, used]) => [alias, rewrite(used)])),
    };
    done.set(cart, result);
    return result;
  };
  return rewrite(main);
}

/** The new name is `typed`, without the prefix if the author repeated that. */
export function rename(analysed: Analysed, renaming: Renaming, typed: string): FileEdit[] | Refusal {
  const { prefix } = renaming;
  const name = typed.startsWith(prefix) ? typed.slice(prefix.length) : typed;
  const things = [...renaming.family.keys()];
  const { forms, faults } = parse(new Source("", name));
  if (nameOf(forms[0]) !== name || faults.length > 0 || name === ".") {
    return { refused: `${name} cannot be written as a name.` };
  }
  if (things.some(({ kind }) => kind === "global") && isBuiltin(VOCABULARY.get(name))) {
    return { refused: `${name} is one of the language's own names.` };
  }
  if (shapeOf(analyse(renamed(analysed.surveys[0].cart, renaming.stretches, name), analysed)) !== shapeOf(analysed)) {
    const taken = things.some(isVariable) ? "another variable" : "something else";
    return {
      refused: `That would change what the code means: ${name} is ${taken} there, or a macro depends on the old name.`,
    };
  }
  const manifests = new Set(
    analysed.surveys.flatMap(({ cart }) => cart.art ?? []).map(({ manifest }) => manifest.path),
  );
  return renaming.stretches.map(({ source, start, end }) => {
    const needsQuotes = manifests.has(source.path) && !BARE_TOML_KEY.test(name) && !/["']/.test(source.text[end]);
    return source.editOf({ start, end, text: needsQuotes ? JSON.stringify(name) : name });
  });
}
