import { toText } from "@amberdeck/runtime/text";
import { TOO_FEW_ARGUMENTS } from "../builtins/checks.ts";
import { type FormCompiler, KernelForm } from "../procedures.ts";
import { Pair, type Value } from "../values.ts";
import type { Compiler } from "./compiler.ts";
import { into, type ResultTarget } from "./emitter.ts";
import { NONE, Op } from "./instruction.ts";
import { Proto } from "./proto.ts";
import { assignmentOf } from "./syntax.ts";

/** Compiles an assignment, and gives the register that holds the value. */
function assign(compiler: Compiler, args: readonly Value[], target: ResultTarget): number | undefined {
  const assignment = compiler.attempt(() => assignmentOf(args), target);
  if (!assignment) return undefined;
  const { name, form } = assignment;
  const variable = compiler.lookUp(name);
  compiler.naming = assignment;
  if (variable?.block.proto === compiler.proto) {
    compiler.expression(form, into(variable.register));
    return variable.register;
  }
  const { free } = compiler;
  const register = compiler.operand(form);
  compiler.free = free;
  if (variable) {
    compiler.reachOuter(Op.SetOuter, variable).b = register;
  } else if (name.protected) {
    const hint = `${toText(name.name)} is one of the language's own names. Choose another, or make it a local variable.`;
    compiler.fail(`cannot rebind load-bearing primitive: ${toText(name.name)}`, target, hint);
    return undefined;
  } else {
    compiler.emit(Op.SetGlobal, NONE, register).cell = name;
  }
  return register;
}

export function compileSet(compiler: Compiler, args: readonly Value[], target: ResultTarget): void {
  if (assign(compiler, args, target) !== undefined) compiler.constant(null, target);
}

/** A `let` that is not directly in a body. */
export function compileLooseLet(compiler: Compiler, args: readonly Value[], target: ResultTarget): void {
  const register = assign(compiler, args, target);
  if (register !== undefined) compiler.deliver(register, target);
}

export function compileQuote(compiler: Compiler, args: readonly Value[], target: ResultTarget): void {
  if (args.length === 0) compiler.fail(TOO_FEW_ARGUMENTS, target);
  else compiler.constant(args[0], target);
}

/** Without a `given` name, a function takes that of the variable that it is assigned to. */
export function procedureCompiler(kind: "function" | "macro", given?: string): FormCompiler {
  return (compiler, args, target) => {
    if (args.length === 0) {
      compiler.fail(TOO_FEW_ARGUMENTS, target, "A function needs a list of parameters, even an empty one.");
      return;
    }
    const { machine, naming, span, scope, nesting, expansions } = compiler;
    const [params, ...body] = args;
    let count = 0;
    for (let rest = params; rest instanceof Pair; rest = rest.cdr) machine.memory.checkListLength(++count);
    machine.steps.chargeCompiler(count);
    const assigned = naming && naming.form === compiler.form ? toText(naming.name.name) : undefined;
    const name = given ?? assigned ?? (kind === "macro" ? "mac" : "fn");
    const { unit } = compiler.proto;
    const proto = new Proto({ kind, name, unit, params, body, span, outer: scope, nesting, expansions });
    const register = compiler.destination(target);
    machine.coverage?.expect(body.filter((form) => compiler.quoted(form) === undefined));
    compiler.code.protos.push(proto);
    compiler.captures++;
    compiler.emit(kind === "macro" ? Op.Macro : Op.Closure, register).detail = proto;
    compiler.deliver(register, target);
  };
}

/** The kernel form `fn`, for a function that has `label` for its name in traces and profiles. */
export class NamedFn extends KernelForm {
  readonly #label: string;

  constructor(label: string) {
    super("fn", procedureCompiler("function", label));
    // A kernel form is frozen, which leaves only a private field.
    this.#label = label;
  }

  get label(): string {
    return this.#label;
  }
}
