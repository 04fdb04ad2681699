import { CART_KEYS, DECK_KEYS } from "@amberdeck/runtime/input";
import { resultsOf } from "../program/arguments.ts";
import { replacing } from "../program/findings.ts";
import { calledName, type Expectation, type Mention, type NamedKind, type Survey } from "../program/survey.ts";
import { childrenOf, itemsOf, type Node, quotedIn, writtenAs } from "../syntax/node.ts";
import { expect } from "./calls.ts";

const KEY: Expectation = { owner: "on-key", name: "key", type: "symbol", choices: CART_KEYS, silent: true };
const SURFACE: Expectation = { owner: "is", name: "surface", type: "symbol", names: "surface", silent: true };
/** By the names that the verb table has for what handlers are given. */
const GIVEN: Readonly<Record<string, Expectation>> = {
  key: KEY,
  surface: SURFACE,
  topic: { owner: "on-event", name: "topic", type: "symbol", names: "topic", silent: true },
};
const EQUALITIES = new Set(["is", "=", "==", "/=", "equal?"]);
const MOST_LISTED = 12;

export function nounOf(kind: NamedKind): string {
  return kind === "schema" ? "outcome" : kind;
}

/** The names that may stand where one is expected. */
export function namesFor(survey: Survey, { names, choices }: Expectation): readonly string[] {
  if (choices || !names) return choices ?? [];
  return (names === "topic" ? survey.mentioned(names) : survey.defined(names)).map(({ name }) => name);
}

function noteHandlers(survey: Survey): void {
  for (const { clause, params, body } of survey.handlers) {
    const part = clause?.def.parts.at(-1);
    if (part?.mode !== "handler") continue;
    for (const [i, name] of part.given.entries()) if (params[i]) params[i].holds = GIVEN[name];
    if (clause?.def.name !== "defbot") continue;
    for (const result of body.slice(-1).flatMap(resultsOf)) {
      const mention = survey.mentions.get(quotedIn(result) ?? result);
      if (mention?.role === "quoted") mention.expects = { ...KEY, owner: "a bot", choices: DECK_KEYS, silent: false };
    }
  }
  const [key] = survey.onlyRoutineOf(survey.globals.get("on-key"))?.params ?? [];
  if (key) key.holds = KEY;
}

/** What is compared with a key, or with a surface's name, should be one too. */
function noteComparisons(survey: Survey): void {
  const holds = (node: Node | undefined): Expectation | undefined => {
    const variable = survey.variableAt(node);
    if (variable) return variable.bindings.length === 1 ? variable.holds : undefined;
    return node && calledName(survey.calls.get(node)) === "current-surface" ? SURFACE : undefined;
  };
  for (const call of survey.calls.values()) {
    const name = calledName(call);
    if (name !== "case" && !EQUALITIES.has(name)) continue;
    const [first, ...rest] = call.args;
    const expectation = holds(first) ?? (name === "case" ? undefined : holds(rest[0]));
    if (!expectation) continue;
    if (name !== "case") for (const arg of call.args) expect(survey, arg, expectation);
    else {
      const values = rest.flatMap((clause) => itemsOf(clause).slice(0, 1));
      for (const node of values.flatMap((value) => [value, ...childrenOf(value)])) {
        const mention = survey.mentions.get(node);
        if (mention?.role === "bare") mention.expects = expectation;
      }
    }
  }
}

/** Reports a name that is none of the known ones, with the nearest. */
export function reportUnknown(
  survey: Survey,
  { node, expects }: Mention,
  what: string,
  known: () => readonly string[],
): void {
  const nearest = survey.findings.nearest(node.value, known);
  const names = nearest === undefined && !survey.findings.isWeary ? known() : [];
  const listed = names.length > 0 && names.length <= MOST_LISTED ? `; there are ${names.join(", ")}` : "";
  const message = what + (nearest === undefined ? listed : `; did you mean ${nearest}?`);
  const fix = nearest === undefined ? undefined : replacing(node, nearest);
  survey.findings.add(expects?.silent ? "warning" : "error", node, "unknown-name", message, fix);
}

function link(survey: Survey, mention: Mention): void {
  const { expects, node } = mention;
  const name = node.value;
  const isTable = expects?.choices && !expects.own;
  if (!isTable) survey.claim(mention, survey.named(expects?.names ?? "symbol", name));
  if (!expects || expects.own || survey.excused.has(name)) return;
  const known = (): readonly string[] => namesFor(survey, expects);
  const { choices, names } = expects;
  if (choices && !choices.includes(name)) {
    const noun =
      expects.name === "key"
        ? "a key that a cart can use"
        : `${/^[aeiou]/.test(expects.name) ? "an" : "a"} ${expects.name} of ${expects.owner}`;
    reportUnknown(survey, mention, `${name} is not ${noun}`, known);
  }
  if (!names || names === "topic" || survey.uncertain || (names === "surface" && name === "root")) return;
  if (survey.named(names, name).definitions.length === 0) {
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
    if (role === "quoted" || role === "bare") link(survey, mention);
    // Where no expansion shows what a template's symbol is, it is taken for the global of its name.
    const global = role === "template" && !expanded.has(node) ? survey.globals.get(node.value) : undefined;
    if (global) survey.claim(mention, global);
  }
}
