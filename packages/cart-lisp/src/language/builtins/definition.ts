import type { ParamSignature, ParamType, Signature } from "../../signature/index.ts";
import type { Machine } from "../machine.ts";
import {
  CoreMacro,
  type FixedRun,
  type FormCompiler,
  KernelForm,
  Native,
  type NativeRun,
  type Syntax,
} from "../procedures.ts";
import type { Value } from "../values.ts";
import { tooFewArguments } from "./checks.ts";
import { libraryFunction } from "./library.ts";

/**
 * What is said of a built-in: its usage, what it does, and an example with its result.
 * A usage is a name and its parameters, such as `pad text:string [byte:integer] more...`.
 */
export type About = readonly [usage: string, doc: string, example: string, gives: string];

/** One of the language's own names. */
export interface Builtin {
  readonly name: string;
  readonly kind: Signature["kind"];
  readonly group: string;
  readonly about: About;
  /** All machines share the value, unless it has to be made for each. */
  readonly value: Value | ((machine: Machine) => Value);
}

const PARAM = /^(\[?)([^:\]]+?)(?::(\w+))?\]?(\.\.\.)?$/;
const TYPES: Readonly<Record<string, ParamType>> = { table: "hash table" };

function paramsOf([usage]: About): ParamSignature[] {
  return usage
    .split(" ")
    .slice(1)
    .map((word) => {
      const [, optional, name, type = "any", rest] = PARAM.exec(word) as RegExpExecArray;
      return {
        name: name.replaceAll("_", " "),
        type: TYPES[type] ?? (type as ParamType),
        ...(optional && { optional: true }),
        ...(rest && { rest: true }),
      };
    });
}

export function signatureOf({ name, kind, group, about }: Builtin): Signature {
  return { name, kind, group, params: paramsOf(about), doc: about[1], example: { code: about[2], gives: about[3] } };
}

/** How it is called, for hints. */
export function usageOf([usage]: About): string {
  return `(${usage.replace(/:\w+/g, "").replaceAll("_", " ")})`;
}

function nameOf([usage]: About): string {
  return usage.split(" ", 1)[0];
}

/** A core function is a Lisp function on the deck, so its missing arguments are nil. The other kinds raise. */
type NativeKind = "prim" | "cfunc" | "fn";

function arityOf([usage]: About): { required: number; most: number | undefined } {
  const params = usage.split(" ").slice(1);
  const required = params.filter((word) => !word.startsWith("[") && !word.endsWith("...")).length;
  return { required, most: usage.endsWith("...") ? undefined : params.length };
}

function spread(fixed: FixedRun, type: NativeKind, required: number): NativeRun {
  const [a, b, c, d] = [0, 1, 2, 3].map((i) => (i < required ? null : undefined) as Value);
  return (args, at, count, machine) => {
    if (count < required && type !== "fn") throw tooFewArguments();
    return fixed(
      machine,
      count > 0 ? args[at] : a,
      count > 1 ? args[at + 1] : b,
      count > 2 ? args[at + 2] : c,
      count > 3 ? args[at + 3] : d,
    );
  };
}

/** Declares the built-ins under one heading of the reference. */
export class Group {
  constructor(private readonly title: string) {}

  /** A kernel function. */
  prim(about: About, run: FixedRun): Builtin {
    return this.fixed("prim", about, 0, run);
  }

  /** A host function. C counts no steps inside one, so it charges only the budget, for work that grows with its arguments. */
  host(about: About, run: FixedRun, reenters = false): Builtin {
    return this.fixed("cfunc", about, 0, run, reenters);
  }

  /**
   * A core function. The deck defines it in Lisp, and it takes the steps that its definition in core/functions.ts would:
   * `steps` for each call, and what it takes itself for each turn of a loop or a longer branch.
   */
  core(about: About, steps: number, run: FixedRun): Builtin {
    return this.fixed("fn", about, steps, run);
  }

  /** A function that takes any number of arguments, and checks their number itself. */
  variadic(type: NativeKind, about: About, steps: number, run: NativeRun): Builtin {
    const traits = { type, usage: usageOf(about), ...arityOf(about), steps };
    return this.value("function", about, new Native(nameOf(about), run, traits));
  }

  /** A core function that calls back. It runs as the Lisp of core/functions.ts, in the machine's own loop. */
  library(about: About): Builtin {
    const name = nameOf(about);
    return this.value("function", about, (machine) => libraryFunction(machine, name));
  }

  form(about: About, compile: FormCompiler): Builtin {
    return this.value("form", about, new KernelForm(nameOf(about), compile));
  }

  macro(about: About, expand: (args: readonly Value[], syntax: Syntax) => Value): Builtin {
    return this.value("form", about, new CoreMacro(nameOf(about), expand));
  }

  value(kind: Signature["kind"], about: About, value: Builtin["value"]): Builtin {
    return { name: nameOf(about), kind, group: this.title, about, value };
  }

  private fixed(type: NativeKind, about: About, steps: number, fixed: FixedRun, reenters = false): Builtin {
    const arity = arityOf(about);
    const traits = { type, usage: usageOf(about), ...arity, steps, fixed, reenters };
    return this.value("function", about, new Native(nameOf(about), spread(fixed, type, arity.required), traits));
  }
}
