import { DeckFault, didYouMean } from "@amberdeck/runtime/fault";
import { LispError, Sym, toText, type Value } from "../../language/index.ts";
import type { Example, Signature } from "../../signature/index.ts";
import type { CartContext } from "../context.ts";
import { Arguments, type Param, shown, type Unwrapped, wrongArgument } from "./params.ts";
import { isAllowed, type Where, whyRefused } from "./where.ts";

/** What a verb's code gives: true is `t`, false and nothing are nil, and a number is rounded to 32 bits. */
// biome-ignore lint/suspicious/noConfusingVoidType: a verb with nothing to give back has no return statement
type Result = Value | boolean | undefined | void;

type Options = Readonly<Record<string, Param<unknown>>>;

interface VerbDeclaration<P extends readonly Param<unknown>[], O extends Options> {
  readonly name: string;
  readonly params: P;
  /** Each is `p.optional(...)`. They come to `run` as its last argument, in an object that the next call reuses. */
  readonly options?: O;
  readonly where: Where;
  /** Charged for each call. Work that grows with the arguments is charged by `run`, before it is done. */
  readonly steps?: number;
  /** The device has this verb; the others are Amberdeck's own. */
  readonly device?: boolean;
  readonly doc: string;
  readonly example: Example;
  readonly run: NoInfer<(cx: CartContext, ...args: [...Unwrapped<P>, Unwrapped<O>]) => Result>;
}

export interface Verb extends Omit<Signature, "group"> {
  readonly kind: "function";
  readonly where: Where;
  readonly steps: number;
  readonly device: boolean;
  call(cx: CartContext, values: readonly Value[], at: number, count: number): Value;
}

const NO_ARGUMENTS = new Arguments();

/**
 * A store by a computed name is slow, and a cart draws hundreds of things a tick with much the same options. So the
 * values are gathered in a list, and only those that differ from the last call's are stored.
 */
class OptionReader {
  private readonly names: string[];
  private readonly params: Param<unknown>[];
  private readonly given: Record<string, unknown>;
  private readonly stored: unknown[] = [];
  private readonly wanted: unknown[] = [];
  private defaults: unknown[] | undefined;

  constructor(options: Options) {
    this.names = Object.keys(options);
    this.params = Object.values(options);
    this.given = { ...options };
  }

  read(args: Arguments, cx: CartContext): Record<string, unknown> {
    const { names, params, given, stored, wanted } = this;
    this.defaults ??= params.map((each) => each.read(NO_ARGUMENTS, cx));
    for (let i = 0; i < names.length; i++) wanted[i] = this.defaults[i];
    while (args.hasMore) {
      const index = this.indexOf(args.next("option"));
      if (!args.hasMore) throw new DeckFault(`the option ${names[index]} has no value after it`);
      wanted[index] = params[index].read(args, cx);
    }
    for (let i = 0; i < names.length; i++) {
      if (!Object.is(stored[i], wanted[i]) || i >= stored.length) given[names[i]] = stored[i] = wanted[i];
    }
    return given;
  }

  private indexOf(key: Value): number {
    const { names } = this;
    if (key instanceof Sym) for (let i = 0; i < names.length; i++) if (names[i] === key.name) return i;
    const hint = key instanceof Sym ? didYouMean(key.name, names) : "";
    throw wrongArgument("an option's name", `one of ${names.join(", ")}, quoted`, key, hint);
  }
}

/** Declares a verb, once: its checks, its errors, the editor's help and the reference all come from this. */
export function verb<const P extends readonly Param<unknown>[], O extends Options = Record<never, never>>(
  declared: VerbDeclaration<P, O>,
): Verb {
  const { name, params, options, where, steps = 0, device = false, doc, example } = declared;
  const run = declared.run as (...args: unknown[]) => Result;
  const optionReader = options && new OptionReader(options);
  // Reading runs no cart code, so one cursor and one argument list can serve every call.
  const args = new Arguments();
  const unwrapped: unknown[] = [];

  function invoke(cx: CartContext): Result {
    const { deck } = cx;
    if (!isAllowed(where, deck.activity, deck.router.top.def.kind)) throw new DeckFault(whyRefused(where, deck));
    if (steps > 0) cx.machine.charge(steps);
    unwrapped[0] = cx;
    for (let i = 0; i < params.length; i++) unwrapped[i + 1] = params[i].read(args, cx);
    if (optionReader) unwrapped[params.length + 1] = optionReader.read(args, cx);
    if (args.hasMore) throw new DeckFault(`too many arguments, from ${shown(args.next(""))} on`);
    return run(...unwrapped);
  }

  return {
    name,
    kind: "function",
    params: params.map((each) => each.signature),
    options: options && Object.entries(options).map(([key, each]) => ({ ...each.signature, name: key })),
    where,
    steps,
    device,
    doc,
    example,
    call(cx, values, at, count) {
      args.values = values;
      args.at = at;
      args.end = at + count;
      try {
        const result = invoke(cx);
        if (typeof result === "number") return Math.fround(result);
        return result === true ? cx.machine.t : result === false ? null : (result ?? null);
      } catch (error) {
        throw error instanceof DeckFault ? new LispError(`${name}: ${toText(error.message)}`) : error;
      }
    },
  };
}
