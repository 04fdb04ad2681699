import { ascii, type ByteString, detached } from "@amberdeck/runtime/text";
import { tooFewArguments } from "../builtins/checks.ts";
import { CALL_STEPS, compileProto } from "../compile/compiler.ts";
import { Instruction, Op } from "../compile/instruction.ts";
import { RaisedError } from "../errors.ts";
import { MAX_CAUGHT_MESSAGE_BYTES } from "../limits.ts";
import type { Machine } from "../machine.ts";
import { Closure, ControlProcedure, isFunction, Native } from "../procedures.ts";
import { listOf, OBJECT_BYTES, PAIR_BYTES, Pair, Procedure, type Value } from "../values.ts";
import { notCallable } from "./hints.ts";
import type { CallStack } from "./stack.ts";

/** The most of a raised value that an uncaught error shows. */
const MAX_RAISED_BYTES = 4096;
/** Calling a macro or a kernel form with values means compiling a call of it. */
const FORM_CALL_STEPS = 200;
const FORM_ARGUMENT_STEPS = 20;
/** Giving a missing argument its nil costs a step for this many. */
const PARAMETERS_PER_STEP = 16;

/** The code of `try`'s own frame. An error unwinds to the nearest frame that is at TRY_CALL. */
const TRY_RETURN = Object.assign(new Instruction(), { op: Op.Return, b: 0, top: 1 });
const TRY_END = Object.assign(new Instruction(), { op: Op.EndTry, top: 1, next: TRY_RETURN });
const TRY_CALL = Object.assign(new Instruction(), { op: Op.Call, a: 0, c: 0, top: 1, next: TRY_END });

/** The depth of the innermost `try` frame among those that `floor` frames lie under, or -1. */
export function findTry(stack: CallStack, floor: number): number {
  if (stack.at === TRY_CALL) return stack.depth;
  for (let depth = stack.depth - 1; depth > floor; depth--) if (stack.calls[depth] === TRY_CALL) return depth;
  return -1;
}

/** Makes the `try` at `depth` give an error, and gives the instruction to go on with. */
export function catchAt(machine: Machine, depth: number, message: ByteString): Instruction {
  const { stack } = machine;
  const kept = detached(message, 0, MAX_CAUGHT_MESSAGE_BYTES);
  stack.unwind(depth);
  machine.memory.allocate(PAIR_BYTES + OBJECT_BYTES + kept.length);
  stack.registers[stack.base] = new Pair(machine.intern(ascii(":error")), kept);
  return TRY_END;
}

function enterClosure(
  machine: Machine,
  call: Instruction,
  closure: Closure,
  args: readonly Value[],
  at: number,
  count: number,
): Instruction {
  const { stack } = machine;
  const { registers, probed } = stack;
  const { proto } = closure;
  const code = (probed ? proto.probed : proto.plain) ?? compileProto(machine, proto, probed);
  const frame = stack.base + call.a + 1;
  const named = proto.takesRest ? proto.names.length - 1 : proto.names.length;
  stack.reserve(frame + Math.max(proto.frameSize, proto.names.length));
  if (count < named) machine.steps.charge((named - count) / PARAMETERS_PER_STEP);
  let rest: Value = null;
  if (proto.takesRest && count > named) {
    machine.memory.allocate((count - named) * PAIR_BYTES);
    for (let i = count - 1; i >= named; i--) rest = new Pair(args[at + i], rest);
  }
  for (let i = 0; i < named; i++) registers[frame + i] = i < count ? args[at + i] : null;
  if (proto.takesRest) registers[frame + named] = rest;
  registers[frame - 1] = closure;
  stack.push(call);
  machine.probe.profile?.enter(machine, proto);
  return code.entry;
}

function enterTry({ stack, steps }: Machine, call: Instruction, self: ControlProcedure, thunk: Value): Instruction {
  steps.take(CALL_STEPS);
  const frame = stack.base + call.a + 1;
  stack.reserve(frame + 1);
  stack.registers[frame - 1] = self;
  stack.registers[frame] = thunk;
  stack.hide(1);
  stack.push(call);
  return TRY_CALL;
}

/** A `try` in the same run of the loop is reached without a JavaScript exception, which costs a hundred calls. */
function raise(machine: Machine, value: Value): Instruction {
  const message = machine.display(value);
  const depth = findTry(machine.stack, machine.stack.floor);
  if (depth < 0) throw new RaisedError(detached(message, 0, MAX_RAISED_BYTES));
  return catchAt(machine, depth, message);
}

/** A macro or a kernel form that is given values gets them quoted. */
function callForm(machine: Machine, head: Procedure, args: readonly Value[]): Value {
  machine.steps.charge(FORM_CALL_STEPS + args.length * FORM_ARGUMENT_STEPS);
  machine.memory.allocate((3 * args.length + 1) * PAIR_BYTES);
  const quote = machine.intern(ascii("quote"));
  return machine.evaluate(new Pair(head, listOf(args.map((arg) => listOf([quote, arg])))));
}

/** Calls any value, on behalf of the instruction `call`, and gives the instruction to go on with. */
export function invoke(
  machine: Machine,
  call: Instruction,
  callee: Value,
  args: readonly Value[],
  at: number,
  count: number,
): Instruction {
  while (callee instanceof ControlProcedure) {
    if (count < (callee.name === "apply" ? 2 : 1)) throw tooFewArguments();
    if (callee.name === "try") return enterTry(machine, call, callee, args[at]);
    if (callee.name === "raise") return raise(machine, args[at]);
    callee = args[at];
    args = machine.items(args[at + 1]);
    at = 0;
    count = args.length;
    // The deck builds a call that has each argument quoted. For a form, `callForm` does so too.
    if (isFunction(callee)) machine.steps.take(CALL_STEPS * (1 + count));
  }
  if (callee instanceof Closure) return enterClosure(machine, call, callee, args, at, count);
  if (!(callee instanceof Procedure)) throw notCallable(machine, callee);
  const { registers, base } = machine.stack;
  if (callee instanceof Native) {
    machine.steps.take(callee.steps);
    registers[base + call.a] = callee.run(args, at, count, machine);
  } else {
    registers[base + call.a] = callForm(machine, callee, args.slice(at, at + count));
  }
  return call.next;
}
