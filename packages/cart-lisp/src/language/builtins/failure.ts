import { ascii } from "@amberdeck/runtime/text";
import { elementsOf } from "../compile/syntax.ts";
import { ControlProcedure, type Syntax } from "../procedures.ts";
import { Pair, Sym, type Value } from "../values.ts";
import { cdrOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";

const errors = new Group("Errors");

/** Runs `body` under `try`, then `always`, and gives `recovery` if the result is an error, or else the result. */
function guarded(
  syntax: Syntax,
  body: readonly Value[],
  always: readonly Value[],
  recovery: (error: Value) => Value,
): Value {
  const { call } = syntax;
  const result = syntax.temporary();
  return call("do", [
    call("let", [result, call("try", [call("fn", [null, ...body])])]),
    ...always,
    call("if", [call("error?", [result]), recovery(result), result]),
  ]);
}

export const FAILURE: readonly Builtin[] = [
  errors.value(
    "function",
    [
      "raise message",
      "Raises an error, whose message is the value as print would write it.",
      '(try (fn () (raise "jammed")))',
      '(:error . "jammed")',
    ],
    new ControlProcedure("raise"),
  ),
  errors.value(
    "function",
    [
      "try thunk:function",
      "Calls a function with no arguments, and gives its value or (:error . message). It cannot catch a spent budget.",
      "(try (fn () (car 5)))",
      '(:error . "expected pair, got number")',
    ],
    new ControlProcedure("try"),
  ),
  errors.core(
    ["error message", "Makes an error value, without raising it.", '(error "jammed")', '(:error . "jammed")'],
    5,
    (m, message) => m.cons(m.intern(ascii(":error")), message),
  ),
  errors.core(["error? x", "Whether x is an error value.", '(error? (error "jammed"))', "t"], 10, (m, x) => {
    if (!(x instanceof Pair)) return null;
    m.steps.take(7);
    return m.bool(x.car instanceof Sym && x.car.name === ":error");
  }),
  errors.core(
    ["error-message e:list", "The message of an error value.", '(error-message (error "jammed"))', '"jammed"'],
    3,
    (_, error) => cdrOf(error),
  ),
  errors.macro(
    [
      "unwind-protect form cleanup...",
      "Runs the form, then the cleanup whether or not it raised. An error is then raised again.",
      '(unwind-protect \'done (print "closing"))',
      "done",
    ],
    ([form = null, ...cleanup], syntax) =>
      guarded(syntax, [form], [syntax.call("do", cleanup)], (error) =>
        syntax.call("raise", [syntax.call("error-message", [error])]),
      ),
  ),
  errors.macro(
    ["ignore-errors body...", "Gives the body's value, or nil if it raises.", "(ignore-errors (car 5))", "nil"],
    (body, syntax) => guarded(syntax, body, [], () => null),
  ),
  errors.macro(
    [
      "condition-case name:symbol form (error_handler...)",
      "Gives the form's value. If it raises, runs the handler with the error value in the variable.",
      '(condition-case e (raise "jammed") (error (error-message e)))',
      '"jammed"',
    ],
    ([name = null, form = null, clause = null], syntax) => {
      const { call, machine } = syntax;
      const handler = elementsOf(cdrOf(clause), machine);
      return guarded(syntax, [form], [], (error) => {
        if (clause === null) return error;
        return call("do", name === null ? handler : [call("let", [name, error]), ...handler]);
      });
    },
  ),
];
