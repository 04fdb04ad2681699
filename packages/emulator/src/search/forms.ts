// A cart's source in a plain shape, from which `rules.ts` guesses what the game turns on.
import { type Machine, Pair, Sym, type Value } from "@amberdeck/cart-lisp/language";

export const DEFINING = ["defn", "define", "defmacro"];
export const SETTING = ["set", "let", "defvar"];
const IGNORED = ["on-draw", "on-hud", "defbot", "defsearch", "defscenario"];
/** More forms than this are not worth the time. */
const MOST_FORMS = 200_000;

/** A form of the source, with its lists as arrays, its symbols as their names, and nothing for any other atom. */
export type Form = string | readonly Form[];

/** What a quoted name stands as, since it may be that of a field. No symbol holds a space, so it is no variable. */
export function fieldName(name: string): string {
  return ` ${name}`;
}

function formOf(value: Value, left: { forms: number }, depth = 0): Form {
  if (value instanceof Sym) return value.name;
  const items: Form[] = [];
  for (let rest: Value = value; rest instanceof Pair && depth < 200 && left.forms-- > 0; rest = rest.cdr)
    items.push(formOf(rest.car, left, depth + 1));
  if (items[0] === "quote") return typeof items[1] === "string" ? fieldName(items[1]) : [];
  return isOneOf(items[0], IGNORED) ? [] : items;
}

export function isOneOf(form: Form | undefined, names: readonly string[]): boolean {
  return typeof form === "string" && names.includes(form);
}

export function namesIn(form: Form): string[] {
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

/** The top-level forms of a cart, without those that only draw the game or play it. */
export function formsOf({ program }: Machine): Form[] {
  const left = { forms: MOST_FORMS };
  return program.forms.map(({ unit }) => formOf(unit.form, left)).map(withOwnLocals);
}
