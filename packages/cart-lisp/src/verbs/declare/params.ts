import { DeckFault, didYouMean } from "@amberdeck/runtime/fault";
import type { Vec } from "@amberdeck/runtime/kit";
import { type ByteString, toText } from "@amberdeck/runtime/text";
import {
  Handle,
  isFunction,
  LispError,
  nativeFunction,
  Pair,
  type Procedure,
  preview,
  Sym,
  type Value,
} from "../../language/index.ts";
import type { NameKind, ParamSignature, ParamType } from "../../signature/index.ts";
import type { CartContext } from "../context.ts";
import { KnownNames } from "./known-names.ts";

/** The arguments of one call, read from left to right. */
export class Arguments {
  values: readonly Value[] = [];
  at = 0;
  end = 0;

  static of(values: readonly Value[], at = 0, end: number = values.length): Arguments {
    return Object.assign(new Arguments(), { values, at, end });
  }

  get hasMore(): boolean {
    return this.at < this.end;
  }

  next(name: string): Value {
    if (this.at >= this.end) throw new DeckFault(`too few arguments: ${name} is missing`);
    return this.values[this.at++];
  }
}

/** A parameter: what the manual and the editor say of it, and how its argument is checked and unwrapped. */
export interface Param<T> {
  readonly signature: ParamSignature;
  readonly read: (args: Arguments, cx: CartContext) => T;
}

/** A parameter that may be left out. */
export interface Optional<T> extends Param<T> {
  readonly inner: Param<T>;
  readonly fallback: T;
}

export type Unwrapped<P> = { -readonly [K in keyof P]: P[K] extends { read(...rest: never): infer T } ? T : never };

export function wrongArgument(name: string, expected: string, got: Value, hint = ""): DeckFault {
  return new DeckFault(`${name} must be ${expected}, got ${preview(got)}${hint}`);
}

/** A parameter that takes one value. `unwrap` gives undefined for a value that is not what is `expected`. */
export function param<T>(
  signature: ParamSignature,
  expected: string,
  unwrap: (value: Value, cx: CartContext) => T | undefined,
): Param<T> {
  return {
    signature,
    read(args, cx) {
      const value = args.next(signature.name);
      const result = unwrap(value, cx);
      if (result === undefined) throw wrongArgument(signature.name, expected, value);
      return result;
    },
  };
}

function finite(name: string, value: Value): number {
  if (typeof value !== "number" || !Number.isFinite(value)) throw wrongArgument(name, "a finite number", value);
  return value;
}

function isVec(value: Value): value is Pair & { car: number; cdr: number } {
  return value instanceof Pair && Number.isFinite(value.car) && Number.isFinite(value.cdr);
}

/** `string->symbol` makes a name of any length, and the deck copies names into records that no budget counts. */
const LONGEST_NAME = 255;

function symbolName(name: string, value: Value, expected = "a quoted name"): ByteString {
  if (value instanceof Sym) {
    if (value.name.length > LONGEST_NAME) throw wrongArgument(name, `a name of at most ${LONGEST_NAME} bytes`, value);
    return value.name;
  }
  const hint = value === null ? "; a name without its quote is a variable" : "";
  throw wrongArgument(name, expected, value, hint);
}

function within(noun: string, low: number, high: number): string {
  if (high === Infinity) return low === -Infinity ? `a ${noun}` : `a ${noun}, ${low} or more`;
  if (low === -Infinity) return `a ${noun}, ${high} or less`;
  return `a ${noun} from ${low} to ${high}`;
}

/** A built-in or a verb has no line of its own, so its errors take that of the call that handed it over. */
function placed({ machine }: CartContext, callback: Procedure): Value {
  if (!machine.isProvided(callback)) return callback;
  const { span, trace } = machine.callSite();
  machine.charge(trace.length);
  return nativeFunction(callback.name, (values, at, count) => {
    try {
      return machine.call(callback, values.slice(at, at + count));
    } catch (error) {
      if (error instanceof LispError) error.span ??= span && { ...span };
      throw error;
    }
  });
}

/** The kinds of parameter. */
export const p = {
  any: (name: string): Param<Value> => ({ signature: { name, type: "any" }, read: (args) => args.next(name) }),

  /** Always finite. */
  number: (name: string, low = -Infinity, high = Infinity): Param<number> => ({
    signature: { name, type: "number" },
    read(args) {
      const value = finite(name, args.next(name));
      if (value < low || value > high) throw wrongArgument(name, within("number", low, high), value);
      return value;
    },
  }),

  integer: (name: string, low = -Infinity, high = Infinity): Param<number> => ({
    signature: { name, type: "integer" },
    read(args) {
      const value = args.next(name);
      if (typeof value === "number" && Number.isInteger(value) && value >= low && value <= high) return value + 0;
      throw wrongArgument(name, within("whole number", low, high), value);
    },
  }),

  string: (name: string): Param<ByteString> =>
    param({ name, type: "string" }, "a string", (value) => (typeof value === "string" ? value : undefined)),

  /** Any value, as `princ` would write it. The printing is charged. */
  text: (name: string): Param<ByteString> =>
    param({ name, type: "any" }, "", (value, cx) => (typeof value === "string" ? value : cx.machine.display(value))),

  /** Gives the symbol's name. */
  symbol: (name: string, names?: NameKind): Param<ByteString> => ({
    signature: { name, type: "symbol", names },
    read: (args) => symbolName(name, args.next(name)),
  }),

  /** The name of one of the cart's definitions, looked up by `find`, which throws if there is none. */
  named: <T>(name: string, names: NameKind, find: (cx: CartContext, name: ByteString) => T): Param<T> => ({
    signature: { name, type: "symbol", names },
    read: (args, cx) => find(cx, symbolName(name, args.next(name))),
  }),

  choice: <const C extends string>(name: string, choices: readonly C[], noun?: string): Param<C> => {
    const expected = noun ?? `one of ${choices.join(", ")}`;
    const known = new KnownNames(choices);
    return {
      signature: { name, type: "symbol", choices },
      read(args) {
        const value = args.next(name);
        const index = known.indexOf(value);
        // The list's own string, which the engine compares by address from here on.
        if (index >= 0) return choices[index];
        if (choices.length === 1) throw new DeckFault(`only ${choices[0]} can stand here, not ${preview(value)}`);
        throw wrongArgument(name, expected, value, didYouMean(toText(symbolName(name, value, expected)), choices));
      },
    };
  },

  function: (name: string): Param<Value> =>
    param({ name, type: "function" }, "a function", (value) => (isFunction(value) ? value : undefined)),

  /** A function that the system calls after the verb has returned. */
  callback: (name: string): Param<Value> =>
    param({ name, type: "function" }, "a function", (value, cx) =>
      isFunction(value) ? placed(cx, value as Procedure) : undefined,
    ),

  /** Gives the items, charged for their number. */
  list: (name: string): Param<Value[]> =>
    param({ name, type: "list" }, "a list", (value, cx) =>
      value === null || value instanceof Pair ? cx.machine.items(value) : undefined,
    ),

  vec: (name: string): Param<Vec> =>
    param({ name, type: "vec" }, "a vec of finite numbers", (value) =>
      isVec(value) ? { x: value.car, y: value.cdr } : undefined,
    ),

  /** `x y` or one vec. To spare drawing an allocation, the next call reuses the object: copy it to keep it. */
  point: (x = "x", y = "y"): Param<Vec> => {
    const point = { x: 0, y: 0 };
    return {
      signature: { name: `${x} ${y}`, type: "point" },
      read(args) {
        const first = args.next(x);
        if (first instanceof Pair && !isVec(first))
          throw wrongArgument(x, "a number or a vec of finite numbers", first);
        point.x = first instanceof Pair ? first.car : finite(x, first);
        point.y = first instanceof Pair ? first.cdr : finite(y, args.next(y));
        return point;
      },
    };
  },

  /** Gives the target of a `Handle` whose kind is `type`. */
  handle: <T>(name: string, type: ParamType): Param<T> =>
    param({ name, type }, `a ${type}`, (value) =>
      value instanceof Handle && value.kind === type ? (value.target as T) : undefined,
    ),

  /** Takes nil too, as null. */
  orNil: <T>(inner: Param<T>): Param<T | null> => ({
    signature: { ...inner.signature, nil: true },
    read(args, cx) {
      if (!args.hasMore || args.values[args.at] !== null) return inner.read(args, cx);
      args.at++;
      return null;
    },
  }),

  /** Gives `fallback` when the argument is left out or is nil. Every option is one of these. */
  optional: <T, const F>(inner: Param<T>, fallback: F): Optional<T | F> => {
    const given = p.orNil(inner);
    return {
      signature: { ...given.signature, optional: true },
      read: (args, cx) => (args.hasMore ? (given.read(args, cx) ?? fallback) : fallback),
      inner,
      fallback,
    };
  },

  rest: <T>(inner: Param<T>): Param<T[]> => ({
    signature: { ...inner.signature, rest: true },
    read(args, cx) {
      const items: T[] = [];
      while (args.hasMore) items.push(inner.read(args, cx));
      return items;
    },
  }),
};
