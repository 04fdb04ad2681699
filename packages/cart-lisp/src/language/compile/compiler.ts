import { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import { CoreMacro, KernelForm, Native } from "../procedures.ts";
import { Pair, Procedure, Sym, spanOf, type Value } from "../values.ts";
import { type BodyRest, compileStatements, declare } from "./body.ts";
import { compileBuiltinCall } from "./builtin-call.ts";
import { Emitter, into, type Landing, RETURN, type ResultTarget } from "./emitter.ts";
import { CELL, cellOf, NONE, Op } from "./instruction.ts";
import { Code, type Proto } from "./proto.ts";
import { linksTo, openBlock, type Scope } from "./scope.ts";
import { compileCall } from "./site.ts";
import { argumentsOf, type NameAndForm, syntaxFor } from "./syntax.ts";

/** Forms nested deeper than this wait until they are reached, so the compiler's own recursion is shallow on any host. */
const MAX_RECURSION = 48;
/** The work of compiling one form, where looking at one variable is 1. It is set by the memory that the code takes. */
const FORM_WORK = 250;

/** A call form counts one step, and so does its head. */
export const CALL_STEPS = 2;

/** Turns forms into instructions, in one pass. */
export class Compiler extends Emitter {
  /** Counts the points that may make a closure, now or once a macro has expanded. */
  captures = 0;
  /** The latest assignment, from which a function takes its name. */
  naming: NameAndForm | undefined = undefined;
  private recursion = 0;

  /** Whether a form this many levels further in would still be compiled now. */
  reaches(levels: number): boolean {
    return this.recursion + levels < MAX_RECURSION;
  }

  lookUp(name: Sym): Scope | undefined {
    let variable = this.scope;
    let looked = 0;
    for (; variable && variable.name !== name; looked++) variable = variable.parent;
    this.machine.steps.chargeCompiler(looked);
    return variable;
  }

  /** The register of a form that is one of this function's variables. */
  registerOf(form: Value): number | undefined {
    const variable = form instanceof Sym ? this.lookUp(form) : undefined;
    return variable?.block.proto === this.proto ? variable.register : undefined;
  }

  /** The value of a form that is an atom and can never give another. */
  knownValue(form: Value): Value | undefined {
    if (form instanceof Sym) return form.protected && !this.lookUp(form) ? form.value : undefined;
    return form instanceof Pair ? undefined : form;
  }

  /** The cell that a form reads, if it is a global or a constant, with its steps paid. */
  takeCell(form: Value): Sym | undefined {
    if (!(form instanceof Pair)) {
      if (form instanceof Sym && this.lookUp(form)) return undefined;
      this.pending++;
      return form instanceof Sym ? form : cellOf(form);
    }
    const quoted = this.quoted(form);
    if (quoted === undefined) return undefined;
    this.within(form, () => {
      this.pending += CALL_STEPS;
    });
    return cellOf(quoted);
  }

  /** What a form quotes, if it is a `quote`. */
  quoted(form: Value): Value | undefined {
    if (!(form instanceof Pair && form.cdr instanceof Pair && form.cdr.cdr === null)) return undefined;
    return this.knownValue(form.car) === this.machine.builtin("quote") ? form.cdr.car : undefined;
  }

  /** `rest` is given for a form that stands directly in a body. */
  expression(form: Value, target: ResultTarget, rest?: BodyRest): void {
    this.machine.steps.chargeCompiler(FORM_WORK);
    if (!(form instanceof Pair)) {
      this.atom(form, target);
    } else if (this.recursion >= MAX_RECURSION && !rest?.mayBind(this, form)) {
      this.deferred(form, target);
    } else {
      this.recursion++;
      this.within(form, () => this.list(form, target, rest));
      this.recursion--;
    }
  }

  /** Compiles a form into the first free register, which it then keeps in use. */
  push(form: Value): number {
    this.expression(form, into(this.free));
    return this.free++;
  }

  /** As `push`, but a variable is left where it is: nothing that could assign it may run before it is read. */
  operand(form: Value): number {
    const register = this.registerOf(form);
    if (register === undefined) return this.push(form);
    this.pending++;
    return register;
  }

  /** Runs `compile` with the place set to `form`, and frees the registers that it took. */
  within(form: Pair, compile: () => void): void {
    const { span, form: outer, nesting, free } = this;
    const own = spanOf(form);
    this.span = own ?? span;
    this.form = form;
    if (!(form.car instanceof Procedure)) this.nesting++;
    if (own && this.code.probed) this.hook(Op.Stop);
    if (own && this.machine.coverage && this.quoted(form) === undefined) this.markForm(own);
    compile();
    this.span = span;
    this.form = outer;
    this.nesting = nesting;
    this.free = free;
  }

  /** Runs `check`. A fault that it finds in a form becomes code that raises it, and gives `undefined`. */
  attempt<T>(check: () => T, target: ResultTarget): T | undefined {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof LispError && error.catchable)) throw error;
      this.fail(error.message, target, error.hint);
      return undefined;
    }
  }

  fail(message: string, target: ResultTarget, hint?: string): void {
    this.emit(Op.Fail).detail = () => new LispError(message, { hint });
    this.constant(null, target);
  }

  /** Leaves a gap, which `compile` fills when it is reached. Its code goes on from the landing that it is given. */
  late(compile: (compiler: Compiler, after: Landing) => void): void {
    const position = this.position();
    const gap = this.emit(Op.Late);
    const after = this.landing();
    this.captures++;
    // The gap keeps its own steps, so that they are charged once whether or not it has been filled.
    gap.detail = () => {
      const compiler = new Compiler(position);
      compile(compiler, after);
      gap.leadTo(compiler.finish(), gap.cost);
    };
  }

  private deferred(form: Pair, target: ResultTarget): void {
    const register = this.free;
    this.late((compiler, after) => {
      compiler.expression(form, into(register));
      compiler.jumpTo(after);
    });
    this.deliver(register, target);
  }

  private atom(form: Value, target: ResultTarget): void {
    this.pending++;
    const variable = form instanceof Sym ? this.lookUp(form) : undefined;
    if (variable?.block.proto === this.proto) {
      this.deliver(variable.register, target);
    } else if (!variable && (!(form instanceof Sym) || form.protected)) {
      this.constant(form instanceof Sym ? form.value : form, target);
    } else if (!variable && target.kind === "test") {
      const test = this.emit(Op.TestK, NONE, CELL);
      test.cell = form as Sym;
      this.branch(test, target.yes, target.no);
    } else if (target.kind !== "effect") {
      const register = this.destination(target);
      if (variable) this.reachOuter(Op.GetOuter, variable).a = register;
      else this.emit(Op.Load, register).cell = form as Sym;
      this.deliver(register, target);
    }
  }

  reachOuter(op: Op.GetOuter | Op.SetOuter, variable: Scope): { a: number; b: number } {
    const instruction = this.emit(op);
    instruction.c = linksTo(variable, this.proto);
    instruction.d = variable.register - variable.block.start;
    return instruction;
  }

  private list(form: Pair, target: ResultTarget, rest: BodyRest | undefined): void {
    const head = this.knownValue(form.car);
    const inlined = head instanceof Native && this.machine.isBuiltin(head);
    if (!(inlined || head instanceof KernelForm || head instanceof CoreMacro)) {
      compileCall(this, form, target, rest);
      return;
    }
    const args = this.attempt(() => argumentsOf(form, this.machine), target);
    if (!args) return;
    if (head instanceof CoreMacro) {
      const expansion = this.attempt(() => head.expand(args, syntaxFor(this.machine, "compiler")), target);
      if (expansion !== undefined) this.expression(expansion, target);
      return;
    }
    this.pending += CALL_STEPS;
    if (head instanceof KernelForm) head.compile(this, args, target);
    else compileBuiltinCall(this, head, args, target);
  }
}

/** Compiles a function's body, plain or with the debugger's hooks. */
export function compileProto(machine: Machine, proto: Proto, probed: boolean): Code {
  const { kind, body, span, outer, nesting, expansions } = proto.source;
  const code = new Code(probed);
  const position = { machine, proto, code, scope: outer, free: 0, span, form: undefined, nesting, expansions };
  const compiler = new Compiler(position);
  if (kind === "top level") {
    compiler.expression(body[0], RETURN);
  } else {
    const block = openBlock(proto, 0, outer);
    for (const name of proto.names) declare(compiler, block, name instanceof Sym ? name : undefined);
    compileStatements(compiler, block, body, RETURN);
  }
  code.entry = compiler.finish();
  proto.install(code);
  return code;
}
