import { elementsOf } from "../compile/syntax.ts";
import type { Syntax } from "../procedures.ts";
import { Pair, Sym, type Value } from "../values.ts";
import { carOf, cdrOf, wrongType } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";
import { quasiquote } from "./quasiquote.ts";

const definitions = new Group("Definitions");
const control = new Group("Control");

function define({ call }: Syntax, name: Value, value: Value): Value {
  return call("do", [call("set", [name, value]), name]);
}

/** A part of a form that must be a list. `shape` shows what it should look like. */
function partsOf(syntax: Syntax, form: Value, shape: string): Value[] {
  if (form !== null && !(form instanceof Pair)) throw wrongType("pair", form, `It is written ${shape}.`);
  return elementsOf(form, syntax.machine);
}

/** Nested `if`s, one for each clause up to an `else`. */
function chain(syntax: Syntax, clauses: readonly Value[], shape: string, test: (head: Value) => Value): Value {
  const { call } = syntax;
  return clauses.reduceRight((otherwise: Value, clause) => {
    const [head = null, ...body] = partsOf(syntax, clause, shape);
    if (head instanceof Sym && head.name === "else") return call("do", body);
    return call("if", [test(head), call("do", body), otherwise]);
  }, null);
}

function bindingsOf(syntax: Syntax, bindings: Value, macro: string): [name: Value, value: Value][] {
  const shape = `(${macro} ((name value) ...) body...)`;
  return partsOf(syntax, bindings, shape).map((binding) => {
    const [name = null, value = null] = partsOf(syntax, binding, shape);
    return [name, value];
  });
}

export const MACROS: readonly Builtin[] = [
  definitions.macro(
    [
      "defn name:symbol params body...",
      "Assigns a function to the name, as set does, and gives it.",
      "(defn area (w h) (* w h)) (area 3 4)",
      "12",
    ],
    ([name = null, params = null, ...body], syntax) => define(syntax, name, syntax.call("fn", [params, ...body])),
  ),
  definitions.macro(
    [
      "defmacro name:symbol params body...",
      "Assigns a macro to the name, and gives it. Each call of it expands once, when first reached.",
      "(defmacro twice (x) `(* 2 ,x)) (twice 21)",
      "42",
    ],
    ([name = null, params = null, ...body], syntax) => define(syntax, name, syntax.call("mac", [params, ...body])),
  ),
  definitions.macro(
    [
      "define name body...",
      "(define name value) assigns a value, and (define (name params...) body...) a function. Gives it.",
      "(define (double x) (* 2 x)) (double 4)",
      "8",
    ],
    ([name = null, ...body], syntax) => {
      if (!(name instanceof Pair)) return define(syntax, name, body[0] ?? null);
      return define(syntax, carOf(name), syntax.call("fn", [cdrOf(name), ...body]));
    },
  ),
  definitions.macro(
    [
      "defvar name:symbol value",
      "Assigns a global only if it is unbound or still holds the deck's verb of that name, and gives its value.",
      "(defvar lives 3) (defvar lives 9)",
      "3",
    ],
    ([name = null, value = null], syntax) => {
      const { call, machine } = syntax;
      const assign = define(syntax, name, value);
      // A verb gives way, or adding one would break each cart that has a variable of that name.
      const verb = machine.hostDefinitions.get(name);
      const test = verb ? call("is", [name, verb]) : call("bound?", [call("quote", [name])]);
      return call("if", verb ? [test, assign, name] : [test, name, assign]);
    },
  ),

  control.macro(
    ["when test body...", "Runs the body if the test is true.", "(when (< 1 2) 'yes)", "yes"],
    ([test = null, ...body], { call }) => call("if", [test, call("do", body), null]),
  ),
  control.macro(
    ["unless test body...", "Runs the body if the test is nil.", "(unless (< 2 1) 'yes)", "yes"],
    ([test = null, ...body], { call }) => call("if", [test, null, call("do", body)]),
  ),
  control.macro(
    [
      "cond clauses...",
      "Runs the first clause (test body...) whose test is true. The last may be (else body...).",
      "(cond ((< 5 3) 'low) (else 'high))",
      "high",
    ],
    (clauses, syntax) => chain(syntax, clauses, "(cond (test body...) ...)", (test) => test),
  ),
  control.macro(
    [
      "case key clauses...",
      "Runs the first clause (value body...) or ((values...) body...) that has the key. Values are not evaluated. The last may be (else body...).",
      "(case 2 (1 'one) ((2 3) 'few) (else 'many))",
      "few",
    ],
    ([form = null, ...clauses], syntax) => {
      const { call } = syntax;
      const key = syntax.temporary();
      const is = (value: Value): Value => call("is", [key, call("quote", [value])]);
      const shape = "(case key (value body...) ...)";
      const test = (head: Value): Value =>
        call("or", (head instanceof Pair ? partsOf(syntax, head, shape) : [head]).map(is));
      return call("do", [call("let", [key, form]), chain(syntax, clauses, shape, test)]);
    },
  ),
  control.macro(["begin body...", "The same as do.", "(begin 1 2)", "2"], (body, { call }) => call("do", body)),
  control.macro(
    [
      "prog1 first more...",
      "Runs the forms in order, and gives the value of the first.",
      "(let n 1) (prog1 n (set n 2))",
      "1",
    ],
    ([first = null, ...more], { call, temporary }) => {
      const result = temporary();
      return call("do", [call("let", [result, first]), call("do", more), result]);
    },
  ),
  control.macro(
    [
      "let* bindings body...",
      "Makes a variable for each (name value), in order, and runs the body.",
      "(let* ((a 2) (b (* a a))) (list a b))",
      "(2 4)",
    ],
    ([bindings = null, ...body], syntax) => {
      const lets = bindingsOf(syntax, bindings, "let*").map((binding) => syntax.call("let", binding));
      return syntax.call("do", [...lets, ...body]);
    },
  ),
  control.macro(
    [
      "letrec bindings body...",
      "As let*, but each value sees all the names, so local functions can call themselves and each other.",
      "(letrec ((down (fn (n) (if (< n 1) 'done (down (- n 1)))))) (down 3))",
      "done",
    ],
    ([list = null, ...body], syntax) => {
      const { call } = syntax;
      const bindings = bindingsOf(syntax, list, "letrec");
      const lets = bindings.map(([name]) => call("let", [name, null]));
      return call("do", [...lets, ...bindings.map((binding) => call("set", binding)), ...body]);
    },
  ),
  control.macro(
    [
      "dotimes (i_n) body...",
      "Runs the body with i from 0 while it is below n. All the turns share one i. Gives nil.",
      "(let sum 0) (dotimes (i 4) (set sum (+ sum i))) sum",
      "6",
    ],
    ([spec = null, ...body], syntax) => {
      const { call } = syntax;
      const [index = null, count = null] = partsOf(syntax, spec, "(dotimes (i n) body...)");
      const end = syntax.temporary();
      const loop = call("while", [
        call("<", [index, end]),
        call("do", body),
        call("set", [index, call("+", [index, 1])]),
      ]);
      return call("do", [call("let", [end, count]), call("let", [index, 0]), loop]);
    },
  ),
  control.macro(
    [
      "dolist (x_xs) body...",
      "Runs the body with x as each item of the list. Each turn has its own x. Gives nil.",
      "(let sum 0) (dolist (x '(1 2 3)) (set sum (+ sum x))) sum",
      "6",
    ],
    ([spec = null, ...body], syntax) => {
      const { call } = syntax;
      const [item = null, list = null] = partsOf(syntax, spec, "(dolist (x xs) body...)");
      const rest = syntax.temporary();
      const turn = [
        call("let", [item, call("car", [rest])]),
        call("do", body),
        call("set", [rest, call("cdr", [rest])]),
      ];
      return call("do", [call("let", [rest, list]), call("while", [rest, ...turn])]);
    },
  ),
  control.macro(
    [
      "quasiquote template",
      "Builds a new list from a template, written `(...): ,x puts in a value and ,@xs the items of a list.",
      "`(1 ,(+ 1 1) ,@(list 3 4))",
      "(1 2 3 4)",
    ],
    ([template = null], syntax) => quasiquote(syntax, template),
  ),
];
