import type { Machine } from "../machine.ts";
import type { NativeRun } from "../procedures.ts";
import { Pair, Sym, typeOf, type Value } from "../values.ts";
import { numberOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";
import { same } from "./kernel.ts";
import { modulo } from "./numbers.ts";

const comparison = new Group("Comparison");
const predicates = new Group("Predicates");

function equal(machine: Machine, first: Value, second: Value): boolean {
  // The cdrs that wait while cars are compared, two by two.
  const waiting: Value[] = [];
  let a = first;
  let b = second;
  for (;;) {
    if (a instanceof Pair && b instanceof Pair) {
      machine.steps.take(41);
      machine.memory.checkListLength(waiting.push(a.cdr, b.cdr) / 2);
      a = a.car;
      b = b.car;
      continue;
    }
    machine.steps.take(a instanceof Pair ? 36 : 28);
    if (!same(machine, a, b)) {
      // Each list that is still being compared has to give up.
      machine.steps.take(5 * (waiting.length / 2));
      return false;
    }
    if (waiting.length === 0) return true;
    b = waiting.pop() as Value;
    a = waiting.pop() as Value;
  }
}

function extreme(beats: (next: Value, best: Value) => boolean): NativeRun {
  return (args, at, count, machine) => {
    let best = count > 0 ? args[at] : null;
    for (let i = 1; i < count; i++) {
      const isBetter = beats(args[at + i], best);
      if (isBetter) best = args[at + i];
      machine.steps.take(isBetter ? 19 : 14);
    }
    return best;
  };
}

export const COMPARISON: readonly Builtin[] = [
  comparison.core(["= a b", "The same as is.", "(= 2 2)", "t"], 4, (m, a, b) => m.bool(same(m, a, b))),
  comparison.core(["== a b", "The same as is.", '(== "a" "a")', "t"], 4, (m, a, b) => m.bool(same(m, a, b))),
  comparison.core(["/= a b", "The opposite of is.", "(/= 1 2)", "t"], 6, (m, a, b) => m.bool(!same(m, a, b))),
  comparison.core(
    ["> a:number b:number", "Whether a is not at most b, so t if either is nan.", "(> 2 1)", "t"],
    6,
    (m, a, b) => m.bool(!(numberOf(a) <= numberOf(b))),
  ),
  comparison.core(
    [">= a:number b:number", "Whether a is not less than b, so t if either is nan.", "(>= 2 2)", "t"],
    6,
    (m, a, b) => m.bool(!(numberOf(a) < numberOf(b))),
  ),
  comparison.core(["zero? x", "Whether x is 0.", "(zero? 0)", "t"], 4, (m, x) => m.bool(x === 0)),
  comparison.core(["positive? x:number", "Whether x is above 0.", "(positive? 0)", "nil"], 4, (m, x) =>
    m.bool(numberOf(x) > 0),
  ),
  comparison.core(["negative? x:number", "Whether x is below 0.", "(negative? -1)", "t"], 4, (m, x) =>
    m.bool(numberOf(x) < 0),
  ),
  comparison.variadic(
    "fn",
    ["min n:number more:number...", "The least of the numbers.", "(min 3 1 2)", "1"],
    7,
    extreme((next, best) => numberOf(next) < numberOf(best)),
  ),
  comparison.variadic(
    "fn",
    ["max n:number more:number...", "The greatest of the numbers.", "(max 3 1 2)", "3"],
    7,
    extreme((next, best) => numberOf(best) < numberOf(next)),
  ),
  comparison.core(
    [
      "equal? a b",
      "Compares pairs by what they hold, and all else as is does. Gives 1 for true.",
      "(equal? '(1 (2)) (list 1 '(2)))",
      "1",
    ],
    0,
    (m, a, b) => (equal(m, a, b) ? 1 : null),
  ),

  predicates.core(["nil? x", "Whether x is nil.", "(nil? '())", "t"], 3, (m, x) => m.bool(x === null)),
  predicates.core(["pair? x", "Whether x is a pair, as every list but nil is.", "(pair? '(1))", "t"], 5, (m, x) =>
    m.bool(x instanceof Pair),
  ),
  predicates.core(["even? n:number", "Whether n divides by 2.", "(even? 4)", "t"], 7, (m, n) =>
    m.bool(modulo(n, 2) === 0),
  ),
  predicates.core(["odd? n:number", "Whether n does not divide by 2.", "(odd? 3)", "t"], 12, (m, n) =>
    m.bool(modulo(n, 2) !== 0),
  ),
  predicates.core(["number? x", "Whether x is a number.", "(number? 1)", "t"], 7, (m, x) =>
    m.bool(typeof x === "number"),
  ),
  predicates.core(["symbol? x", "Whether x is a symbol. nil is not one.", "(symbol? 'a)", "t"], 7, (m, x) =>
    m.bool(x instanceof Sym),
  ),
  predicates.core(["string? x", "Whether x is a string.", '(string? "a")', "t"], 7, (m, x) =>
    m.bool(typeof x === "string"),
  ),
  predicates.core(
    [
      "fn? x",
      "Whether x is a Lisp function. Kernel and host functions are not.",
      "(list (fn? map) (fn? car))",
      "(t nil)",
    ],
    7,
    (m, x) => m.bool(typeOf(x) === "fn"),
  ),
];
