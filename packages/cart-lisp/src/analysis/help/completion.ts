import { CART_KEYS } from "@amberdeck/runtime/input";
import type { ClauseDef } from "../../verbs/index.ts";
import { type Memo, surveyWith } from "../analyse.ts";
import { localsOf } from "../survey/scope.ts";
import {
  isVariable,
  type Mention,
  type Named,
  type NamedKind,
  namesFor,
  type Survey,
  signatureOf,
  type Thing,
} from "../survey/survey.ts";
import { isDefForm, VOCABULARY } from "../survey/vocabulary.ts";
import { nounOf } from "../survey/wording.ts";
import { pathAt } from "../syntax/node.ts";
import type { Tree } from "../syntax/parse.ts";
import { Scanner } from "../syntax/scanner.ts";
import type { FileRange } from "../syntax/source.ts";
import { type Description, describe, describeClause, describeParam, describeSignature } from "./describe.ts";
import { mentionsOf, treeOf } from "./navigation.ts";

export type CompletionKind = "function" | "form" | "variable" | "constant" | "name" | "choice" | "clause";

interface Completion extends Partial<Description> {
  readonly label: string;
  readonly kind: CompletionKind;
  /** What takes the place of the word, if not the label. */
  readonly text?: string;
  /** `text` has `${1:places}` to fill in. */
  readonly isSnippet?: boolean;
}

export interface Completions extends FileRange {
  /** The likeliest first. */
  readonly items: readonly Completion[];
  /** There are more, so ask again after the next key. */
  readonly isIncomplete: boolean;
}

/** A completion whose description is worked out only if it is sent. */
type Candidate = Completion & { readonly describe?: () => Description | undefined };

const MOST_ITEMS = 1500;
/** Stands where nothing is typed yet, so that the walker comes by and says what belongs there. */
const PLACEHOLDER = "%cursor";
const DATA_KINDS: readonly NamedKind[] = [
  "field",
  "symbol",
  "sprite",
  "surface",
  "control",
  "goal",
  "phase",
  "sfx",
  "map",
  "topic",
];

function snippetOf(def: ClauseDef, next = { place: 1 }): string {
  const words = def.parts.flatMap((part) => {
    const { name, optional, choices, type } = part.param.signature;
    if (part.mode === "clause") return `(${snippetOf(part.clause, next)})`;
    if (part.mode === "handler") return `(${part.given.join(" ")}) $0`;
    if (part.mode === "body") return "$0";
    if (optional || name === "more") return [];
    const place = `\${${next.place++}${choices && choices.length <= 4 ? `|${choices.join(",")}|` : `:${name}`}}`;
    return type === "string" ? `"${place}"` : place;
  });
  return [def.name, ...words].join(" ");
}

function candidateFor(survey: Survey, thing: Thing, quote = ""): Candidate {
  const label = thing.name;
  const about = { label, describe: () => describe(survey, thing) };
  if (!isVariable(thing)) return { ...about, kind: "name", text: quote + label, detail: nounOf(thing.kind) };
  const routine = thing.bindings[0] && survey.routineOf(thing.bindings[0]);
  return { ...about, kind: routine ? (routine.kind === "macro" ? "form" : "function") : "variable" };
}

/** The word that is being typed is a mention too, and no name as yet. */
function isOnlyTyped({ mentions, sameAs }: Named): boolean {
  return mentions.length === 1 && sameAs.length === 0;
}

function expected(survey: Survey, { expects, role, thing }: Mention): Candidate[] {
  if (!expects) return [];
  const quote = role === "read" ? "'" : "";
  const { names, owner } = expects;
  const options = expects.name === "option" ? VOCABULARY.get(owner)?.options : undefined;
  const isTyped = (name: string): boolean => thing?.kind === "topic" && name === thing.name && isOnlyTyped(thing);
  return namesFor(survey, expects)
    .filter((name) => !isTyped(name))
    .map((name) => {
      if (names) return candidateFor(survey, survey.named(names, name), quote);
      const option = options?.find((each) => each.name === name);
      return {
        label: name,
        kind: "choice",
        text: quote + name,
        detail: expects.name,
        doc: option && describeParam(option),
      };
    });
}

function anyData(survey: Survey, { thing }: Mention): Candidate[] {
  const named = DATA_KINDS.flatMap((kind) => survey.mentioned(kind)).filter(
    (each) => each !== thing || !isOnlyTyped(each),
  );
  const keys = CART_KEYS.map((label): Candidate => ({ label, kind: "choice", detail: "key" }));
  return [...named.map((each) => candidateFor(survey, each)), ...keys];
}

function variables(survey: Survey, { place, role }: Mention, alone: boolean): Candidate[] {
  const globals = [...survey.globals.values()].filter((each) => each.bindings.length > 0 && !signatureOf(each));
  const own = [...localsOf(place.scope), ...globals].map((each) => candidateFor(survey, each));
  const known = [...VOCABULARY.values()].map((signature): Candidate => {
    const snippet =
      role === "call" && alone && isDefForm(signature) ? { text: snippetOf(signature), isSnippet: true } : {};
    return { label: signature.name, kind: signature.kind, ...snippet, describe: () => describeSignature(signature) };
  });
  const all: Candidate[] = [
    ...own,
    ...(role === "assign" ? [] : [...known, { label: "nil", kind: "constant" } as const]),
  ];
  const isCallable = ({ kind }: Candidate): boolean => kind === "function" || kind === "form";
  if (role === "template") return all;
  if (role === "call") return [...all.filter(isCallable), ...all.filter(({ kind }) => kind === "variable")];
  return [...all.filter((each) => !isCallable(each)), ...all.filter(({ kind }) => kind === "function")];
}

/** `alone` says that the word is all there is in its list, and `isHead` that it is the first in one. */
function candidatesAt(survey: Survey, mention: Mention, alone: boolean, isHead: boolean, typed: boolean): Candidate[] {
  const { role, clauses, thing } = mention;
  if (clauses) {
    return clauses.map((def) => {
      const text = isHead || def.isWord ? snippetOf(def) : `(${snippetOf(def)})`;
      return {
        label: def.name,
        kind: "clause",
        ...describeClause(def),
        ...((alone || !isHead) && { text, isSnippet: true }),
      };
    });
  }
  if (role === "define" || role === "word") return [];
  const names = expected(survey, mention);
  if (role === "quoted" || role === "bare") {
    const isFree = !mention.expects?.names && !mention.expects?.choices;
    return isFree && (role === "quoted" || !mention.expects) ? anyData(survey, mention) : names;
  }
  if (names.length > 0 && !typed) return names;
  // A `set` of a new name binds it, and that is no reason to offer it.
  const isNew = role === "assign" && thing?.mentions.length === 1;
  return [...names, ...variables(survey, mention, alone).filter(({ label }) => !isNew || label !== thing.name)];
}

function isInCode(text: string, offset: number): boolean {
  const scanner = new Scanner(text);
  while (scanner.next() && scanner.start < offset) {
    const { kind, end, unclosed } = scanner;
    if (kind === "comment" || unclosed ? offset <= end : kind === "string" && offset < end) return false;
  }
  return true;
}

function matches(label: string, typed: string): boolean {
  let at = 0;
  for (const char of typed.toLowerCase()) {
    at = label.toLowerCase().indexOf(char, at) + 1;
    if (at === 0) return false;
  }
  return true;
}

/** With `onlyExpected`, as after a space, it offers nothing unless the place calls for particular names. */
export function completionsAt(
  before: Survey,
  memo: Memo,
  tree: Tree,
  offset: number,
  onlyExpected: boolean,
): Completions | undefined {
  const { source } = tree;
  if (!isInCode(source.text, offset)) return undefined;
  const start = offset - (/[^\s()`,;'"]*$/.exec(source.text.slice(Math.max(0, offset - 64), offset))?.[0].length ?? 0);
  const typed = source.text.slice(start, offset);
  if (/^[-+]?\.?\d/.test(typed)) return undefined;
  // A line often ends here, and Enter would take an offer in place of breaking it.
  if (typed === "" && /[")]/.test(source.text[offset - 1] ?? "")) return undefined;
  let survey = before;
  // A word that starts at the cursor counts too: the author may have typed on since the editor asked.
  const hasWord = typed !== "" || /[^\s()`,;'"]/.test(source.text[offset] ?? " ");
  if (!hasWord || pathAt(tree.forms, offset).at(-1)?.kind !== "symbol") {
    const text = `${source.text.slice(0, start)}${PLACEHOLDER} ${source.text.slice(offset)}`;
    const sources = before.cart.sources.map((each) => (each.path === source.path ? { ...each, text } : each));
    survey = surveyWith(before, sources, memo);
  }
  const [list, node] = [undefined, ...pathAt(treeOf(survey, source.path)?.forms ?? [], start + 1)].slice(-2);
  const mention = node && mentionsOf(survey, node).at(0);
  if (!mention || (onlyExpected && expected(survey, mention).length === 0)) return undefined;
  const items = list?.kind === "list" && !list.marked ? list.items : [];
  const seen = new Set([PLACEHOLDER]);
  let candidates = candidatesAt(survey, mention, items.length === 1, items[0] === node, typed !== "").filter(
    ({ label }) => !seen.has(label) && seen.add(label),
  );
  const isIncomplete = candidates.length > MOST_ITEMS || (typed === "" && mention.role === "read");
  if (candidates.length > MOST_ITEMS)
    candidates = candidates.filter(({ label }) => matches(label, typed)).slice(0, MOST_ITEMS);
  return {
    ...source.rangeOf({ start, end: offset }),
    items: candidates.map(({ describe, ...rest }) => ({ ...describe?.(), ...rest })),
    isIncomplete,
  };
}
