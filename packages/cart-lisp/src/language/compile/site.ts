import { MAX_NESTING } from "../limits.ts";
import { isFunction, isMacro, KernelForm } from "../procedures.ts";
import { Pair, type Procedure, Sym, type Value } from "../values.ts";
import type { BodyRest } from "./body.ts";
import { CALL_STEPS, Compiler } from "./compiler.ts";
import { into, type Landing, type Position, type Target } from "./emitter.ts";
import { Instruction, NONE, Op } from "./instruction.ts";
import { Code } from "./proto.ts";
import { argumentsOf } from "./syntax.ts";
import type { Expansion } from "./unit.ts";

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
  private patch: Code | undefined = undefined;
  private variants: Map<Procedure, Code> | undefined = undefined;

  /** `owed` is the part of `entry`'s steps that belongs to the forms around the call. */
  constructor(
    readonly form: Pair,
    readonly position: Position,
    private readonly rest: BodyRest | undefined,
    private readonly entry: Instruction,
    private readonly owed: number,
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
    this.patch?.discard();
    this.patch = undefined;
    this.original ??= new Instruction().become(entry);
    entry.become(this.original);
    if (!expansion) return;
    entry.op = Op.Late;
    entry.cost = this.owed;
    entry.detail = () => {
      this.patch = this.compile(expansion.form, 0);
      entry.leadTo(this.patch.entry, this.owed);
    };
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

  discard(): void {
    this.position.proto.unit.unregister(this);
    this.patch?.discard();
    for (const code of this.variants?.values() ?? []) code.discard();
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

function compileSite(compiler: Compiler, form: Pair, rest: BodyRest | undefined): void {
  const { free, pending } = compiler;
  const position = compiler.position();
  const head = form.car;
  const local = compiler.registerOf(head);
  const global = head instanceof Sym && !compiler.lookUp(head) ? head : undefined;
  let entry: Instruction;
  let check: Instruction;
  if (global || local !== undefined) {
    compiler.pending += CALL_STEPS;
    entry = check = compiler.emit(global ? Op.HeadGlobal : Op.Head, free, local);
    entry.k = head;
  } else {
    entry = compiler.emit(Op.Nop);
    compiler.pending++;
    compiler.expression(head, into(free));
    check = compiler.emit(Op.Head, free, free);
    check.top++;
  }
  const site = new Site(form, position, rest, entry, pending);
  entry.site = check.site = site;
  compiler.captures++;
  const likely = global ? global.value : head;
  if (isMacro(likely) || likely instanceof KernelForm) {
    compiler.late((later, after) => {
      compileArguments(later, form);
      later.jumpTo(after);
    });
  } else {
    compileArguments(compiler, form);
  }
  site.close(compiler);
  compiler.proto.unit.register(site);
}

/** Compiles a call of anything but a built-in that is known already. */
export function compileCall(compiler: Compiler, form: Pair, target: Target, rest: BodyRest | undefined): void {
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
