import { epoch, type Traced, type Tracked, type Walk } from "@amberdeck/runtime/snapshot";
import type { Compiler } from "./compile/compiler.ts";
import type { ResultTarget } from "./compile/emitter.ts";
import type { Proto } from "./compile/proto.ts";
import type { Machine } from "./machine.ts";
import { OBJECT_BYTES, type Pair, Procedure, type ProcedureType, type Value } from "./values.ts";
import type { Env } from "./vm/env.ts";

type ClosureCopy = readonly [Proto, Env | undefined];

/** A function written in Lisp, with the variables that it can see. Only a hot reload changes one. */
export class Closure extends Procedure implements Traced, Tracked<ClosureCopy> {
  declare proto: Proto;
  declare env: Env | undefined;
  declare stamp: number;

  constructor(proto: Proto, env: Env | undefined) {
    super();
    this.proto = proto;
    this.env = env;
    this.stamp = epoch.now;
  }

  get type(): ProcedureType {
    return "fn";
  }

  get name(): string {
    return this.proto.name;
  }

  trace(walk: Walk): number {
    walk.visit(this.proto.unit);
    walk.visit(this.env);
    return OBJECT_BYTES;
  }

  save(): ClosureCopy {
    return [this.proto, this.env];
  }

  restore(copy: ClosureCopy): void {
    [this.proto, this.env] = copy;
  }
}

/** A macro written in Lisp. It is no kind of Closure, so that one test tells a call that its head is a function. */
export class Macro extends Procedure implements Traced {
  readonly type = "macro";
  stamp = epoch.now;

  constructor(readonly expander: Closure) {
    super();
  }

  get name(): string {
    return this.expander.name;
  }

  trace(walk: Walk): number {
    walk.visit(this.expander);
    return 0;
  }
}

/** The arguments are `args[at]` to `args[at + count - 1]`. `args` is the machine's own stack: do not keep it. */
export type NativeRun = (args: readonly Value[], at: number, count: number, machine: Machine) => Value;

/** Takes its arguments straight from their registers. An optional one that was left out is `undefined`. */
export type FixedRun = (machine: Machine, a: Value, b: Value, c: Value, d: Value) => Value;

export interface NativeTraits {
  readonly type?: ProcedureType;
  /** How it is called, for hints. */
  readonly usage?: string;
  /** With fewer arguments, a core function gets nil for the others and any other built-in raises. */
  readonly required?: number;
  /** It looks at no more arguments than this. */
  readonly most?: number;
  /** The steps of each call, beside those that it charges itself. */
  readonly steps?: number;
  readonly fixed?: FixedRun;
  /** It may run a cart's code. */
  readonly reenters?: boolean;
}

/** A function written in TypeScript. */
export class Native extends Procedure {
  readonly type: ProcedureType;
  readonly usage: string | undefined;
  readonly required: number;
  readonly most: number;
  /** A kernel function does not even evaluate the arguments past this many. */
  readonly evaluated: number;
  readonly steps: number;
  readonly fixed: FixedRun | undefined;
  readonly reenters: boolean;

  constructor(
    readonly name: string,
    readonly run: NativeRun,
    traits: NativeTraits,
  ) {
    super();
    this.type = traits.type ?? "cfunc";
    this.usage = traits.usage;
    this.required = traits.required ?? 0;
    this.most = traits.most ?? ANY_NUMBER;
    this.evaluated = this.type === "prim" ? this.most : ANY_NUMBER;
    this.steps = traits.steps ?? 0;
    this.fixed = traits.fixed;
    this.reenters = traits.reenters ?? false;
    Object.freeze(this);
  }
}

/** More arguments than any call can have, and still a small integer to the engine. */
const ANY_NUMBER = 0x3fffffff;

/** A function that a native macro can put at the head of a call. */
export function nativeFunction(name: string, run: NativeRun): Procedure {
  return new Native(name, run, { reenters: true });
}

/** `apply`, `try` and `raise`, which steer the machine's own loop. */
export class ControlProcedure extends Procedure {
  readonly type = "cfunc";

  constructor(readonly name: "apply" | "try" | "raise") {
    super();
    Object.freeze(this);
  }
}

export type Expander = (form: Pair, machine: Machine) => Value;

/** A macro written in TypeScript. Like a cart's own, it expands when its call is first reached. */
export class NativeMacro extends Procedure {
  readonly type = "macro";

  constructor(
    readonly name: string,
    readonly expand: Expander,
  ) {
    super();
    Object.freeze(this);
  }
}

/** What a core macro builds its expansion from. */
export interface Syntax {
  readonly machine: Machine;
  /** A call of a built-in, which no local variable can capture. */
  call(name: string, args: readonly Value[]): Pair;
  /** A variable that no other code can name. */
  temporary(): Value;
}

/** One of the language's own macros. Expanding it has no effect, so it is compiled with the function that uses it. */
export class CoreMacro extends Procedure {
  readonly type = "macro";

  constructor(
    readonly name: string,
    readonly expand: (args: readonly Value[], syntax: Syntax) => Value,
  ) {
    super();
    Object.freeze(this);
  }
}

export type FormCompiler = (compiler: Compiler, args: readonly Value[], target: ResultTarget) => void;

/** A kernel form that decides which of its arguments are evaluated. */
export class KernelForm extends Procedure {
  readonly type = "prim";

  constructor(
    readonly name: string,
    readonly compile: FormCompiler,
  ) {
    super();
    Object.freeze(this);
  }
}

export type AnyMacro = Macro | NativeMacro | CoreMacro;

export function isMacro(value: Value): value is AnyMacro {
  return value instanceof Procedure && value.type === "macro";
}

/** Whether a value takes its arguments evaluated: what a verb should ask of a callback. */
export function isFunction(value: Value): value is Procedure {
  return value instanceof Closure || value instanceof Native || value instanceof ControlProcedure;
}
