import { Pair, Procedure, type Sym, type Value } from "../values.ts";
import { CALL_STEPS, type Compiler } from "./compiler.ts";
import { type CompilerPosition, EFFECT, into, type Landing, type ResultTarget } from "./emitter.ts";
import { Op } from "./instruction.ts";
import { type Block, openBlock } from "./scope.ts";
import { argumentsOf, assignmentOf } from "./syntax.ts";

/** After a macro has added a variable, this many forms are compiled at once, since the next may add another. */
const FORMS_AT_ONCE = 16;

interface Body {
  readonly block: Block;
  readonly forms: readonly Value[];
  /** Never a test. */
  readonly target: ResultTarget;
  /** What follows the whole body. */
  readonly exit: Landing;
  /** The form that it is the body of. */
  readonly owner: CompilerPosition;
}

function isLet(compiler: Compiler, form: Value): form is Pair {
  return form instanceof Pair && compiler.knownValue(form.car) === compiler.machine.builtin("let");
}

/** What follows a form in a body. A macro call keeps it, since an expansion to `let` changes what it means. */
export class BodyRest {
  constructor(
    private readonly body: Body,
    private readonly index: number,
  ) {}

  /** Whether a form here could turn out to be a `let`. */
  mayBind(compiler: Compiler, form: Pair): boolean {
    const head = compiler.knownValue(form.car);
    return !(head instanceof Procedure && compiler.machine.isBuiltin(head));
  }

  /** If `form` is a `let`, compiles it here, and the rest of the body anew. */
  compileIfLet(compiler: Compiler, form: Value): boolean {
    if (!isLet(compiler, form)) return false;
    statement(compiler, this.body, this.index, form);
    const { span, form: outer, expansions } = this.body.owner;
    Object.assign(compiler, { span, form: outer, expansions });
    resume(compiler, this.body, this.index + 1);
    return true;
  }
}

/** Makes the first free register a variable. */
export function declare(compiler: Compiler, block: Block, name: Sym | undefined): void {
  compiler.scope = { name, register: compiler.free++, block, parent: compiler.scope };
}

function bindVariable(compiler: Compiler, block: Block, form: Pair): void {
  let name: Sym | undefined;
  compiler.within(form, () => {
    compiler.pending += CALL_STEPS;
    const target = into(compiler.free);
    const assignment = compiler.attempt(() => assignmentOf(argumentsOf(form, compiler.machine)), target);
    if (!assignment) return;
    name = assignment.name;
    compiler.naming = assignment;
    compiler.expression(assignment.form, target);
  });
  declare(compiler, block, name);
}

/** The last form's value goes to the first free register, unless it is returned or dropped. */
function statement(compiler: Compiler, body: Body, index: number, form: Value): void {
  const binds = isLet(compiler, form);
  if (binds) bindVariable(compiler, body.block, form);
  let target = index === body.forms.length - 1 ? body.target : EFFECT;
  if (target.kind === "value") target = into(compiler.free);
  if (binds) compiler.constant(null, target);
  else compiler.expression(form, target, new BodyRest(body, index));
}

function leave(compiler: Compiler, { block, target }: Body, mayBeCaptured: boolean): void {
  if (target.kind === "return") return;
  const result = compiler.free;
  if (mayBeCaptured && result > block.start) {
    if (target.kind === "value") compiler.emit(Op.Leave, target.register, result, block.start);
    else compiler.emit(Op.Leave, block.start, block.start, block.start);
  } else {
    compiler.deliver(result, target);
  }
}

function resume(compiler: Compiler, body: Body, from: number): void {
  const to = Math.min(body.forms.length, from + FORMS_AT_ONCE);
  for (let index = from; index < to; index++) statement(compiler, body, index, body.forms[index]);
  if (to < body.forms.length) {
    compiler.late((later) => resume(later, body, to));
    return;
  }
  leave(compiler, body, true);
  if (body.target.kind !== "return") compiler.jumpTo(body.exit);
}

/** Compiles the forms of a block that has been opened. */
export function compileStatements(
  compiler: Compiler,
  block: Block,
  forms: readonly Value[],
  target: ResultTarget,
): void {
  if (forms.length === 0) {
    compiler.constant(null, target);
    return;
  }
  const body: Body = { block, forms, target, exit: { next: undefined }, owner: compiler.position() };
  const { captures } = compiler;
  for (let index = 0; index < forms.length; index++) statement(compiler, body, index, forms[index]);
  leave(compiler, body, compiler.captures !== captures);
  if (target.kind !== "return" && compiler.captures !== captures) compiler.landing(body.exit);
}

/** Compiles a body whose variables end with it. */
export function compileBlock(compiler: Compiler, forms: readonly Value[], target: ResultTarget): void {
  const { scope, free } = compiler;
  compileStatements(
    compiler,
    openBlock(compiler.proto, free, scope),
    forms,
    target.kind === "test" ? into(free) : target,
  );
  compiler.scope = scope;
  compiler.free = free;
  if (target.kind === "test") compiler.deliver(free, target);
}
