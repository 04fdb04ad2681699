import { DeckFault } from "@amberdeck/runtime/fault";
import { LispError, type NativeRun, preview, type Value } from "../../language/index.ts";
import type { Example, Signature } from "../../signature/index.ts";
import type { CartContext } from "../context.ts";
import { type Options, optionReader } from "./options.ts";
import { Arguments, type Param, type Unwrapped } from "./params.ts";
import { checkPlace, type Where } from "./where.ts";

/** What a verb's code gives: true is `t`, false and nothing are nil, and a number is rounded to 32 bits. */
// biome-ignore lint/suspicious/noConfusingVoidType: a verb with nothing to give back has no return statement
type Result = Value | boolean | undefined | void;

interface VerbDeclaration<P extends readonly Param<unknown>[], O extends Options> {
  readonly name: string;
  readonly params: P;
  /** They come to `run` as its last argument, in an object that the next call reuses. */
  readonly options?: O;
  /** A verb that may be called anywhere must call `deck.touch()` itself, if it changes the deck. */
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
  /** Gives the function that one cart calls. */
  bind(cx: CartContext): NativeRun;
}

/** A refusal may have compared a misspelt name with each one defined, and `try` lets a cart repeat that. */
export const SUGGESTION_STEPS = 50;

/** Declares a verb, once: its checks, its errors, the editor's help and the reference all come from this. */
export function verb<const P extends readonly Param<unknown>[], O extends Options = Record<never, never>>(
  declared: VerbDeclaration<P, O>,
): Verb {
  const { name, params, options, where, steps = 0, device = false, doc, example } = declared;
  const run = declared.run as (...args: unknown[]) => Result;
  const readers = params.map((each) => each.read);
  if (options) readers.push(optionReader(options));
  const [first, second, third, fourth, ...others] = readers;
  const isConfined = where !== "anywhere";
  // Drawing runs only within a tick or an edit, which has touched the deck already.
  const changesDeck = isConfined && where !== "experience" && where !== "drawing";
  // The blit counts its work before it paints, and paints nothing that the budget does not cover.
  const paints = where === "drawing" || where === "cells";
  // Reading runs no cart code, so one cursor and one list can serve every call.
  const args = new Arguments();
  const rest: unknown[] = [];

  const bind =
    (cx: CartContext): NativeRun =>
    (values, at, count, machine) => {
      const { deck } = cx;
      args.values = values;
      args.at = at;
      args.end = at + count;
      try {
        if (isConfined) checkPlace(where, cx);
        if (changesDeck) deck.touch();
        if (steps > 0) machine.charge(steps);
        // Spelt out, since a list and a spread would cost more than most verbs' own work.
        const a = first?.(args, cx);
        const b = second?.(args, cx);
        const c = third?.(args, cx);
        const d = fourth?.(args, cx);
        for (let i = 0; i < others.length; i++) rest[i] = others[i](args, cx);
        if (args.hasMore) throw new DeckFault(`too many arguments, from ${preview(args.next(""))} on`);
        const { composer } = deck.screen.display;
        if (paints) composer.allow(machine.steps.left);
        const result = others.length === 0 ? run(cx, a, b, c, d) : run(cx, a, b, c, d, ...rest);
        if (paints) machine.charge(composer.takeWork());
        if (typeof result === "number") return Math.fround(result);
        return result === true ? machine.t : result === false ? null : (result ?? null);
      } catch (error) {
        if (!(error instanceof DeckFault)) throw error;
        machine.charge(SUGGESTION_STEPS * cx.cart.defs.count + error.message.length);
        throw new LispError(`${name}: ${error.message}`);
      }
    };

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
    bind,
  };
}
