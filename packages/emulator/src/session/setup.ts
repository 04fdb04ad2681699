import { fromText, toText } from "@amberdeck/cart-lisp/language";
import { type CartContext, outOfRange } from "@amberdeck/cart-lisp/verbs";
import { didYouMean } from "@amberdeck/runtime/fault";
import type { DeckState } from "@amberdeck/runtime/state";
import type { Action } from "./actions.ts";

export const DEFAULT_SEED = 1;

/** With the cart and the input, these decide every frame of a run. */
export interface RunSetup {
  /** A signed 32-bit whole number; 1 if absent. */
  readonly seed?: number;
  readonly tunables?: readonly (readonly [name: string, value: number])[];
  /** Lisp that is evaluated in place of `cart-init`. */
  readonly init?: string;
  /** Pushed in place of `cart-init`, after any `init`. `args` is Lisp. */
  readonly surface?: { readonly name: string; readonly args?: string };
  /** A new deck if absent. */
  readonly deck?: DeckState;
  /** The cart's key in `deck`; its name if absent. */
  readonly cartKey?: string;
}

/** One list of tunables over another. Each keeps the place where it first stood. */
export function mergeTunables(base: RunSetup["tunables"] = [], moved: RunSetup["tunables"] = []): [string, number][] {
  return [...new Map([...base, ...moved])];
}

export interface SessionOptions extends RunSetup {
  readonly bot?: string;
  /** With false, handlers run as ever but no pixel is painted. */
  readonly painting?: boolean;
}

/** The host asked for a tunable, a value, a bot or a surface that the cart does not have. */
export class SetupError extends Error {}

function missing(noun: string, name: string, names: readonly string[]): string | undefined {
  if (names.includes(name)) return undefined;
  const hint = didYouMean(name, names) || (names.length > 0 ? `; it has ${names.slice(0, 40).join(", ")}` : "");
  return `the cart has no ${noun} named ${name}${hint}`;
}

export function botNames({ deck }: CartContext): string[] {
  return [...new Set([...deck.defs.bot.names(), "random"])].map(toText);
}

/** Why the loaded cart cannot take an action, if it cannot. */
export function refusal(cx: CartContext, action: Action): string | undefined {
  if (action.kind === "bot") return action.name === null ? undefined : missing("bot", action.name, botNames(cx));
  if (action.kind !== "set") return undefined;
  const { tunable } = cx.deck.defs;
  const def = tunable.find(fromText(action.name));
  if (!def) return missing("tunable", action.name, [...tunable.names()].map(toText));
  const problem = outOfRange(def, action.value);
  return problem && toText(problem);
}

export function checkSetup(cx: CartContext, { tunables = [], bot, surface }: SessionOptions): void {
  const problem = [
    ...tunables.map(([name, value]) => refusal(cx, { kind: "set", name, value })),
    refusal(cx, { kind: "bot", name: bot ?? null }),
    surface && missing("surface", surface.name, [...cx.deck.defs.surface.names()].map(toText)),
  ].find((each) => each !== undefined);
  if (problem) throw new SetupError(problem);
}
