import { CART_KEYS, DECK_KEYS } from "@amberdeck/runtime/input";
import { resultsOf } from "../survey/arguments.ts";
import { replacing } from "../survey/findings.ts";
import { cartCalled, offersOf, share } from "../survey/offers.ts";
import { type Allowed, calledName, type Mention, namesFor, type Survey } from "../survey/survey.ts";
import { nounOf } from "../survey/wording.ts";
import { childrenOf, itemsOf, type Node, quotedIn, writtenAs } from "../syntax/node.ts";
import { placeOf } from "../syntax/source.ts";

const KEY: Allowed = { owner: "on-key", name: "key", type: "symbol", choices: CART_KEYS, silent: true };
const SURFACE: Allowed = { owner: "is", name: "surface", type: "symbol", names: "surface", silent: true };
/** By the names that the verb table has for what handlers are given. */
const GIVEN: Readonly<Record<string, Allowed>> = {
  key: KEY,
  surface: SURFACE,
  topic: { owner: "on-event", name: "topic", type: "symbol", names: "topic", silent: true },
};
const EQUALITIES = new Set(["is", "=", "==", "/=", "equal?"]);
/** A name in a used cart, such as `safe/dial`. */
const PREFIXED = /^([^/]+)\/(.+)$/;
const MOST_LISTED = 12;

function noteHandlers(survey: Survey): void {
  for (const { clause, params, body } of survey.handlers) {
    const part = clause?.def.parts.at(-1);
    if (part?.mode !== "handler") continue;
    for (const [i, name] of part.given.entries()) if (params[i]) params[i].holds = GIVEN[name];
    if (clause?.def.name !== "defbot") continue;
    for (const result of body.slice(-1).flatMap(resultsOf)) {
      const mention = survey.mentionThroughQuote(result);
      if (mention?.role === "quoted") mention.expects = { ...KEY, owner: "a bot", choices: DECK_KEYS, silent: false };
    }
  }
  const [key] = survey.onlyRoutineOf(survey.globals.get("on-key"))?.params ?? [];
  if (key) key.holds = KEY;
}

/** The names that `is`, `case` and their kin compare with an expression, for each one that `holds` knows. */
export function comparedWith(survey: Survey, holds: (node: Node) => Allowed | undefined): [Mention, Allowed][] {
  return [...survey.calls.values()].flatMap((call) => {
    const name = calledName(call);
    if (name !== "case" && !EQUALITIES.has(name)) return [];
    const { args } = call;
    const [expectation] = args.slice(0, name === "case" ? 1 : 2).flatMap((arg) => holds(arg) ?? []);
    if (!expectation) return [];
    const values = args.slice(1).flatMap((clause) => itemsOf(clause).slice(0, 1));
    const nodes =
      name === "case"
        ? values.flatMap((value) => [value, ...childrenOf(value)])
        : args.flatMap(resultsOf).map((result) => quotedIn(result) ?? result);
    return nodes.flatMap((node): [Mention, Allowed][] => {
      const mention = survey.mentions.get(node);
      return mention && (name !== "case" || mention.role === "bare") ? [[mention, expectation]] : [];
    });
  });
}

/** What is compared with a key, or with a surface's name, should be one too. */
function noteComparisons(survey: Survey): void {
  const holds = (node: Node): Allowed | undefined => {
    const variable = survey.variableAt(node);
    if (variable) return variable.bindings.length === 1 ? variable.holds : undefined;
    return calledName(survey.calls.get(node)) === "current-surface" ? SURFACE : undefined;
  };
  for (const [mention, expectation] of comparedWith(survey, holds)) mention.expects = expectation;
}

/** Reports a name that is none of the known ones, with the nearest. */
export function reportUnknown(
  survey: Survey,
  { node, expects }: Mention,
  what: string,
  known: () => readonly string[],
): void {
  const nearest = survey.findings.nearest(node.value, known);
  const names = nearest === undefined && !survey.findings.skipsSuggestions ? known() : [];
  const isListed = names.length > 0 && names.length <= MOST_LISTED && (expects?.own || expects?.choices?.length !== 1);
  const listed = isListed ? `; there ${names.length === 1 ? "is only" : "are"} ${names.join(", ")}` : "";
  const message = what + (nearest === undefined ? listed : `; did you mean ${nearest}?`);
  const fix = nearest === undefined ? undefined : replacing(node, nearest);
  survey.findings.add(expects?.silent ? "warning" : "error", node, "unknown-name", message, fix);
}

/** Deals with a name such as `safe/help` that no offer explains. Tells whether there is no more to say of it. */
function linkUnoffered(survey: Survey, { node, expects }: Mention): boolean {
  const [, alias, name] = PREFIXED.exec(node.value) ?? [];
  // `current-surface` may give any cart's surface, offered or not, even one of a cart that uses this one.
  const isCompared = expects?.silent === true;
  const used = isCompared ? cartCalled(survey, alias) : survey.uses.get(alias);
  if (!used) return isCompared && alias !== undefined && offersOf(survey).length > 0;
  const form = used.find("surface", name)?.definitions.at(-1);
  if (typeof form !== "object" || form.defines?.name !== name) return used.uncertain || used.excused.has(name);
  share(survey, alias, "surface", name);
  if (!isCompared && !used.findings.isHushed(form.node)) {
    const message = `${alias} does not offer its surface ${name}; add (offer) to the defsurface at ${placeOf(form.node, node)}`;
    survey.findings.error(node, "not-offered", message);
  }
  return true;
}

/** A tunable is a global, so its name in a scenario is a mention of that, in this cart or in one that it uses. */
function linkTunable(survey: Survey, mention: Mention): void {
  const { value: name } = mention.node;
  const isIn = (cart: Survey, own: string): boolean => (cart.find("tunable", own)?.definitions.length ?? 0) > 0;
  const global = survey.globals.get(name);
  if (global && isIn(survey, name)) {
    survey.claim(mention, global);
    return;
  }
  const [, alias, own] = PREFIXED.exec(name) ?? [];
  const used = survey.uses.get(alias);
  if (survey.excused.has(name) || (used ? used.uncertain || isIn(used, own) : survey.uncertain)) return;
  const namesIn = (cart: Survey, prefix: string): string[] => cart.defined("tunable").map((each) => prefix + each.name);
  reportUnknown(survey, mention, `no tunable is named ${name}`, () => [
    ...namesIn(survey, ""),
    ...[...survey.uses].flatMap(([each, cart]) => namesIn(cart, `${each}/`)),
  ]);
}

function link(survey: Survey, mention: Mention): void {
  const { expects, node } = mention;
  const name = node.value;
  const isTable = expects?.choices && !expects.own;
  // `make-map` takes a map in place of a tileset.
  const isLent = expects?.owner === "make-map" && expects.names && !survey.find("tileset", name)?.definitions.length;
  const names = isLent && survey.find("map", name)?.definitions.length ? "map" : expects?.names;
  if (!isTable) survey.claim(mention, survey.named(names ?? "symbol", name));
  if (!expects || expects.own || survey.excused.has(name)) return;
  const known = (): readonly string[] => namesFor(survey, expects);
  const { choices } = expects;
  if (choices && !choices.includes(name)) {
    const noun =
      expects.name === "key"
        ? "a key that a cart can use"
        : `${/^[aeiou]/.test(expects.name) ? "an" : "a"} ${expects.name} of ${expects.owner}`;
    const what = choices.length === 1 ? `only ${choices[0]} can stand here, not ${name}` : `${name} is not ${noun}`;
    reportUnknown(survey, mention, what, known);
  }
  if (!names || names === "topic" || survey.uncertain || (names === "surface" && name === "root")) return;
  // These belong to one sprite, and have been checked already if that is known.
  if (names === "animation" || names === "slice") return;
  if (survey.named(names, name).definitions.length === 0) {
    if (names === "surface" && linkUnoffered(survey, mention)) return;
    reportUnknown(survey, mention, `no ${nounOf(names)} is named ${name}`, known);
  }
}

/** Joins each quoted name to what it names, and reports those that name nothing. */
export function checkNames(survey: Survey): void {
  noteHandlers(survey);
  noteComparisons(survey);
  const mentions = [...survey.mentions.values()];
  const expanded = new Set(mentions.filter(({ node }) => node.madeBy).map(({ node }) => writtenAs(node)));
  for (const mention of mentions) {
    const { role, node } = mention;
    if (role === "bare" && mention.expects?.names === "tunable") linkTunable(survey, mention);
    else if (role === "quoted" || role === "bare") link(survey, mention);
    // Where no expansion shows what a template's symbol is, it is taken for the global of its name.
    const global = role === "template" && !expanded.has(node) ? survey.globals.get(node.value) : undefined;
    if (global) survey.claim(mention, global);
  }
}
