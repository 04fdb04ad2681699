import type { Coverage, Machine } from "@amberdeck/cart-lisp/language";
import { outOfRange } from "@amberdeck/cart-lisp/verbs";
import type { Deck } from "@amberdeck/runtime";
import type { DeckState } from "@amberdeck/runtime/state";
import { toText } from "@amberdeck/runtime/text";
import type { Cart } from "../cart/index.ts";
import type { Action } from "./actions.ts";
import { BUILT_IN_BOTS } from "./bot-names.ts";
import { findNamed, noSuch, whyNotNamed } from "./names.ts";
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

/** The host asked for a tunable, a value, a bot, a surface or a scenario that the cart does not have. */
export class SetupError extends Error {}

/** A name is listed once, however many carts have a bot of that name. */
export function botNames({ carts }: Deck): string[] {
  const own = carts.flatMap(({ defs }) => Array.from(defs.bot.names(), toText));
  return [...new Set([...own, ...BUILT_IN_BOTS])];
}

/** Why the loaded deck cannot take an action, if it cannot. */
export function refusal(deck: Deck, action: Action): string | undefined {
  if (action.kind === "bot") {
    const { name } = action;
    return name === null || botNames(deck).includes(name) ? undefined : noSuch("bot", name, botNames(deck));
  }
  if (action.kind !== "set") return undefined;
  const found = findNamed(deck, "tunable", action.name);
  if (!found) return whyNotNamed(deck, "tunable", action.name);
  return outOfRange(found.cart.defs.tunable.get(found.name), action.value);
}

export function checkSetup(deck: Deck, { tunables = [], bot, surface, scenario }: SessionOptions): void {
  const problem = [
    ...tunables.map(([name, value]) => refusal(deck, { kind: "set", name, value })),
    refusal(deck, { kind: "bot", name: bot ?? null }),
    surface && !findNamed(deck, "surface", surface.name) ? whyNotNamed(deck, "surface", surface.name) : undefined,
    scenario !== undefined && !findNamed(deck, "scenario", scenario)
      ? whyNotNamed(deck, "scenario", scenario)
      : undefined,
    surface && scenario !== undefined ? "a run starts with a surface or with a scenario, but not with both" : undefined,
  ].find((each) => each !== undefined);
  if (problem) throw new SetupError(problem);
}
