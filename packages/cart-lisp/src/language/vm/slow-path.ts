import { CELL, Instruction, NONE, Op } from "../compile/instruction.ts";
import type { Proto } from "../compile/proto.ts";
import type { Site } from "../compile/site.ts";
import type { Machine } from "../machine.ts";
import { Closure, isFunction, isMacro, KernelForm, Macro, Native } from "../procedures.ts";
import { OBJECT_BYTES, SLOT_BYTES, type Value } from "../values.ts";
import { invoke } from "./calls.ts";
import { expandSite } from "./expansion.ts";
import { notCallable } from "./hints.ts";

/** Ending a block copies its captured variables, which costs a step for this many. */
const CAPTURED_PER_STEP = 16;

export function makeClosure(machine: Machine, ins: Instruction): Closure {
  // Which environments are new is not known yet, so the charge is for the most that they could hold.
  machine.memory.allocate(2 * OBJECT_BYTES + ins.top * SLOT_BYTES);
  machine.steps.charge(ins.top / CAPTURED_PER_STEP);
  return new Closure(ins.detail as Proto, machine.stack.capture(ins.place.scope));
}

/** Goes on in code that has just been compiled, and may need more registers. */
function enterNewCode({ stack }: Machine, entry: Instruction): Instruction {
  stack.reserve(stack.base + stack.closure.proto.frameSize);
  return entry;
}

function takesValues(site: Site, head: Value): boolean {
  return head instanceof Native ? site.argumentCount <= head.evaluated : isFunction(head);
}

/** Goes on with a call whose head is no ordinary function. */
function divert(machine: Machine, site: Site, head: Value): Instruction {
  if (head instanceof KernelForm || head instanceof Native) return enterNewCode(machine, site.variant(head));
  if (!isMacro(head)) throw notCallable(machine, head, site.position);
  expandSite(machine, site, head);
  const { entry, refund } = site.restart();
  machine.steps.fuel += refund;
  return entry;
}

/** As `divert`, for a call that has begun on its arguments: it is as if it had not. */
function divertLate(machine: Machine, site: Site, reached: Instruction, head: Value): Instruction {
  const here = new Instruction();
  here.place = site.position;
  here.top = site.position.free;
  machine.stack.at = here;
  machine.steps.fuel += site.stepsAhead(reached);
  return divert(machine, site, head);
}

/** An inlined built-in met something unusual: the built-in itself gives the value or the error. */
function runInlined(machine: Machine, ins: Instruction): Instruction {
  const { registers, base } = machine.stack;
  const operands = [ins.b, ins.c, ins.d].filter((operand) => operand !== NONE);
  const args = operands.map((operand) => (operand === CELL ? ins.cell.value : registers[base + operand]));
  registers[base + ins.a] = ins.native.run(args, 0, args.length, machine);
  return ins.next;
}

/** Does what the loop has no fast path for, and gives the instruction to go on with. */
export function slowPath(machine: Machine, ins: Instruction): Instruction {
  const { stack } = machine;
  const { registers } = stack;
  const result = stack.base + ins.a;
  const { site } = ins;
  if (site?.lateHead && !site.isExpanded && !takesValues(site, site.lateHead.value)) {
    return divertLate(machine, site, ins, site.lateHead.value);
  }
  switch (ins.op) {
    case Op.HeadGlobal:
    case Op.Head:
      return takesValues(site as Site, registers[result]) ? ins.next : divert(machine, site as Site, registers[result]);
    case Op.CallGlobal:
    case Op.Call:
      return invoke(machine, ins, registers[result], registers, result + 1, ins.c);
    case Op.ProbedCall: {
      const callee = registers[result];
      const next = invoke(machine, ins, callee, registers, result + 1, ins.c);
      if (callee instanceof Native && !machine.isBuiltin(callee)) machine.probe.returned();
      return next;
    }
    case Op.Late: {
      const paid = ins.cost;
      (ins.detail as () => void)();
      machine.steps.fuel += paid;
      return enterNewCode(machine, ins);
    }
    case Op.Fail:
      throw (ins.detail as () => Error)();
    case Op.Macro:
      registers[result] = new Macro(makeClosure(machine, ins));
      return ins.next;
    case Op.EndTry:
      stack.hide(-1);
      return ins.next;
    case Op.Stop:
      machine.probe.stop();
      return ins.next;
    case Op.Probe:
      machine.probe.profile?.sample(machine, ins);
      return ins.next;
    case Op.Mark:
      machine.coverage?.mark(ins);
      return ins.next;
    case Op.Gauge:
      machine.coverage?.gauge(machine, ins);
      return ins.next;
    default:
      return runInlined(machine, ins);
  }
}
