import { isNil, itemsOf, type Node, nameOf } from "../syntax/node.ts";
import { brief } from "../syntax/print.ts";
import { replacing } from "./findings.ts";
import { findLocal } from "./scope.ts";
import type { WrittenCall } from "./survey.ts";
import type { FormWalker, OpenBody, Walker } from "./walker.ts";

/** The items of a part of a form that must be a list. */
export function itemsOfPart({ survey }: Walker, node: Node | undefined, shape: string): readonly Node[] {
  if (node && node.kind !== "list" && !isNil(node)) {
    survey.findings.error(node, "malformed", `a list must stand here, not ${brief(node)}; it is written ${shape}`);
  }
  return itemsOf(node);
}

/** `let*` and `letrec`. */
function bindAll(walker: Walker, { node, args: [list, ...forms], place, use }: WrittenCall, recursive: boolean): void {
  const shape = `(${recursive ? "letrec" : "let*"} ((name value) ...) body...)`;
  const body = walker.openBody(place);
  const pairs = itemsOfPart(walker, list, shape).map((binding) => itemsOfPart(walker, binding, shape));
  for (const [name, value] of pairs) {
    if (!recursive) walker.expression(value, body.place);
    walker.declare(name, body, node, value);
  }
  if (recursive) for (const [, value] of pairs) walker.expression(value, body.place);
  walker.statements(forms, body, use);
}

/** Reports a `let` that is written as in Scheme, and walks it as it was meant. */
function schemeLet(walker: Walker, call: WrittenCall): boolean {
  const { node, args, place } = call;
  const { findings } = walker.survey;
  const areBindings = (list?: Node): boolean =>
    list?.kind === "list" && list.items.every(({ kind }) => kind === "list");
  const rule = "let takes one name and one value, as in (let a 1), and the variable lasts to the end of the body";
  if (areBindings(args[0]) && !node.items[0].madeBy) {
    findings.error(node.items[0], "scheme-let", `${rule}; for several, use let*`, replacing(node.items[0], "let*"));
    bindAll(walker, call, false);
  } else if (args[0]?.kind === "list" || (args.length > 2 && areBindings(args[1]))) {
    const other = args[0].kind === "list" ? "for several, use (let* ((a 1) (b 2)) ...)" : "for a loop, use letrec";
    findings.error(node.items[0], "scheme-let", `${rule}; ${other}`);
    walker.guess(node, place);
  } else return false;
  return true;
}

function declareLet(walker: Walker, { node, args: [name, value] }: WrittenCall, body: OpenBody): void {
  const variable = walker.declare(name, body, node, value);
  if (variable) variable.bindings[0].last = body.ending;
}

function walkLet(...[walker, call, within]: Parameters<FormWalker>): void {
  if (schemeLet(walker, call)) return;
  const { node, args, place } = call;
  const [name, value] = args;
  for (const arg of args.slice(1)) walker.expression(arg, place);
  if (within === "top") walker.assign(name, "define", place, node, value);
  else if (within) declareLet(walker, call, within);
  else {
    const text = nameOf(name) ?? "";
    const target = findLocal(place.scope, text) ? `the ${text} outside` : `the global ${text}`;
    walker.survey.findings.warn(
      node.items[0],
      "let-in-branch",
      `let makes a variable only directly in a body; here it assigns ${target}, as set does`,
      call.use === "effect" || call.use === "value" ? replacing(node.items[0], "set") : undefined,
    );
    walker.assign(name, "assign", place, node, value);
  }
}

function checkParams({ survey }: Walker, params: Node | undefined): void {
  const names = itemsOf(params);
  const marker = names.find((name) => /^&(rest|body|optional)?$/.test(nameOf(name) ?? ""));
  if (!marker) return;
  const optional = nameOf(marker) === "&optional";
  const instead = optional ? "any argument may be left out, and is then nil" : "write (a . rest) to take the rest";
  const fix = optional
    ? replacing({ start: marker.start, end: marker.end + 1 }, "", "Remove it")
    : replacing(marker, ".");
  const fits = marker === names.at(-2) || (optional && marker !== names.at(-1));
  const message = `${nameOf(marker)} is an ordinary parameter here; ${instead}`;
  survey.findings.warn(marker, "malformed", message, fits ? fix : undefined);
}

function procedure(kind: "function" | "macro", named: boolean): FormWalker {
  return (walker, { node, args, place }) => {
    const [params, ...forms] = named ? args.slice(1) : args;
    checkParams(walker, params);
    walker.routine(kind, params, forms, place, node);
    if (named) walker.assign(args[0], "define", place, node, node);
  };
}

function assignment(role: "define" | "assign"): FormWalker {
  return (walker, { node, args, place }, within) => {
    for (const arg of args.slice(1)) walker.expression(arg, place);
    const isNew = within === "top" && !walker.survey.globals.get(nameOf(args[0]) ?? "")?.bindings.length;
    walker.assign(args[0], isNew ? "define" : role, place, node, args[1]);
  };
}

function loop(shape: string): FormWalker {
  return (walker, { node, args: [spec, ...forms], place }) => {
    const [name, over, extra] = itemsOfPart(walker, spec, shape);
    if (spec?.kind === "list" && (!over || extra)) {
      const message = extra ? `${brief(extra)} is dropped` : "a value must follow the name";
      walker.survey.findings.warn(extra ?? spec, "malformed", `${message}; it is written ${shape}`);
    }
    walker.expression(over, place);
    const body = walker.openBody(place);
    walker.declare(name, body, node);
    walker.statements(forms, body, "effect");
  };
}

export const BINDING_FORMS: Readonly<Record<string, FormWalker>> = {
  let: walkLet,
  set: assignment("assign"),
  defvar: assignment("define"),
  fn: procedure("function", false),
  mac: procedure("macro", false),
  defn: procedure("function", true),
  defmacro: procedure("macro", true),
  "let*": (walker, call) => bindAll(walker, call, false),
  letrec: (walker, call) => bindAll(walker, call, true),
  dotimes: loop("(dotimes (i n) body...)"),
  dolist: loop("(dolist (x xs) body...)"),
  define(walker, call, within): void {
    const { node, args, place } = call;
    const [target, ...forms] = args;
    if (target?.kind === "list") {
      walker.routine("function", { ...target, items: target.items.slice(1) }, forms, place, node);
      walker.assign(target.items[0], "define", place, node, node);
    } else if (forms.length > 1) {
      const message = "define takes one value, and drops the rest; for a function, use defn";
      const fix = forms[0].kind === "list" ? replacing(node.items[0], "defn") : undefined;
      walker.survey.findings.warn(node.items[0], "too-many-arguments", message, fix);
      walker.assign(target, "define", place, node);
      walker.survey.findings.hush(node);
    } else assignment("define")(walker, call, within);
  },
  "condition-case"(walker, { node, args: [name, form, ...handlers], place, use }): void {
    walker.body(form ? [form] : [], place, use);
    const caught = walker.openBody({ ...place, branch: true });
    if (name && !isNil(name)) walker.declare(name, caught, node);
    for (const handler of handlers) {
      const [, ...forms] = itemsOfPart(walker, handler, "(condition-case e form (error handler...))");
      walker.body(forms, caught.place, use);
    }
  },
};
