import { DEFINING, type Form, isOneOf, namesIn, SETTING } from "./forms.ts";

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
const SEQUENCES = ["do", "progn", "begin"];
/** Forms whose first argument governs the forms after it. */
const GUARDED = ["when", "unless", "while", "if", "dolist", "dotimes", "let*", "fn", "after"];
const MOST_ROUNDS = 16;

/** Works backwards from the verbs that decide a game, one round at a time, to all that they depend on. */
export class Relevance {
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
