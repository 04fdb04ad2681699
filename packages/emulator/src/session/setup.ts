import type { Coverage, Machine } from "@amberdeck/cart-lisp/language";
import type { DeckState } from "@amberdeck/runtime/state";
import type { Cart } from "../cart/index.ts";
import type { Searcher } from "./searching.ts";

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
  /** Started in place of `cart-init`, after any `init`. Its tunables and first seed stand unless others are given here. */
  readonly scenario?: string;
  /** A new deck if absent. */
  readonly deck?: DeckState;
  /** The main cart's key in `deck`; its name if absent. */
  readonly cartKey?: string;
  /** The used carts' keys in `deck`, which tell a replay what else of it to keep. A session works them out for itself. */
  readonly usedKeys?: readonly string[];
}

/** One list of tunables over another. Each keeps the place where it first stood. */
export function mergeTunables(base: RunSetup["tunables"] = [], moved: RunSetup["tunables"] = []): [string, number][] {
  return [...new Map([...base, ...moved])];
}

export interface SessionOptions extends RunSetup {
  readonly bot?: string;
  /** The ticks that `planner` and `seer` may look ahead for each decision. */
  readonly think?: number;
  /** Plays `planner` and `seer`, which fail without it. */
  readonly searcher?: Searcher;
  /** With false, handlers run as ever but no pixel is painted. */
  readonly painting?: boolean;
  /** Told which forms run, in every cart. */
  readonly coverage?: Coverage;
  /** Shown each cart's machine once its verbs are bound, before any of its source runs. */
  readonly onMachine?: (machine: Machine, cart: Cart) => void;
}
