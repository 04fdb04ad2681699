import { headName, LispError, Pair, readSource, Sym, SymbolTable, type Value } from "../language/index.ts";
import type { SourceBytes } from "../language/program/places.ts";
import { VERBS } from "../verbs/index.ts";

const ASSET_KINDS = new Set(["sprite", "font", "tileset", "map", "sfx", "music", "instrument"]);
const TOOL_KINDS = new Set(["bot", "search", "scenario"]);
const DEFINERS = new Set(["defn", "defmacro", "define", "defvar", "let", "set"]);
/** The globals that the deck itself calls. */
const CALLED_BY_DECK = ["cart-init", "on-key"];

const KINDS = new Map(VERBS.flatMap((entry) => ("defines" in entry ? [[entry.name, entry.defines as string]] : [])));

/** The kind of art or sound that a `def...` form of this name defines, if it does. */
export function assetKindOf(defForm: string | undefined): string | undefined {
  const kind = KINDS.get(defForm ?? "");
  return kind !== undefined && ASSET_KINDS.has(kind) ? kind : undefined;
}

/** Whether a `def...` form of this name is for playtests, and never runs in the game. */
export function isToolForm(defForm: string | undefined): boolean {
  return TOOL_KINDS.has(KINDS.get(defForm ?? "") ?? "");
}

/** Whether a form of this name hands something to the deck to keep. A `with-...` form does not. */
export function isDefForm(name: string): boolean {
  return KINDS.has(name);
}

/** The global that a top-level form defines. */
function definedBy(form: Value): string | undefined {
  if (!DEFINERS.has(headName(form) ?? "")) return undefined;
  const rest = (form as Pair).cdr;
  return headName(rest) ?? (rest instanceof Pair ? headName(rest.car) : undefined);
}

function namesIn(form: Value, names: string[] = []): string[] {
  let rest = form;
  for (; rest instanceof Pair; rest = rest.cdr) namesIn(rest.car, names);
  if (rest instanceof Sym) names.push(rest.name);
  return names;
}

function formsOf({ path, bytes }: SourceBytes): Value[] {
  try {
    return readSource(path, bytes, new SymbolTable()).map(({ form }) => form);
  } catch (error) {
    // Loading the cart will report it.
    if (error instanceof LispError) return [];
    throw error;
  }
}

/**
 * Gives a test for the top-level forms that the deck would not load: art, sound, bots, searches, scenarios, and the
 * definitions that only the last three reach. A definition reaches every name that it mentions.
 * One that nothing reaches is on the deck.
 */
export function offDeckTest(sources: readonly SourceBytes[]): (form: Value) => boolean {
  const mentions = new Map<string, string[]>();
  const byTools: string[] = [];
  const byGame = [...CALLED_BY_DECK];
  for (const form of sources.flatMap(formsOf)) {
    const name = definedBy(form);
    if (name === undefined) namesIn(form, isToolForm(headName(form)) ? byTools : byGame);
    else mentions.set(name, namesIn(form, mentions.get(name)));
  }
  const reachedFrom = (names: readonly string[]): Set<string> => {
    const reached = new Set(names);
    // A Set's iteration takes in what is added meanwhile.
    for (const name of reached) for (const next of mentions.get(name) ?? []) reached.add(next);
    return reached;
  };
  const ofTools = reachedFrom(byTools);
  const ofGame = reachedFrom([...byGame, ...[...mentions.keys()].filter((name) => !ofTools.has(name))]);
  return (form) => {
    const name = definedBy(form);
    return name === undefined
      ? isToolForm(headName(form)) || assetKindOf(headName(form)) !== undefined
      : mentions.has(name) && !ofGame.has(name);
  };
}
