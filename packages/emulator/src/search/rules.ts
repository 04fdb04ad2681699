// Which of a cart's globals its rules turn on, read from its source. It is a guess that only steers a search.
import { Pair, Sym, type Value } from "@amberdeck/cart-lisp/language";
import type { Session } from "../session/index.ts";

/** The verbs by which a game moves on. */
const DECIDING = [
  "resolve",
  "commit-outcome",
  "push-surface",
  "pop-surface",
  "start-mission",
  "goal-complete",
  "goal-fail",
  "goal-reveal",
];
/** These reach other code by way of the deck, so whatever leads to them may matter too. */
const SIGNALLING = ["emit", "start-task", "stop-task"];
const DEFINING = ["defn", "define", "defmacro"];
const SETTING = ["set", "let", "defvar"];
const SEQUENCES = ["do", "progn", "begin"];
/** Forms whose first argument governs the forms after it. */
const GUARDED = ["when", "unless", "while", "if", "dolist", "dotimes", "let*", "fn", "after"];
const IGNORED = ["on-draw", "on-hud", "defbot", "defsearch", "defscenario"];
/** Forms that test all of their arguments, and forms that test the first. */
const TESTING = ["<", ">", "<=", ">=", "=", "is", "equal?", "zero?", "nil?", "member", "not", "and", "or"];
const BRANCHING = ["when", "unless", "if", "while", "case"];
/** More forms than this are not worth the time. */
const MOST_FORMS = 200_000;
const MOST_ROUNDS = 16;

/** A form of the source, with its lists as arrays, its symbols as their names, and nothing for any other atom. */
type Form = string | readonly Form[];

export function fieldName(name: string): string {
  return ` ${name}`;
}

function formOf(value: Value, left: { forms: number }, depth = 0): Form {
  if (value instanceof Sym) return value.name;
  const items: Form[] = [];
  for (let rest: Value = value; rest instanceof Pair && depth < 200 && left.forms-- > 0; rest = rest.cdr)
    items.push(formOf(rest.car, left, depth + 1));
  // A quoted name may be that of a field. No symbol holds a space, so this is taken for no variable.
  if (items[0] === "quote") return typeof items[1] === "string" ? fieldName(items[1]) : [];
  return isOneOf(items[0], IGNORED) ? [] : items;
}

function isOneOf(form: Form | undefined, names: readonly string[]): boolean {
  return typeof form === "string" && names.includes(form);
}

function namesIn(form: Form): string[] {
  return typeof form === "string" ? [form] : form.flatMap(namesIn);
}

function localsIn(form: Form): string[] {
  if (typeof form === "string") return [];
  const [head, first = [], second = []] = form;
  const isFunction = isOneOf(head, DEFINING) || (typeof head === "string" && head.startsWith("on-"));
  const bound = head === "defn" || head === "defmacro" ? second : isFunction || head === "fn" ? first : undefined;
  const own = bound ? namesIn(bound) : isOneOf(head, ["let", "dolist", "dotimes"]) ? namesIn(first).slice(0, 1) : [];
  return [...(head === "define" ? own.slice(1) : own), ...form.flatMap(localsIn)];
}

/** Gives the local variables of a top-level form names that no other form has. No symbol holds a space. */
function withOwnLocals(form: Form, index: number): Form {
  const locals = new Set(form[0] === "let" ? localsIn(form.slice(2)) : localsIn(form));
  const renamed = (part: Form): Form =>
    typeof part !== "string" ? part.map(renamed) : locals.has(part) ? `${part} ${index}` : part;
  return renamed(form);
}

/** Works backwards from the verbs that decide a game, one round at a time, to all that they depend on. */
class Slice {
  /** By name, the round in which it was found to matter. */
  readonly rounds = new Map<string, number>();
  /** The verbs and functions that change something that matters. */
  private readonly acting = new Set(DECIDING);
  /** The last form of each function, which gives its value. */
  private readonly functions = new Map<string, Form>();
  private readonly macros = new Set<string>();
  private found: string[] = [];
  /** The top-level form in hand changes more than its own local variables. */
  private reachesOut = false;

  constructor(
    private readonly forms: readonly Form[],
    seeds: readonly string[],
  ) {
    for (const form of forms) {
      if (typeof form === "string" || !isOneOf(form[0], DEFINING) || form.length < 2) continue;
      const [name] = namesIn(form[1]);
      this.functions.set(name, form.slice(2).at(-1) ?? []);
      if (form[0] === "defmacro") this.macros.add(name);
    }
    this.found.push(...seeds);
    for (let round = 1, size = -1; round <= MOST_ROUNDS && size !== this.rounds.size + this.acting.size; round++) {
      size = this.rounds.size + this.acting.size;
      this.sweep(round);
      for (const name of SIGNALLING) this.acting.add(name);
    }
  }

  private sweep(round: number): void {
    const acting = this.forms.flatMap((form) => {
      this.reachesOut = false;
      this.cut(form);
      return this.reachesOut && isOneOf(form[0], DEFINING) ? namesIn(form[1]).slice(0, 1) : [];
    });
    for (const name of acting) this.acting.add(name);
    // The list grows as it is read: the value of a function depends on all that it names.
    for (const name of this.found) {
      if (this.rounds.has(name)) continue;
      this.rounds.set(name, round);
      this.need(this.functions.get(name) ?? []);
    }
    this.found = [];
  }

  /** Notes that all the names in a form matter. It gives true, as `cut` then does. */
  private need(form: Form): true {
    if (typeof form === "string") this.found.push(form);
    else for (const part of form) this.need(part);
    return true;
  }

  private cutAll(forms: readonly Form[]): boolean {
    return forms.map((form) => this.cut(form)).includes(true);
  }

  /** Whether running a form changes something that matters. If so, it notes what that depends on. */
  private cut(form: Form): boolean {
    if (typeof form === "string") {
      this.reachesOut ||= this.acting.has(form);
      return this.acting.has(form);
    }
    const [head, first = [], ...rest] = form;
    const governed = (test: Form, body: readonly Form[]): boolean => this.cutAll([test, ...body]) && this.need(test);
    const clauses = (list: readonly Form[]): boolean => {
      const last = list.map((clause) => typeof clause !== "string" && this.cutAll(clause)).lastIndexOf(true);
      for (const clause of list.slice(0, last + 1)) this.need(clause[0] ?? []);
      return last >= 0;
    };
    if (typeof head !== "string" || isOneOf(head, SEQUENCES)) return this.cutAll(form);
    if (isOneOf(head, GUARDED)) return governed(first, rest);
    if (head === "command") return governed(rest[0] ?? [], rest.slice(1));
    if (head === "cond") return clauses(form.slice(1));
    if (head === "case") return clauses(rest) && this.need(first);
    if (head === "hold" || head === "gate") return this.need(form);
    if (isOneOf(head, DEFINING)) return this.cutAll(rest);
    if (head.startsWith("def") || head.startsWith("on-") || head === "commit") return this.cutAll(form.slice(1));
    const mayWrite = head.endsWith("!") || head === "setcar" || head === "setcdr" || this.macros.has(head);
    const written = isOneOf(head, SETTING) ? [first] : mayWrite ? form.slice(1) : [];
    const changed = written.filter((each) => typeof each === "string" && this.rounds.has(each));
    const acts = this.cutAll(form) || changed.length > 0;
    // A local variable may hold part of a global.
    this.reachesOut ||= changed.some((name) => mayWrite || !name.includes(" "));
    const isCallback = (each: Form): boolean => (typeof each === "string" ? this.acting.has(each) : each[0] === "fn");
    return acts && this.need(form.slice(1).filter((each) => changed.length > 0 || !isCallback(each)));
  }
}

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
  return machines.map(({ program }) => {
    const left = { forms: MOST_FORMS };
    const forms = program.forms.map(({ unit }) => formOf(unit.form, left)).map(withOwnLocals);
    const tests = new Map(seeds.map((name) => [name, 4]));
    countTests(forms, tests);
    return { distances: new Slice(forms, seeds).rounds, tests, order: orderOf(forms) };
  });
}
