import { ascii, byteString, fromText } from "@amberdeck/runtime/text";
import { symbolOf, tooFewArguments } from "../builtins/checks.ts";
import { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import type { Syntax } from "../procedures.ts";
import { listOf, Pair, Sym, type Value } from "../values.ts";

/** The work of making one pair of an expansion, where looking at one variable is 1. */
const PAIR_WORK = 10;

/** The items of a list in code. Throws if it is dotted or circular. */
export function elementsOf(list: Value, machine: Machine): Value[] {
  const items: Value[] = [];
  let rest = list;
  for (; rest instanceof Pair; rest = rest.cdr) machine.memory.checkListLength(items.push(rest.car));
  machine.steps.chargeCompiler(items.length);
  if (rest !== null) throw new LispError("dotted pair in argument list", { hint: "Only data may have a dot in it." });
  return items;
}

export function argumentsOf(form: Pair, machine: Machine): Value[] {
  return elementsOf(form.cdr, machine);
}

/** For the compiler, an expansion's heads are the built-ins themselves. For `macroexpand` they are their names. */
export function syntaxFor(machine: Machine, reader: "compiler" | "cart"): Syntax {
  let temporaries = 0;
  return {
    machine,
    call(name, args) {
      if (reader === "cart") {
        machine.charge(PAIR_WORK * (args.length + 1));
        return machine.cons(machine.intern(fromText(name)), machine.list(args));
      }
      machine.steps.chargeCompiler(PAIR_WORK * (args.length + 1));
      return new Pair(machine.builtin(name), listOf(args));
    },
    temporary: () => new Sym(byteString`${ascii(TEMPORARY)}${temporaries++}`),
  };
}

/** How the names of a core macro's own variables begin. The debugger leaves them out. */
export const TEMPORARY = "%t";

export interface NameAndForm {
  readonly name: Sym;
  readonly form: Value;
}

/** The arguments of a `let` or a `set`. */
export function assignmentOf(args: readonly Value[]): NameAndForm {
  if (args.length === 0) throw tooFewArguments();
  if (args[0] instanceof Pair) {
    const hint = "let and set take one name and one value: (let a 1). For several, use (let* ((a 1) (b 2)) ...).";
    throw new LispError("expected symbol, got pair", { hint });
  }
  const name = symbolOf(args[0]);
  if (args.length === 1) throw tooFewArguments();
  return { name, form: args[1] };
}
