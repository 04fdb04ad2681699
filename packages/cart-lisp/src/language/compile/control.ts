import { TOO_FEW_ARGUMENTS } from "../builtins/checks.ts";
import type { Value } from "../values.ts";
import { compileBlock } from "./body.ts";
import type { Compiler } from "./compiler.ts";
import { EFFECT, into, type Label, type ResultTarget } from "./emitter.ts";

/** Compiles something that branches, and gives `t` or nil to a target that wants a value. */
export function compileCondition(
  compiler: Compiler,
  target: ResultTarget,
  branch: (yes: Label, no: Label) => void,
): void {
  if (target.kind === "test") {
    branch(target.yes, target.no);
    return;
  }
  const yes: Label = [];
  const no: Label = [];
  const done: Label = [];
  branch(yes, no);
  compiler.bind(yes);
  compiler.constant(compiler.machine.t, target);
  compiler.jump(done);
  compiler.bind(no);
  compiler.constant(null, target);
  compiler.bind(done);
}

/** Compiles a test, and goes on along the path on which it is true. */
function whenTrue(compiler: Compiler, test: Value, no: Label): void {
  const yes: Label = [];
  compiler.expression(test, { kind: "test", yes, no });
  compiler.bind(yes);
}

export function compileIf(compiler: Compiler, args: readonly Value[], target: ResultTarget): void {
  const done: Label = [];
  let at = 0;
  for (; at + 1 < args.length; at += 2) {
    const no: Label = [];
    whenTrue(compiler, args[at], no);
    compiler.expression(args[at + 1], target);
    compiler.jump(done);
    compiler.bind(no);
  }
  if (at < args.length) compiler.expression(args[at], target);
  else compiler.constant(null, target);
  compiler.bind(done);
}

export function compileAnd(compiler: Compiler, args: readonly Value[], target: ResultTarget): void {
  if (args.length === 0) {
    compiler.constant(null, target);
    return;
  }
  const no: Label = [];
  const done: Label = [];
  for (const arg of args.slice(0, -1)) whenTrue(compiler, arg, no);
  compiler.expression(args[args.length - 1], target);
  compiler.jump(done);
  compiler.bind(no);
  compiler.constant(null, target);
  compiler.bind(done);
}

export function compileOr(compiler: Compiler, args: readonly Value[], target: ResultTarget): void {
  if (args.length === 0) {
    compiler.constant(null, target);
    return;
  }
  const yes: Label = target.kind === "test" ? target.yes : [];
  const done: Label = [];
  const wantsValue = target.kind === "value" || target.kind === "return";
  for (const arg of args.slice(0, -1)) {
    const no: Label = [];
    if (wantsValue) {
      compiler.expression(arg, into(compiler.free));
      compiler.deliver(compiler.free, { kind: "test", yes, no });
    } else {
      compiler.expression(arg, { kind: "test", yes, no });
    }
    compiler.bind(no);
  }
  compiler.expression(args[args.length - 1], target);
  if (target.kind === "test") return;
  compiler.jump(done);
  compiler.bind(yes);
  compiler.deliver(compiler.free, target);
  compiler.bind(done);
}

export function compileWhile(compiler: Compiler, args: readonly Value[], target: ResultTarget): void {
  if (args.length === 0) {
    compiler.fail(TOO_FEW_ARGUMENTS, target);
    return;
  }
  const done: Label = [];
  const turn = compiler.landing();
  whenTrue(compiler, args[0], done);
  compileBlock(compiler, args.slice(1), EFFECT);
  compiler.jumpTo(turn);
  compiler.bind(done);
  compiler.constant(null, target);
}
