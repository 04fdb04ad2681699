import { MAX_NESTING } from "../limits.ts";
import { isFunction, isMacro, KernelForm } from "../procedures.ts";
import { Pair, type Procedure, Sym, type Value } from "../values.ts";
import type { BodyRest } from "./body.ts";
import { arePure } from "./builtin-call.ts";
import { CALL_STEPS, Compiler } from "./compiler.ts";
import { type CompilerPosition, into, type Landing, type ResultTarget } from "./emitter.ts";
import { type Atom, Instruction, NONE, Op } from "./instruction.ts";
import { Code } from "./proto.ts";
import { argumentsOf } from "./syntax.ts";
import type { Expansion } from "./unit.ts";

/** The work of compiling a call, beside that of any form. */
const SITE_WORK = 750;

export const TOO_DEEP = `macro expansion nested more than ${MAX_NESTING} deep`;
export const TOO_DEEP_HINT = "A macro that expands to a call of itself needs a case that does not.";

/**
 * A call whose head is known only when it is reached. It is compiled as the call of a function. If the head turns out
 * to be a macro or a kernel form, other code is compiled in its place, and goes on where the call would have.
 */
export class Site {
  private readonly after: Landing = { next: undefined };
  /** The call's first instruction as it was, while an expansion stands there. */
  private original: Instruction | undefined = undefined;
  isExpanded = false;
  /** Its index among the unit's sites for the same form. */
  slot = 0;
  /** The code of the latest expansion. It is kept when that is taken back, since a bot's comes back at every turn. */
  private patch: { readonly expansion: Expansion; readonly code: Code } | undefined = undefined;
  private variants: Map<Procedure, Code> | undefined = undefined;

  /** `owed` is the part of `entry`'s steps that belongs to the forms around the call. */
  constructor(
    readonly form: Pair,
    readonly position: CompilerPosition,
    private readonly rest: BodyRest | undefined,
    private readonly entry: Instruction,
    private readonly owed: number,
    /** The head, if it is read after the arguments. */
    readonly lateHead: Sym | undefined,
  ) {}

  /** Counted only as far as any kernel function could care. */
  get argumentCount(): number {
    let count = 0;
    for (let rest = this.form.cdr; rest instanceof Pair && count < 3; rest = rest.cdr) count++;
    return count;
  }

  /** Called where the code of the function call ends. */
  close(compiler: Compiler): void {
    compiler.landing(this.after);
    compiler.code.sites.push(this);
  }

  /** Makes the code agree with the unit's record of this call. */
  follow(expansion: Expansion | undefined): void {
    const { entry } = this;
    this.original ??= new Instruction().become(entry);
    entry.become(this.original);
    this.isExpanded = expansion !== undefined;
    if (!expansion) return;
    entry.op = Op.Late;
    entry.cost = this.owed;
    entry.detail = () => {
      if (this.patch?.expansion !== expansion) {
        this.patch?.code.discard();
        this.patch = { expansion, code: this.compile(expansion.form, 0) };
      }
      entry.leadTo(this.patch.code.entry, this.owed);
    };
  }

  /** The steps of arguments that have been charged, up to `reached`, for a head that has not been looked at yet. */
  stepsAhead(reached: Instruction): number {
    let steps = this.entry.cost;
    for (let at = this.entry; at !== reached; at = at.next) steps += at.next.cost;
    return steps - this.owed - CALL_STEPS;
  }

  /** Where to go on once the call has just expanded, with the steps that it will charge a second time. */
  restart(): { entry: Instruction; refund: number } {
    return { entry: this.entry, refund: this.owed + CALL_STEPS };
  }

  /** The code for this call when its head, which has been evaluated, is a kernel form or function. */
  variant(head: Procedure): Instruction {
    this.variants ??= new Map();
    const code = this.variants.get(head) ?? this.compile(new Pair(head, this.form.cdr), CALL_STEPS);
    this.variants.set(head, code);
    return code.entry;
  }

  /** Stops following its unit, and gives the code that it compiled to be discarded. */
  release(): (Code | undefined)[] {
    this.position.proto.unit.unregister(this);
    return [this.patch?.code, ...(this.variants?.values() ?? [])];
  }

  private compile(form: Value, paid: number): Code {
    const { position, rest } = this;
    const code = new Code(position.code.probed);
    const compiler = new Compiler({
      ...position,
      code,
      nesting: position.nesting - 1,
      expansions: position.expansions + 1,
    });
    const target = into(position.free);
    compiler.pending = 0 - paid;
    if (compiler.expansions > MAX_NESTING) {
      compiler.fail(TOO_DEEP, target, TOO_DEEP_HINT);
      compiler.jumpTo(this.after);
    } else if (!rest?.compileIfLet(compiler, form)) {
      compiler.expression(form, target, rest);
      compiler.jumpTo(this.after);
    }
    code.entry = compiler.finish();
    return code;
  }
}

/** Compiles the arguments and the call, for a function that is in the first free register. */
function compileArguments(compiler: Compiler, form: Pair): void {
  const register = compiler.free++;
  const args = compiler.attempt(() => argumentsOf(form, compiler.machine), into(register));
  if (args) {
    for (const arg of args) compiler.push(arg);
    compiler.emit(compiler.code.probed ? Op.ProbedCall : Op.Call, register, NONE, args.length);
  }
  compiler.free = register;
}

/** Compiles a call whose head is looked at before its arguments, and gives the instructions that know its site. */
function compileCheckedCall(compiler: Compiler, form: Pair, global: Sym | undefined): Instruction[] {
  const { free } = compiler;
  const local = compiler.registerOf(form.car);
  let entry: Instruction;
  let check: Instruction;
  if (global || local !== undefined) {
    compiler.pending += CALL_STEPS;
    entry = check = compiler.emit(global ? Op.HeadGlobal : Op.Head, free, local);
    if (global) entry.cell = global;
  } else {
    entry = compiler.emit(Op.Nop);
    compiler.pending++;
    compiler.expression(form.car, into(free));
    check = compiler.emit(Op.Head, free, free);
    check.top++;
  }
  if (takesForms(global ? global.value : form.car)) {
    compiler.late((later, after) => {
      compileArguments(later, form);
      later.jumpTo(after);
    });
  } else {
    compileArguments(compiler, form);
  }
  return [entry, check];
}

/**
 * Compiles the call of a global with pure arguments. Nobody can tell that its head is read last, provided that each
 * instruction looks at the head before it fails: so they all know the site.
 */
function compilePureCall(compiler: Compiler, form: Pair, global: Sym): Instruction[] {
  const before = compiler.upcoming();
  const register = compiler.free++;
  let atoms: Atom | undefined;
  const args = argumentsOf(form, compiler.machine);
  compiler.pending += CALL_STEPS;
  compiler.isUnbroken = true;
  for (const arg of args) {
    const cell = compiler.takeCell(arg);
    if (cell || compiler.registerOf(arg) !== undefined) {
      const from = cell ? NONE : compiler.operand(arg);
      atoms = { to: compiler.free++, from, cell: cell ?? global, next: atoms };
    } else {
      compiler.push(arg);
    }
  }
  compiler.isUnbroken = false;
  const call = compiler.emit(Op.CallGlobal, register, NONE, args.length);
  call.cell = global;
  call.atoms = atoms;
  compiler.free = register;
  const run = [before.next as Instruction];
  while (run[run.length - 1] !== call) run.push(run[run.length - 1].next);
  return run;
}

function takesForms(head: Value): boolean {
  return isMacro(head) || head instanceof KernelForm;
}

function compileSite(compiler: Compiler, form: Pair, rest: BodyRest | undefined): void {
  compiler.machine.steps.chargeCompiler(SITE_WORK);
  const { pending } = compiler;
  const position = compiler.position();
  const global = form.car instanceof Sym && !compiler.lookUp(form.car) ? form.car : undefined;
  const pure = global && !takesForms(global.value) && !compiler.code.probed && arePure(compiler, form.cdr);
  const instructions = pure ? compilePureCall(compiler, form, global) : compileCheckedCall(compiler, form, global);
  const site = new Site(form, position, rest, instructions[0], pending, pure ? global : undefined);
  for (const instruction of instructions) instruction.site = site;
  compiler.captures++;
  site.close(compiler);
  compiler.proto.unit.register(site);
}

/** Compiles a call of anything but a built-in that is known already. */
export function compileCall(compiler: Compiler, form: Pair, target: ResultTarget, rest: BodyRest | undefined): void {
  const register = compiler.free;
  const known = compiler.knownValue(form.car);
  if (compiler.proto.unit.isLibrary || (known !== undefined && isFunction(known))) {
    compiler.pending++;
    compiler.expression(form.car, into(register));
    compileArguments(compiler, form);
  } else {
    compileSite(compiler, form, rest);
  }
  compiler.deliver(register, target);
}
