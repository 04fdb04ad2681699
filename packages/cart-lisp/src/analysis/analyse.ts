import { Reach } from "./program/reach.ts";
import { Sandbox } from "./program/sandbox.ts";
import { Survey } from "./program/survey.ts";
import { Walker } from "./program/walker.ts";
import { checkCalls } from "./rules/calls.ts";
import { checkLiterals } from "./rules/literals.ts";
import { checkNames } from "./rules/names.ts";
import { checkOddities } from "./rules/oddities.ts";
import { checkPlaces } from "./rules/places.ts";
import { checkSurfaces } from "./rules/surfaces.ts";
import { type Trials, tryDefinitions } from "./rules/trial.ts";
import { checkUnbound } from "./rules/unbound.ts";
import { checkVariables } from "./rules/variables.ts";
import type { SymbolNode } from "./syntax/node.ts";
import { MOST_NODES, parse, type Tree } from "./syntax/parse.ts";
import { Source } from "./syntax/source.ts";

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

/** A sprite or a map that cart.toml makes from a file. */
export interface ArtEntry {
  readonly kind: "sprite" | "map";
  readonly name: string;
  readonly file: string;
  /** The offset of its name in cart.toml. */
  readonly at: number;
}

/** As much of a cart as its analysis needs. */
export interface CartText {
  /** In the order that they load. */
  readonly sources: readonly TextFile[];
  readonly manifest?: TextFile;
  readonly art?: readonly ArtEntry[];
}

/** What a later analysis can use again. */
export interface Memo {
  readonly trees: readonly Tree[];
  readonly trials: Trials;
}

export interface Analysed extends Memo {
  readonly cart: CartText;
  readonly survey: Survey;
}

function addArt(survey: Survey, { manifest, art = [] }: CartText): void {
  if (!manifest) return;
  const source = new Source(manifest.path, manifest.text);
  for (const { kind, name, file, at } of art) {
    const node: SymbolNode = { kind: "symbol", value: name, source, start: at, end: at + name.length };
    const named = survey.named(kind, name);
    named.definitions.push(file);
    survey.mention(node, "define", { scope: undefined, routine: survey.top, branch: false }, "value", named);
  }
}

function addSyntaxFaults({ findings }: Survey, { source, faults, broken }: Tree): void {
  for (const { kind, start, end, message, fix } of faults) {
    if (kind === "odd") findings.warn({ source, start, end }, "malformed", message);
    else findings.error({ source, start, end }, "syntax", message, fix);
  }
  for (const stretch of broken) findings.hush({ source, ...stretch });
}

/** Works out all that can be known of a cart's code. What has not changed since `before` is not read again. */
export function analyse(cart: CartText, before?: Memo): Analysed {
  const trees = cart.sources.map(
    ({ path, text }) =>
      before?.trees.find(({ source }) => source.path === path && source.text === text) ?? parse(new Source(path, text)),
  );
  const isTooLarge = trees.reduce((sum, { size }) => sum + size, 0) > MOST_NODES;
  const survey = new Survey(isTooLarge ? trees.map((tree) => ({ ...tree, forms: [] })) : trees);
  if (isTooLarge) {
    const message = `this cart has more than ${MOST_NODES} atoms and lists, so only its syntax is checked`;
    survey.findings.warn({ source: trees[0].source, start: 0, end: 0 }, "cart-file", message);
  }
  for (const tree of trees) addSyntaxFaults(survey, tree);
  addArt(survey, cart);
  new Walker(survey, new Sandbox()).walk();
  const reach = new Reach(survey);
  // The first two note what each name should be, the third joins the names up, and the rest only read.
  checkCalls(survey);
  checkSurfaces(survey, reach);
  checkNames(survey);
  checkUnbound(survey);
  checkVariables(survey);
  checkPlaces(survey, reach);
  checkOddities(survey);
  checkLiterals(survey);
  return { cart, survey, trees, trials: tryDefinitions(survey, new Sandbox(), before?.trials ?? new Map()) };
}
