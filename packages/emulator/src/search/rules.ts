// Which of a cart's globals its rules turn on, read from its source. It is a guess that only steers a search.
import type { Session } from "../session/index.ts";
import { type Form, formsOf, isOneOf, namesIn, SETTING } from "./forms.ts";
import { Relevance } from "./relevance.ts";

/** Forms that test all of their arguments, and forms that test the first. */
const TESTING = ["<", ">", "<=", ">=", "=", "is", "equal?", "zero?", "nil?", "member", "not", "and", "or"];
const BRANCHING = ["when", "unless", "if", "while", "case"];

/** Counts each name that a form tests, by itself or as an argument of what is tested. */
function countTests(form: Form, counts: Map<string, number>): void {
  if (typeof form === "string") return;
  const [head, ...rest] = form;
  const clauses = head === "cond" ? rest.map((clause) => (typeof clause === "string" ? [] : (clause[0] ?? []))) : [];
  for (const tested of isOneOf(head, TESTING) ? rest : isOneOf(head, BRANCHING) ? rest.slice(0, 1) : clauses) {
    // A quoted name that is tested by itself is a value, and no field.
    const isName = typeof tested === "string";
    const names = isName ? [tested.trimStart() === tested ? tested : ""] : isOneOf(tested[0], TESTING) ? [] : tested;
    for (const name of names) if (typeof name === "string") counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  for (const part of form) countTests(part, counts);
}

function orderOf(forms: readonly Form[]): Map<string, number> {
  const declared = new Set(
    forms.flatMap((form) => (isOneOf(form[0], SETTING) ? namesIn(form[1] ?? []).slice(0, 1) : [])),
  );
  const paired = [...declared].flatMap((name) => [name, name.replace(/x(?=[^x]*$)/, "y")]);
  return new Map([...new Set(paired.filter((name) => declared.has(name)))].map((name, i) => [name, i]));
}

interface CartRules {
  /**
   * How near each name lies to the verbs that decide the game: 1 if they depend on it directly, and more for each step
   * further back. A global that is missing is probably only for show, as a camera or a spark is.
   */
  readonly distances: ReadonlyMap<string, number>;
  /** How often each global is tested, and each field under its `fieldName`. */
  readonly tests: ReadonlyMap<string, number>;
  /** The place of each global among those that the source declares. A y comes straight after its x. */
  readonly order: ReadonlyMap<string, number>;
}

export type Rules = readonly CartRules[];

/** The names in `seeds`, as bytes, count as deciding the game too. */
export function rulesOf({ machines }: Session, seeds: readonly string[] = []): Rules {
  return machines.map((machine) => {
    const forms = formsOf(machine);
    const tests = new Map(seeds.map((name) => [name, 4]));
    countTests(forms, tests);
    return { distances: new Relevance(forms, seeds).rounds, tests, order: orderOf(forms) };
  });
}
