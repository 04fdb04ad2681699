import type { Span } from "@amberdeck/cart-lisp/language";
import { type Deck, type MountedCart, pushOf, type ScenarioDef } from "@amberdeck/runtime";
import { DeckFault } from "@amberdeck/runtime/fault";
import { ascii, toText } from "@amberdeck/runtime/text";
import { findNamed } from "./names.ts";
import { contextOf } from "./run-state.ts";

/** A named start. All the names in it are full names. */
export interface ScenarioInfo {
  readonly name: string;
  readonly about: string;
  /** Of the cart that defines it; "" for the main cart. */
  readonly prefix: string;
  /** With neither a surface nor a mission, it starts with its cart's `cart-init`. */
  readonly surface: string | null;
  readonly mission: string | null;
  readonly tunables: readonly (readonly [name: string, value: number])[];
  /** Empty if it is played on any seeds. */
  readonly seeds: readonly number[];
  /** Of its `defscenario`. */
  readonly span: Span | null;
}

/** What a name in a scenario stands for. A cart whose load has failed may lack it. */
function ifDefined<T>(find: () => T): T | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof DeckFault) return undefined;
    throw error;
  }
}

function scenarioInfo(cart: MountedCart, { name, about, start, tunables, seeds }: ScenarioDef): ScenarioInfo {
  const surface = start?.kind === "surface" ? ifDefined(() => cart.surfaceNamed(start.name)) : undefined;
  const span = contextOf(cart).definitions.find("scenario", name)?.span;
  return {
    name: cart.shownName(name),
    about: toText(about),
    prefix: toText(cart.names.prefix),
    surface: surface ? surface.cart.shownName(surface.def.name) : null,
    mission: start?.kind === "mission" ? cart.shownName(start.name) : null,
    tunables: tunables.flatMap(([given, value]) => {
      const tunable = ifDefined(() => cart.tunableNamed(given));
      return tunable ? [[tunable.cart.shownName(tunable.def.name), value] as const] : [];
    }),
    seeds,
    span: span ? { ...span } : null,
  };
}

export function scenarioInfos(cart: MountedCart): ScenarioInfo[] {
  return Array.from(cart.defs.scenario.values(), (def) => scenarioInfo(cart, def));
}

/** The scenario that a host means by `given`. One that an edit has removed is a fault. */
function scenarioNamed(deck: Deck, given: string): { readonly cart: MountedCart; readonly def: ScenarioDef } {
  const found = findNamed(deck, "scenario", given);
  if (!found) throw new DeckFault("the scenario that this run began with is gone; pick another start");
  return { cart: found.cart, def: found.cart.defs.scenario.get(found.name) };
}

/** The cart that defines a scenario, and the one whose surface it starts. */
export function cartsPlayedIn(deck: Deck, given: string): MountedCart[] {
  const { cart, def } = scenarioNamed(deck, given);
  return def.start?.kind === "surface" ? [cart, cart.surfaceNamed(def.start.name).cart] : [cart];
}

/** Does what the scenario's own cart would do to start it. */
export function startScenario(deck: Deck, given: string): void {
  const { cart, def } = scenarioNamed(deck, given);
  const { start } = def;
  if (!start) {
    const init = cart.tier.global(ascii("cart-init"));
    if (init !== null) cart.call(init, [], "handler", null);
    return;
  }
  const { kind, name, site } = start;
  const args = start.args === null ? null : cart.call(start.args, [], "handler", null);
  cart.tier.blame(site, "defscenario", () => {
    if (kind === "mission") cart.missions.start(cart.defs.mission.get(name), args, null);
    else deck.router.request(pushOf(cart, cart.surfaceNamed(name), args, { kind: "cart", fn: null }, site));
  });
}
