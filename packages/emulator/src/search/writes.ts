// Whether some code could change the game. It reads the source, since a write may wait on a time that no search has seen.
import { Closure, HashTable, headName, Matrix, Pair, Procedure, Sym, Vector } from "@amberdeck/cart-lisp/language";

/** These write, as do the names that end in `!`. `set` and `let` do not where they assign a local. */
const WRITERS = new Set([
  ...["set", "let", "define", "defn", "defmacro", "defvar", "setcar", "setcdr", "put-prop", "provide"],
  ...["spawn-body", "remove-body", "step-world", "ease-to", "map-fov", "map-move"],
  ...["start-task", "stop-task", "after", "cancel-timer", "emit", "goal-complete", "goal-fail", "goal-reveal"],
]);
/** In drawing, it seeds only the drawing's own dice. */
const SEEDER = "set-seed!";
/** The forms that have a body, in which `let` makes a local, with the number of parts that come before it. */
const BODIES = new Map<string | undefined, number>(
  Object.entries({ do: 0, begin: 0, when: 1, unless: 1, while: 1, fn: 1, dotimes: 1, dolist: 1, "let*": 1, letrec: 1 }),
);
/** Code that is longer or deeper than this is taken to write. */
const MOST_FORMS = 100_000;
const DEEPEST = 200;

type Code = Closure["proto"]["source"];

/** Gathers all that one function mentions, other than its own locals. */
class Mentions {
  readonly values = new Set<unknown>();
  isUnreadable = false;
  private forms = 0;

  private readonly isMacro: boolean;

  constructor({ kind, params, body }: Code) {
    this.isMacro = kind === "macro";
    this.body(body, this.itemsOf(params), 0);
  }

  /** With the tail of a dotted list. */
  private itemsOf(list: unknown): unknown[] {
    const items: unknown[] = [];
    let rest = list;
    for (; rest instanceof Pair && this.forms++ < MOST_FORMS; rest = rest.cdr) items.push(rest.car);
    this.isUnreadable ||= rest instanceof Pair;
    return rest === null ? items : [...items, rest];
  }

  private body(forms: readonly unknown[], outer: readonly unknown[], depth: number): void {
    const locals = [...outer];
    for (const form of forms) {
      const [head, name, value] = form instanceof Pair ? this.itemsOf(form) : [];
      const binds = head instanceof Sym && head.name === "let" && name instanceof Sym;
      this.form(binds ? value : form, locals, depth + 1);
      if (binds) locals.push(name);
    }
  }

  private form(form: unknown, locals: readonly unknown[], depth: number): void {
    this.isUnreadable ||= depth > DEEPEST;
    if (this.isUnreadable || locals.includes(form)) return;
    if (!(form instanceof Pair)) {
      this.values.add(form);
      return;
    }
    const head = headName(form);
    const [, ...parts] = this.itemsOf(form);
    const each = (forms: readonly unknown[], inner = locals): void => {
      for (const part of forms) this.form(part, inner, depth + 1);
    };
    const before = BODIES.get(head);
    if ((head === "set" || head === "let") && locals.includes(parts[0])) each(parts.slice(1));
    // What a macro quotes becomes code, which does not see the macro's own locals.
    else if (this.isMacro && (head === "quote" || head === "quasiquote")) each(parts, []);
    else if (head === "quote") return;
    else if (head === "cond" || head === "case") {
      const keys = Number(head === "case");
      each(parts.slice(0, keys));
      for (const clause of parts.slice(keys)) this.body(this.itemsOf(clause).slice(keys), locals, depth);
    } else if (before === undefined) each([form.car, ...parts]);
    else {
      const bound = this.boundBy(head, parts[0]);
      if (head !== "fn") each(parts.slice(0, before), [...locals, ...bound]);
      this.body(parts.slice(before), [...locals, ...bound], depth);
    }
  }

  private boundBy(head: string | undefined, first: unknown): unknown[] {
    if (head === "fn") return this.itemsOf(first);
    if (head === "dotimes" || head === "dolist") return this.itemsOf(first).slice(0, 1);
    return head === "let*" || head === "letrec" ? this.itemsOf(first).map((pair) => this.itemsOf(pair)[0]) : [];
  }
}

/** Only a cache. */
const mentionsByCode = new WeakMap<Code, Mentions>();

function mentionsIn(code: Code): Mentions {
  const mentions = mentionsByCode.get(code) ?? new Mentions(code);
  mentionsByCode.set(code, mentions);
  return mentions;
}

function isWriter({ name }: Procedure): boolean {
  return WRITERS.has(name) || (name.endsWith("!") && name !== SEEDER);
}

/** False only if these functions, and all that they can reach, change nothing but their own local variables. */
export function mayWrite(functions: readonly unknown[]): boolean {
  const data = new Set(functions);
  const hold = (values: Iterable<unknown>): void => {
    for (const value of values) if (typeof value === "object") data.add(value);
  };
  for (const value of data) {
    if (value instanceof Closure) {
      const { values, isUnreadable } = mentionsIn(value.proto.source);
      if (isUnreadable) return true;
      hold(Array.from(values, (each) => (each instanceof Sym ? each.value : each)));
      for (let { env } = value; env; env = env.parent) hold(env.slots);
    } else if (value instanceof Procedure) {
      if ("expander" in value) hold([value.expander]);
      else if (isWriter(value)) return true;
    } else if (value instanceof Pair) hold([value.car, value.cdr]);
    else if (value instanceof Vector || value instanceof Matrix) hold(value.items);
    else if (value instanceof HashTable) hold(value.entries.values());
  }
  return false;
}
