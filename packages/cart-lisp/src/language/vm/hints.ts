import { nearestName } from "@amberdeck/runtime/fault";
import { toText } from "@amberdeck/runtime/text";
import { type InstructionPlace, Op } from "../compile/instruction.ts";
import { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import { isMacro, KernelForm, Native } from "../procedures.ts";
import { preview } from "../text/printer.ts";
import { Pair, Sym, type Value } from "../values.ts";
import { framesOf } from "./frames.ts";

/** A hint looks at no more of a call's arguments than this. */
const MAX_ARGUMENTS = 16;

/** What other Lisps call things. */
export const ELSEWHERE: ReadonlyMap<string, string> = new Map([
  ["lambda", "fn"],
  ["defun", "defn"],
  ["setq", "set"],
  ["setf", "set"],
  ["set!", "set"],
  ["progn", "do"],
  ["eq?", "is"],
  ["eq", "is"],
  ["null?", "nil?"],
  ["first", "car"],
  ["rest", "cdr"],
  ["reduce", "fold-left"],
  ["random", "rand-int"],
  ["display", "princ"],
  ["%", "mod"],
]);

function localsAt({ scope }: InstructionPlace): Sym[] {
  const names: Sym[] = [];
  for (let variable = scope; variable; variable = variable.parent) if (variable.name) names.push(variable.name);
  return names;
}

function isUnbound(form: Value, place: InstructionPlace): form is Sym {
  return form instanceof Sym && !form.bound && !localsAt(place).includes(form);
}

function unboundHint(machine: Machine, { name }: Sym, place: InstructionPlace): string {
  const text = toText(name);
  if (name.startsWith(":")) return `${text} is a variable here, and is not bound. Quote it: '${text}`;
  const known = [...localsAt(place), ...machine.symbols.all.filter((symbol) => symbol.bound)];
  const nearest =
    ELSEWHERE.get(text) ??
    nearestName(
      text,
      known.map((symbol) => toText(symbol.name)),
    );
  return `${text} is not bound${nearest === undefined ? "." : `; did you mean ${nearest}?`}`;
}

/** `place` is that of the call whose head it is, if it was not handed to another function to call. */
export function notCallable(machine: Machine, value: Value, place?: InstructionPlace): LispError {
  const hint = (): string => {
    const head = place?.form?.car;
    if (!place || head === undefined) return `A function was expected, and ${preview(value)} was given.`;
    if (isUnbound(head, place)) return unboundHint(machine, head, place);
    if (head instanceof Sym) return `${preview(head)} is ${preview(value)}, which is no function.`;
    if (head instanceof Pair) return `${preview(head)} gives ${preview(value)}. There may be one pair of ( ) too many.`;
    return `A list is a call unless it is quoted: '${preview(place.form ?? null, 30)}`;
  };
  return new LispError("tried to call non-callable value", { hint });
}

/** A macro or a kernel form takes its arguments as they are written, so a name among them need not be a variable. */
function evaluatesArguments({ form }: InstructionPlace): boolean {
  const head = form?.car instanceof Sym ? form.car.value : (form?.car ?? null);
  return !isMacro(head) && !(head instanceof KernelForm);
}

/** A hint for an error that came without one, from the call that raised it. */
export function hintFor(machine: Machine, error: LispError): string | undefined {
  const { at, registers, base } = machine.stack;
  const { place } = at;
  if (/\bnil\b|not a/.test(error.message) && evaluatesArguments(place)) {
    let args = place.form?.cdr;
    for (let seen = 0; args instanceof Pair && seen < MAX_ARGUMENTS; args = args.cdr, seen++) {
      if (isUnbound(args.car, place)) return unboundHint(machine, args.car, place);
    }
  }
  const calling = at.op === Op.Call || at.op === Op.CallGlobal || at.op === Op.ProbedCall;
  const callee = calling ? registers[base + at.a] : at.native;
  const [frame] = framesOf(machine.stack);
  const inLibrary = !calling && frame?.closure.proto.unit.isLibrary;
  const usage = inLibrary ? machine.usageOf(frame.closure.name) : callee instanceof Native ? callee.usage : undefined;
  return usage && `It is called as ${usage}.`;
}
