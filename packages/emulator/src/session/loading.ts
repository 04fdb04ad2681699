import { fromText, nativeFunction, type Value } from "@amberdeck/cart-lisp/language";
import { type CartContext, installArt, linkMaps } from "@amberdeck/cart-lisp/verbs";
import { type MountedCart, pushOf } from "@amberdeck/runtime";
import { withInheritedValue } from "@amberdeck/runtime/state";
import type { Cart } from "../cart/index.ts";
import { evaluateText } from "./evaluation.ts";
import { type Mounting, mountCarts } from "./mounting.ts";
import { findNamed } from "./names.ts";
import { contextOf, machineOf, type RunState } from "./run-state.ts";
import { cartsPlayedIn, startScenario } from "./scenarios.ts";

/** The functions that stand in for `cart-init`, if the setup has any. */
function entryOf({ deck, rig }: RunState): Value[] | null {
  const { init, surface, scenario } = rig.options;
  const entry: Value[] = [];
  if (init !== undefined) entry.push(nativeFunction("init", () => evaluateText(deck, "<init>", init)));
  if (surface) {
    const push = (): null => {
      const { main, router } = deck;
      const args = evaluateText(deck, "<args>", surface.args ?? "");
      const { cart, name } = findNamed(deck, "surface", surface.name) ?? { cart: main, name: fromText(surface.name) };
      const wanted = { cart, def: cart.defs.surface.get(name) };
      router.request(pushOf(main, wanted, args, { kind: "cart", fn: null }, main.tier.callSite()));
      return null;
    };
    entry.push(nativeFunction("surface", push));
  }
  if (scenario !== undefined) {
    const start = (): null => {
      startScenario(deck, scenario);
      return null;
    };
    entry.push(nativeFunction("scenario", start));
  }
  return entry.length > 0 ? entry : null;
}

/** The main cart's dice start from the run's seed. A used cart's start from that and its name, mixed as FNV-1a does. */
function seedOf({ seed, deck }: RunState, cart: MountedCart): number {
  if (cart === deck.main) return seed;
  return [...cart.names.name].reduce(
    (hash, char) => Math.imul(hash ^ char.charCodeAt(0), 0x01000193),
    seed ^ 0x811c9dc5,
  );
}

function seedCart(state: RunState, cart: MountedCart): void {
  contextOf(cart).dice.seed(seedOf(state, cart));
}

/** Sets every cart's dice by the run's seed. */
export function seedCarts(state: RunState): void {
  for (const cart of state.deck.carts) seedCart(state, cart);
}

/** Whether loading has left every cart's dice as the seed set them. */
export function areJustSeeded(state: RunState): boolean {
  return state.deck.carts.every((cart) => contextOf(cart).dice.isJustSeeded(seedOf(state, cart)));
}

function loadSources({ machine }: CartContext, { sources }: Cart): void {
  for (const { path, bytes } of sources) machine.load(path, bytes);
}

function reloadSources({ machine, definitions }: CartContext, { sources }: Cart): void {
  machine.program.reload(sources, { onRemove: ({ id }) => definitions.forget(id) });
  definitions.settle(machine.program.forms);
}

function handOverSavedValues(state: RunState, { cart, mounted }: Mounting): void {
  for (const [key, alias] of cart.moved) {
    const heir = mounted.uses.get(fromText(alias));
    if (heir) state.state = withInheritedValue(state.state, mounted.names.key, heir.names.key, key);
  }
}

/** Joins up the deck with deck state. */
export function linkDeck(state: RunState, mountings: readonly Mounting[] = mountCarts(state)): void {
  state.deck.link();
  for (const mounting of mountings.toReversed()) handOverSavedValues(state, mounting);
}

/** Brings every cart on the deck up to date with the run's cart, and then joins up what they define. */
function bringUp(state: RunState, isFresh: boolean): void {
  const mountings = mountCarts(state);
  state.deck.title = fromText(state.cart.title);
  for (const { cart, mounted, isNew } of mountings) {
    const cx = contextOf(mounted);
    if (isFresh || isNew) seedCart(state, mounted);
    installArt(cx, cart);
    (isFresh || isNew ? loadSources : reloadSources)(cx, cart);
    // Again, since a reload may have deleted a form that stood in a file's place.
    installArt(cx, cart);
    cx.definitions.link();
    linkMaps(cx);
  }
  linkDeck(state, mountings);
  state.deck.router.work();
}

/** Loads the carts onto an empty deck. */
export function loadCarts(state: RunState): void {
  state.deck.touch();
  state.deck.entry = entryOf(state);
  bringUp(state, true);
  state.loaded = true;
}

/** A hot reload of every cart, which keeps the game's state. */
export function reloadCarts(state: RunState): void {
  bringUp(state, false);
}

/** Starts the game on a deck that is loaded. Loading has had a budget of its own, so tick 0 costs the same from a snapshot. */
export function enter(state: RunState): void {
  const { deck, rig, seed } = state;
  const { surface, scenario } = rig.options;
  const played =
    scenario === undefined
      ? [surface && findNamed(deck, "surface", surface.name)?.cart]
      : cartsPlayedIn(deck, scenario);
  // A used cart's surface that is played alone gets the game that this seed gives when its own cart is started.
  for (const cart of played) {
    if (cart && cart !== deck.main && contextOf(cart).dice.isJustSeeded(seedOf(state, cart)))
      contextOf(cart).dice.seed(seed);
  }
  machineOf(deck.main).startBudget();
  deck.enter();
  deck.screen.paint();
}
