import { DeckFault } from "@amberdeck/runtime/fault";
import { Instruction, Op } from "../compile/instruction.ts";
import { LispError } from "../errors.ts";
import { MAX_REENTRIES } from "../limits.ts";
import type { Machine } from "../machine.ts";
import type { Value } from "../values.ts";
import { catchAt, findTry, invoke } from "./calls.ts";
import { callSiteOf, framesOf, traceOf } from "./frames.ts";
import { hintFor } from "./hints.ts";
import { interpret } from "./interpreter.ts";
import { stackOverflow } from "./stack.ts";

/** What it costs the host to make and throw an error, in steps, beside one for each character of its message. */
const CAUGHT_ERROR_STEPS = 400;

const HALT = Object.assign(new Instruction(), { op: Op.Halt });

/** Whether the innermost of the cart's own functions was made before an edit that replaced its text. */
function isInOldCode({ stack, program }: Machine): boolean {
  for (const { closure } of framesOf(stack))
    if (!closure.proto.unit.isLibrary) return program.hasDropped(closure.proto.unit);
  return false;
}

/** Gives an error its place, the first time that it leaves the loop: while its frames are still there. */
function report(machine: Machine, error: LispError): void {
  if (error.placed) return;
  error.placed = true;
  const site = callSiteOf(machine.stack);
  error.span ??= site.span && { ...site.span };
  if (error.trace.length === 0) error.trace = traceOf(site);
  if (error.catchable && findTry(machine.stack, 0) >= 0) return;
  // This also settles a hint that was waiting to be worked out, while the names that it looks at are still there.
  error.hint = error.hint ?? hintFor(machine, error);
  error.isInOldCode = isInOldCode(machine);
  machine.probe.fail(error);
}

/** Gives the instruction with which a `try` goes on, or throws. */
function recover(machine: Machine, thrown: unknown): Instruction {
  const { stack } = machine;
  let error = thrown instanceof DeckFault ? new LispError(thrown.message) : thrown;
  const depth = findTry(stack, stack.floor);
  if (error instanceof LispError && error.catchable && depth >= 0) {
    try {
      machine.steps.charge(CAUGHT_ERROR_STEPS + error.message.length);
      return catchAt(machine, depth, error.bytes);
    } catch (spent) {
      error = spent;
    }
  }
  if (error instanceof LispError) report(machine, error);
  throw error;
}

/**
 * Calls a value from the host, above whatever is running already. However it ends, the stack is left as it was.
 * `hide` is for a frame that does not count as a nested call.
 */
export function run(machine: Machine, callee: Value, args: readonly Value[], hide: boolean): Value {
  const { stack } = machine;
  const { at, depth, hidden, floor, top } = stack;
  if (stack.reentries >= MAX_REENTRIES) {
    throw stackOverflow(`Verbs and macros that call back may nest ${MAX_REENTRIES} deep.`);
  }
  stack.reserve(top + args.length + 2);
  // This stands in for the instruction that is under way, so that a trace goes on through the host's frames.
  stack.entries[stack.reentries] ??= new Instruction();
  const call = stack.entries[stack.reentries++];
  call.a = at.top;
  call.top = at.top + 1 + args.length;
  call.place = at.place;
  call.next = HALT;
  stack.registers[top] = callee;
  for (let i = 0; i < args.length; i++) stack.registers[top + 1 + i] = args[i];
  stack.at = call;
  stack.floor = depth;
  if (hide) stack.hide(1);
  try {
    for (let started = false; ; ) {
      try {
        if (!started) {
          started = true;
          stack.at = invoke(machine, call, callee, stack.registers, top + 1, args.length);
        }
        interpret(machine);
        return stack.registers[top];
      } catch (thrown) {
        stack.at = recover(machine, thrown);
      }
    }
  } finally {
    stack.unwind(depth);
    stack.at = at;
    stack.floor = floor;
    stack.reentries--;
    stack.hide(hidden - stack.hidden);
    machine.probe.profile?.leave(machine);
  }
}
