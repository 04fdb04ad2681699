import { checkCalls } from "./rules/calls.ts";
import { checkCrossings } from "./rules/crossings.ts";
import { checkDeckStack } from "./rules/deck-stack.ts";
import { checkLiterals } from "./rules/literals.ts";
import { checkNames } from "./rules/names.ts";
import { checkOddities } from "./rules/oddities.ts";
import { checkOutcomeReads } from "./rules/outcome-reads.ts";
import { checkPlaces } from "./rules/places.ts";
import { checkQuirks } from "./rules/quirks.ts";
import { checkRedefinitions } from "./rules/redefinitions.ts";
import { checkSprites } from "./rules/sprites.ts";
import { checkSurfaces } from "./rules/surfaces.ts";
import { type FormTrials, tryDefinitions } from "./rules/trial.ts";
import { checkTunes } from "./rules/tunes.ts";
import { checkUnbound } from "./rules/unbound.ts";
import { checkVariables } from "./rules/variables.ts";
import type { CartText } from "./survey/cart-text.ts";
import { addOffers } from "./survey/offers.ts";
import { Reach } from "./survey/reach.ts";
import { Sandbox } from "./survey/sandbox.ts";
import { Survey } from "./survey/survey.ts";
import { Walker } from "./survey/walker.ts";
import type { SymbolNode } from "./syntax/node.ts";
import { MOST_NODES, parse, type Tree } from "./syntax/parse.ts";
import { Source } from "./syntax/source.ts";

/** What a later analysis can use again. */
export interface Memo {
  readonly trees: readonly Tree[];
  readonly trials: FormTrials;
}

export interface Analysed extends Memo {
  /** One for each cart on the deck, the main cart's first. */
  readonly surveys: readonly Survey[];
}

function addArt(survey: Survey): void {
  const sources = new Map<string, Source>();
  for (const { kind, name, file, manifest, at, names } of survey.cart.art ?? []) {
    const source = sources.get(manifest.path) ?? new Source(manifest.path, manifest.text);
    sources.set(manifest.path, source);
    const node: SymbolNode = { kind: "symbol", value: name, source, start: at, end: at + name.length };
    const named = survey.named(kind, name);
    named.definitions.push(file);
    for (const inner of ["animation", "slice"] as const) {
      for (const each of names?.[inner] ?? []) survey.named(inner, each).definitions.push(file);
    }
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

/** One pass over some carts. What has not changed since `before` is not read again. */
class Pass {
  /** By path. A file that several carts include is read once. */
  readonly trees = new Map<string, Tree>();
  readonly trials: FormTrials = new Map();
  readonly surveys = new Map<CartText, Survey>();
  private size = 0;
  private readonly macroTally = { steps: 0 };
  private readonly trialTally = { steps: 0 };

  constructor(private readonly before: Memo | undefined) {}

  /** Surveys a cart, after the carts that it uses. */
  visit(cart: CartText): Survey {
    const known = this.surveys.get(cart);
    if (known) return known;
    const uses = new Map([...(cart.uses ?? [])].map(([alias, used]) => [alias, this.visit(used)]));
    return this.survey(cart, uses);
  }

  survey(cart: CartText, uses: Survey["uses"]): Survey {
    const trees = cart.sources.map(({ path, text }) => this.treeOf(path, text));
    for (const { size } of trees) this.size += size;
    const isTooLarge = this.size > MOST_NODES && trees.length > 0;
    const survey = new Survey(cart, isTooLarge ? trees.map((tree) => ({ ...tree, forms: [] })) : trees, uses);
    this.surveys.set(cart, survey);
    survey.uncertain = isTooLarge || cart.isPartial === true;
    if (isTooLarge) {
      const message = `this cart has more than ${MOST_NODES} atoms and lists, so only its syntax is checked`;
      survey.findings.warn({ source: trees[0].source, start: 0, end: 0 }, "cart-file", message);
    }
    for (const tree of trees) addSyntaxFaults(survey, tree);
    addArt(survey);
    addOffers(survey);
    new Walker(survey, new Sandbox(this.macroTally)).walk();
    const reach = new Reach(survey);
    // The rules before `checkNames` note what each name should be. It joins the names up, and the rest build on that.
    checkCalls(survey);
    checkSprites(survey);
    checkSurfaces(survey, reach);
    checkOutcomeReads(survey);
    checkNames(survey);
    checkCrossings(survey);
    checkUnbound(survey);
    checkVariables(survey);
    checkRedefinitions(survey);
    checkPlaces(survey, reach);
    checkOddities(survey);
    checkQuirks(survey);
    checkLiterals(survey);
    checkTunes(survey);
    checkDeckStack(survey);
    for (const [text, fault] of tryDefinitions(
      survey,
      new Sandbox(this.trialTally),
      this.before?.trials ?? this.trials,
    )) {
      this.trials.set(text, fault);
    }
    return survey;
  }

  private treeOf(path: string, text: string): Tree {
    const tree =
      this.trees.get(path) ??
      this.before?.trees.find(({ source }) => source.path === path && source.text === text) ??
      parse(new Source(path, text));
    this.trees.set(path, tree);
    return tree;
  }
}

/** Works out all that can be known of a cart's code, and of the carts that it uses, each in its own context. */
export function analyse(main: CartText, before?: Memo): Analysed {
  const pass = new Pass(before);
  pass.visit(main);
  return { surveys: [...pass.surveys.values()].reverse(), trees: [...pass.trees.values()], trials: pass.trials };
}

/** What one cart's survey would be with other sources. The carts that it uses are taken as they are. */
export function surveyWith({ cart, uses }: Survey, sources: CartText["sources"], before: Memo): Survey {
  return new Pass(before).survey({ ...cart, sources }, uses);
}
