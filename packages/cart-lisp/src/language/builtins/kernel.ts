import { ascii, byteString } from "@amberdeck/runtime/text";
import { compileLooseLet, compileQuote, compileSet, procedureCompiler } from "../compile/binding.ts";
import { compileBlock } from "../compile/body.ts";
import { compileAnd, compileIf, compileOr, compileWhile } from "../compile/control.ts";
import type { Machine } from "../machine.ts";
import type { NativeRun } from "../procedures.ts";
import { CAR, CDR, identical, PAIR_BYTES, Pair, type Value } from "../values.ts";
import { carOf, cdrOf, numberOf, pairOf, tooFewArguments } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";

const kernel = new Group("Kernel");

/** `is`. Comparing long strings is charged for. */
export function same(machine: Machine, a: Value, b: Value): boolean {
  if (typeof a === "string" && a.length > 64) machine.steps.charge(a.length >> 6);
  return identical(a, b);
}

function arithmetic(combine: (a: number, b: number) => number): NativeRun {
  return (args, at, count) => {
    if (count === 0) throw tooFewArguments();
    let total = numberOf(args[at]);
    for (let i = 1; i < count; i++) total = Math.fround(combine(total, numberOf(args[at + i])));
    return total;
  };
}

function editable(machine: Machine, value: Value, slot: number): Pair {
  const pair = pairOf(value);
  machine.history.touch(pair, slot);
  return pair;
}

export const KERNEL: readonly Builtin[] = [
  kernel.form(
    [
      "let name:symbol value",
      "Directly in a body, makes a variable for the rest of that body and gives nil. Anywhere else it assigns, like set, and gives the value.",
      "(do (let x 2) (* x x))",
      "4",
    ],
    compileLooseLet,
  ),
  kernel.form(
    [
      "set name:symbol value",
      "Assigns the nearest variable of that name, or else the global. Gives nil.",
      "(set score 10) score",
      "10",
    ],
    compileSet,
  ),
  kernel.form(
    [
      "if test then more...",
      "Gives the form after the first true test; a form left over at the end is the else. Only nil is false.",
      "(if (< 5 3) 'low (< 5 9) 'middle 'high)",
      "middle",
    ],
    compileIf,
  ),
  kernel.form(
    [
      "fn params body...",
      "Makes a function. Missing arguments are nil and extra ones are dropped; (a . rest) or a bare name gathers the rest.",
      "((fn (a . more) (list a more)) 1 2 3)",
      "(1 (2 3))",
    ],
    procedureCompiler("function"),
  ),
  kernel.form(
    [
      "mac params body...",
      "Makes a macro: it gets its arguments as written, and the form that it gives replaces the call.",
      "((mac (x) (list '+ x x)) 4)",
      "8",
    ],
    procedureCompiler("macro"),
  ),
  kernel.form(
    [
      "while test body...",
      "Runs the body for as long as the test is true. Gives nil.",
      "(let n 1) (while (< n 100) (set n (* n 2))) n",
      "128",
    ],
    compileWhile,
  ),
  kernel.form(
    ["quote form", "Gives the form itself, unevaluated. 'x is short for it.", "(quote (a b))", "(a b)"],
    compileQuote,
  ),
  kernel.form(["and forms...", "Stops at the first nil, or else gives the last value.", "(and 1 2)", "2"], compileAnd),
  kernel.form(["or forms...", "Gives the first value that is not nil.", "(or nil 2 3)", "2"], compileOr),
  kernel.form(
    ["do body...", "Runs a body and gives its last value. Its variables end with it.", "(do (let a 1) (+ a 1))", "2"],
    compileBlock,
  ),
  kernel.prim(["cons car cdr", "Makes a pair.", "(cons 1 '(2))", "(1 2)"], (m, car, cdr) => m.cons(car, cdr)),
  kernel.prim(
    ["car pair:list", "The first half of a pair: a list's first item. nil for nil.", "(car '(1 2))", "1"],
    (_, pair) => carOf(pair),
  ),
  kernel.prim(
    ["cdr pair:list", "The second half of a pair: the rest of a list. nil for nil.", "(cdr '(1 2))", "(2)"],
    (_, pair) => cdrOf(pair),
  ),
  kernel.prim(
    ["setcar pair:list value", "Changes a pair's car. Gives nil.", "(let p (cons 1 2)) (setcar p 9) p", "(9 . 2)"],
    (m, pair, value) => {
      editable(m, pair, CAR).car = value;
      return null;
    },
  ),
  kernel.prim(
    ["setcdr pair:list value", "Changes a pair's cdr. Gives nil.", "(let p (cons 1 2)) (setcdr p 9) p", "(1 . 9)"],
    (m, pair, value) => {
      editable(m, pair, CDR).cdr = value;
      return null;
    },
  ),
  kernel.variadic(
    "prim",
    ["list items...", "A new list of its arguments.", "(list 1 (+ 1 1))", "(1 2)"],
    0,
    (args, at, count, m) => {
      m.memory.allocate(count * PAIR_BYTES);
      let list: Value = null;
      for (let i = count - 1; i >= 0; i--) list = new Pair(args[at + i], list);
      return list;
    },
  ),
  kernel.prim(["not value", "t for nil, and nil for anything else.", "(not nil)", "t"], (m, value) =>
    m.bool(value === null),
  ),
  kernel.prim(
    ["is a b", "Compares numbers and strings by value, and all else by identity.", "(is 'a 'a)", "t"],
    (m, a, b) => m.bool(same(m, a, b)),
  ),
  kernel.prim(["atom value", "t for anything but a pair.", "(atom nil)", "t"], (m, value) =>
    m.bool(!(value instanceof Pair)),
  ),
  kernel.variadic(
    "prim",
    [
      "print values...",
      "Writes the values with spaces between them, strings bare, then a newline. Gives nil.",
      '(print "score" 10)',
      "nil",
    ],
    0,
    (args, at, count, m) => {
      for (let i = 0; i < count; i++)
        m.write(byteString`${m.display(args[at + i])}${ascii(i < count - 1 ? " " : "\n")}`);
      if (count === 0) m.write(ascii("\n"));
      return null;
    },
  ),
  kernel.prim(
    ["< a:number b:number", "Whether a is less than b. A third argument is ignored.", "(< 1 2)", "t"],
    (m, a, b) => m.bool(numberOf(a) < numberOf(b)),
  ),
  kernel.prim(
    ["<= a:number b:number", "Whether a is at most b. A third argument is ignored.", "(<= 2 2)", "t"],
    (m, a, b) => m.bool(numberOf(a) <= numberOf(b)),
  ),
  kernel.variadic(
    "prim",
    ["+ n:number more:number...", "Adds.", "(+ 1 2 3)", "6"],
    0,
    arithmetic((a, b) => a + b),
  ),
  kernel.variadic(
    "prim",
    [
      "- n:number more:number...",
      "Subtracts the others from the first. (- x) is x: negate with (- 0 x).",
      "(- 10 1 2)",
      "7",
    ],
    0,
    arithmetic((a, b) => a - b),
  ),
  kernel.variadic(
    "prim",
    ["* n:number more:number...", "Multiplies.", "(* 2 3 4)", "24"],
    0,
    arithmetic((a, b) => a * b),
  ),
  kernel.variadic(
    "prim",
    [
      "/ n:number more:number...",
      "Divides the first by the others. Dividing by zero gives an infinity or nan.",
      "(/ 1 4)",
      "0.25",
    ],
    0,
    arithmetic((a, b) => a / b),
  ),
  kernel.value("constant", ["t", "The usual true value: a symbol that is bound to itself.", "t", "t"], (m) => m.t),
];
