import { ascii, byteString } from "@amberdeck/runtime/text";
import { TOO_FEW_ARGUMENTS } from "../builtins/checks.ts";
import { Native } from "../procedures.ts";
import { Pair, type Value } from "../values.ts";
import type { Compiler } from "./compiler.ts";
import { compileCondition } from "./control.ts";
import { EFFECT, type ResultTarget } from "./emitter.ts";
import { CELL, cellOf, type Instruction, NONE, Op } from "./instruction.ts";

/** An op for two registers, and the one for a register and a cell. */
type OpPair = readonly [registers: Op, constant: Op];

const ARITHMETIC = new Map<string, OpPair>([
  ["+", [Op.Add, Op.AddK]],
  ["-", [Op.Sub, Op.SubK]],
  ["*", [Op.Mul, Op.MulK]],
  ["/", [Op.Div, Op.DivK]],
]);

const LESS: OpPair = [Op.Less, Op.LessK];
const LESS_EQ: OpPair = [Op.LessEq, Op.LessEqK];
const IS: OpPair = [Op.Is, Op.IsK];

const TESTS = new Map<string, { readonly ops: OpPair; readonly negated?: boolean }>([
  ["<", { ops: LESS }],
  ["<=", { ops: LESS_EQ }],
  [">", { ops: LESS_EQ, negated: true }],
  [">=", { ops: LESS, negated: true }],
  ["is", { ops: IS }],
  ["=", { ops: IS }],
  ["==", { ops: IS }],
  ["/=", { ops: IS, negated: true }],
  ["pair?", { ops: [Op.IsPair, Op.IsPair] }],
  ["atom", { ops: [Op.IsPair, Op.IsPair], negated: true }],
]);

const ACCESSORS = new Map<string, Op>([
  ["car", Op.Car],
  ["cdr", Op.Cdr],
  ["cons", Op.Cons],
  ["vector-ref", Op.VectorRef],
  ["vector-set!", Op.VectorSet],
  ["matrix-ref", Op.MatrixRef],
]);

const READERS = new Set(["car", "cdr", "vector-ref", "matrix-ref"]);

/** How many forms are looked at before an expression is given up as too large to judge. */
const INERT_REACH = 24;

/** Whether evaluating a form is sure to assign no variable. */
function isInert(compiler: Compiler, form: Value): boolean {
  const waiting = [form];
  for (let at = 0; at < waiting.length; at++) {
    const next = waiting[at];
    if (!(next instanceof Pair)) continue;
    const head = compiler.knownValue(next.car);
    if (head === compiler.machine.builtin("quote")) continue;
    if (!(head instanceof Native) || head.reenters) return false;
    for (let rest = next.cdr; rest instanceof Pair; rest = rest.cdr) {
      if (waiting.push(rest.car) > INERT_REACH) return false;
    }
  }
  return true;
}

/**
 * Whether forms compile to one straight run of instructions that neither allocate nor have any effect, and that can
 * fail only by way of the slow path.
 */
export function arePure(compiler: Compiler, forms: Value): boolean {
  let seen = 0;
  const count = (list: Value): number | undefined => {
    let length = 0;
    let rest = list;
    for (; rest instanceof Pair; rest = rest.cdr, length++)
      if (++seen > INERT_REACH || !isPure(rest.car)) return undefined;
    return rest === null ? length : undefined;
  };
  const isPure = (form: Value): boolean => {
    if (!(form instanceof Pair) || compiler.quoted(form) !== undefined) return true;
    const head = compiler.knownValue(form.car);
    if (!(head instanceof Native && compiler.machine.isBuiltin(head))) return false;
    if (ARITHMETIC.has(head.name)) return (count(form.cdr) ?? 0) > 0;
    return READERS.has(head.name) && count(form.cdr) === head.most;
  };
  return count(forms) !== undefined && compiler.reaches(seen);
}

/** The registers of the arguments. A variable is copied only if a later argument might assign it. */
function operands(compiler: Compiler, args: readonly Value[]): number[] {
  const lastActive = args.findLastIndex((arg, i) => i > 0 && !isInert(compiler, arg));
  return args.map((arg, i) => (i < lastActive ? compiler.push(arg) : compiler.operand(arg)));
}

/** Whether a form is sure to give no string, which only the op for two registers charges for comparing. */
function isNoString(compiler: Compiler, form: Value): boolean {
  const value = form instanceof Pair ? compiler.quoted(form) : compiler.knownValue(form);
  return value !== undefined && typeof value !== "string";
}

/** Lets any coverage watch the comparison that comes next. `b` and `c` are its two sides, and `d` is its op. */
function emitGauge(compiler: Compiler, comparison: Partial<Instruction>): void {
  const detail = compiler.span && compiler.machine.coverage?.watch("comparison", compiler.span);
  if (detail) Object.assign(compiler.hook(Op.Gauge), comparison, { detail });
}

function emitBinary(compiler: Compiler, native: Native, ops: OpPair, left: number, right: Value): Instruction {
  const cell = ops !== IS || isNoString(compiler, right) ? compiler.takeCell(right) : undefined;
  const register = cell ? CELL : compiler.operand(right);
  if (TESTS.has(native.name) && (ops !== IS || compiler.quoted(right) === undefined))
    emitGauge(compiler, { b: left, c: register, d: ops[0], ...(cell && { cell }) });
  compiler.pending += native.steps;
  const instruction = compiler.emit(ops[cell ? 1 : 0], NONE, left, register);
  if (cell) instruction.cell = cell;
  instruction.native = native;
  return instruction;
}

function givesNumber(compiler: Compiler, form: Value): boolean {
  const head = form instanceof Pair ? compiler.knownValue(form.car) : undefined;
  return typeof form === "number" || (head instanceof Native && head.type === "prim" && ARITHMETIC.has(head.name));
}

/** The kernel checks each number as it comes, so a bad one must raise before a later argument has any effect. */
function numberOperand(compiler: Compiler, form: Value, checkNow: boolean): number {
  const { free } = compiler;
  const register = compiler.operand(form);
  if (!checkNow || givesNumber(compiler, form)) return register;
  compiler.emit(Op.Number, free, register).native = compiler.machine.builtin("+") as Native;
  compiler.free = free + 1;
  return free;
}

function compileArithmetic(compiler: Compiler, native: Native, args: readonly Value[], target: ResultTarget): void {
  const { free } = compiler;
  const destination = compiler.destination(target);
  let total = numberOperand(compiler, args[0], args.length === 1 || !isInert(compiler, args[1]));
  for (let i = 1; i < args.length; i++) {
    const instruction = emitBinary(compiler, native, ARITHMETIC.get(native.name) as OpPair, total, args[i]);
    total = instruction.a = i === args.length - 1 ? destination : free;
    compiler.free = free + 1;
  }
  compiler.free = free;
  compiler.deliver(total, target);
}

function emitTest(compiler: Compiler, native: Native, ops: OpPair, args: readonly Value[]): Instruction {
  if (args.length === 1) {
    const register = compiler.operand(args[0]);
    compiler.pending += native.steps;
    return compiler.emit(ops[0], NONE, register);
  }
  const active = !isInert(compiler, args[1]);
  let left: number;
  if (native.type === "prim" && ops !== IS) left = numberOperand(compiler, args[0], active);
  else left = active ? compiler.push(args[0]) : compiler.operand(args[0]);
  return emitBinary(compiler, native, ops, left, args[1]);
}

/** Compiles a call that has just the arguments it needs, if it has an op of its own. */
function compileInline(compiler: Compiler, native: Native, args: readonly Value[], target: ResultTarget): boolean {
  const { name } = native;
  const { free } = compiler;
  const test = TESTS.get(name);
  if (ARITHMETIC.has(name)) {
    compileArithmetic(compiler, native, args, target);
  } else if (args.length !== native.most) {
    return false;
  } else if (name === "not" || name === "nil?") {
    compiler.pending += native.steps;
    compileCondition(compiler, target, (yes, no) => compiler.expression(args[0], { kind: "test", yes: no, no: yes }));
  } else if (test) {
    compileCondition(compiler, target, (yes, no) => {
      const instruction = emitTest(compiler, native, test.ops, args);
      compiler.branch(instruction, test.negated ? no : yes, test.negated ? yes : no);
      compiler.free = free;
    });
  } else {
    return false;
  }
  return true;
}

/** The kernel's `print` writes each argument before it evaluates the next. */
const WRITE = new Native("print", () => null, {
  fixed: (machine, value, after) => {
    machine.write(byteString`${machine.display(value)}${machine.display(after)}`);
    return null;
  },
});

function compilePrint(compiler: Compiler, args: readonly Value[], target: ResultTarget): void {
  const { free } = compiler;
  args.forEach((arg, i) => {
    const value = compiler.operand(arg);
    compiler.emit(Op.Load, compiler.free).cell = cellOf(ascii(i === args.length - 1 ? "\n" : " "));
    compiler.emit(Op.Fixed, free, value, compiler.free++).native = WRITE;
    compiler.free = free;
  });
  compiler.constant(null, target);
}

function emitCall(compiler: Compiler, native: Native, args: readonly Value[], inline: Op | undefined): Instruction {
  const { free } = compiler;
  if (!native.fixed || args.length < native.required || args.length > native.most) {
    for (const arg of args) compiler.push(arg);
    compiler.pending += native.steps;
    return compiler.emit(Op.Variadic, NONE, free, args.length);
  }
  // A global vector is read after its index, which must therefore assign nothing.
  const cell = inline === Op.VectorRef && isInert(compiler, args[1]) ? compiler.takeCell(args[0]) : undefined;
  if (cell) {
    const index = compiler.operand(args[1]);
    compiler.pending += native.steps;
    return Object.assign(compiler.emit(Op.VectorRefK, NONE, CELL, index), { cell });
  }
  const [b = NONE, c = NONE, d = NONE, e = NONE] = operands(compiler, args);
  if (native.name === "equal?") emitGauge(compiler, { b, c, d: Op.Fixed });
  compiler.pending += native.steps;
  const instruction = compiler.emit(inline ?? Op.Fixed, NONE, b, c);
  instruction.d = d;
  instruction.e = e;
  return instruction;
}

/** Compiles a call of the built-in that the head is known to be. */
export function compileBuiltinCall(
  compiler: Compiler,
  native: Native,
  given: readonly Value[],
  target: ResultTarget,
): void {
  const args = given.slice(0, native.evaluated);
  if (args.length < native.required && native.type !== "fn") {
    for (const arg of args) compiler.expression(arg, EFFECT);
    compiler.fail(TOO_FEW_ARGUMENTS, target, `It is called as ${native.usage}.`);
    return;
  }
  if (compileInline(compiler, native, args, target)) return;
  if (native.name === "print" && args.some((arg, i) => i > 0 && arg instanceof Pair)) {
    compilePrint(compiler, args, target);
    return;
  }
  const { free } = compiler;
  const destination = compiler.destination(target);
  const instruction = emitCall(compiler, native, args, ACCESSORS.get(native.name));
  instruction.a = destination;
  instruction.native = native;
  compiler.free = free;
  compiler.deliver(destination, target);
}
