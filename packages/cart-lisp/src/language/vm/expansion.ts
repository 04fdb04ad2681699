import { ascii } from "@amberdeck/runtime/text";
import { pairOf } from "../builtins/checks.ts";
import { type Site, TOO_DEEP, TOO_DEEP_HINT } from "../compile/site.ts";
import { argumentsOf, syntaxFor } from "../compile/syntax.ts";
import { LispError } from "../errors.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Machine } from "../machine.ts";
import { type AnyMacro, Macro, NativeMacro } from "../procedures.ts";
import { Pair, type Value } from "../values.ts";

/** What it costs the host to expand a call and compile it anew, in steps of the budget for expansion. */
const EXPANSION_STEPS = 400;
/** What the code compiled from an expansion counts as live data. */
const CODE_BYTES_PER_PAIR = 32;

function macroArguments(macro: Macro, form: Pair, machine: Machine): Value[] {
  const { names, hasRest } = macro.expander.proto;
  let rest = form.cdr;
  machine.steps.charge(names.length);
  return names.map((_, i) => {
    if (rest === null || (hasRest && i === names.length - 1)) return rest;
    const { car, cdr } = pairOf(rest);
    rest = cdr;
    return car;
  });
}

/** Runs a macro on a call of it. */
export function expandOnce(machine: Machine, macro: AnyMacro, form: Pair, reader: "compiler" | "cart"): Value {
  if (macro instanceof Macro) return machine.call(macro.expander, macroArguments(macro, form, machine));
  if (macro instanceof NativeMacro) return macro.expand(form, machine);
  return macro.expand(argumentsOf(form, machine), syntaxFor(machine, reader));
}

/**
 * The pairs of code in a form, counting a shared one each time that it appears, as the compiler will. Throws if they
 * nest deeper than `room` or could not fit in memory. Quoted data is no code, and may have any shape.
 */
function measure(machine: Machine, form: Value, room: number): number {
  const quote = machine.intern(ascii("quote"));
  let pairs = 0;
  const visit = (list: Value, depth: number): void => {
    if (!(list instanceof Pair)) return;
    if (depth >= room) throw new LispError(TOO_DEEP, { hint: TOO_DEEP_HINT });
    if (list.car === quote || list.car === quote.value) return;
    for (let rest: Value = list; rest instanceof Pair; rest = rest.cdr) {
      if (++pairs > machine.memory.longestList) throw machine.memory.exhausted();
      visit(rest.car, depth + 1);
    }
  };
  try {
    visit(form, 0);
  } finally {
    machine.steps.charge(pairs);
  }
  return pairs;
}

/** Expands a call that has been reached for the first time. From then on the expansion stands in its place. */
export function expandSite(machine: Machine, site: Site, macro: AnyMacro): void {
  const { proto, nesting } = site.position;
  machine.steps.expansion(() => {
    machine.steps.charge(EXPANSION_STEPS);
    const form = expandOnce(machine, macro, site.form, "compiler");
    const modelBytes = (1 + measure(machine, form, MAX_NESTING - nesting + 1)) * CODE_BYTES_PER_PAIR;
    machine.memory.allocate(modelBytes);
    // The macro may have reached this very call.
    if (proto.unit.expansionOf(site.form)) return;
    const topLevel = proto.source.kind === "top level";
    machine.history.touch(proto.unit, site.form);
    proto.unit.put(site.form, { call: site.form, macro, form, topLevel, modelBytes });
  });
  site.follow(proto.unit.expansionOf(site.form));
}
