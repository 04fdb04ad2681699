import { fromText } from "@amberdeck/cart-lisp/language";
import { MountedCart } from "@amberdeck/runtime";
import { type Cart, cartsOf } from "../cart/index.ts";
import type { RunState } from "./run-state.ts";

/** A cart's files, with its place on the deck. */
export interface Mounting {
  readonly cart: Cart;
  readonly mounted: MountedCart;
  /** It has just been put on the deck, so none of its code has run. */
  readonly isNew: boolean;
}

const WRITABLE_AS_SYMBOL = /^[^\s()`,;'"/]+$/;

/**
 * What hosts write before the names of each cart's things: the name that the main cart gives it, or else its own name,
 * or where that will not do, the way to it.
 */
function prefixesOf(main: Cart): Map<Cart, string> {
  const prefixes = new Map([[main, ""]]);
  for (const [user, prefix] of prefixes) {
    for (const [alias, used] of user.uses) {
      if (prefixes.has(used)) continue;
      const isFree = WRITABLE_AS_SYMBOL.test(used.name) && ![...prefixes.values()].includes(used.name);
      prefixes.set(used, user === main ? alias : isFree ? used.name : `${prefix}/${alias}`);
    }
  }
  return prefixes;
}

/** Each cart after all those that it uses. */
function usedFirst(main: Cart): Cart[] {
  const ordered = new Set<Cart>();
  const add = (cart: Cart): void => {
    if (ordered.has(cart)) return;
    for (const used of cart.uses.values()) add(used);
    ordered.add(cart);
  };
  add(main);
  return [...ordered];
}

/** Makes the carts on the deck those of the run's cart, and gives them in the order to load. One that is there stays. */
export function mountCarts({ cart: main, deck, rig }: RunState): Mounting[] {
  const present = deck.carts.slice(1);
  const byCart = new Map<Cart, MountedCart>();
  for (const [cart, prefix] of prefixesOf(main)) {
    const key = cart === main ? deck.main.names.key : cart.name;
    const names = { name: fromText(cart.name), prefix: fromText(prefix), key };
    const known = cart === main ? deck.main : present.find((each) => each.names.key === key);
    const mounted = known ?? new MountedCart(deck, names, (each) => rig.contextFor(each, cart));
    mounted.names = Object.freeze(names);
    byCart.set(cart, mounted);
  }
  const mountedOf = (cart: Cart): MountedCart => byCart.get(cart) as MountedCart;
  for (const [{ uses }, mounted] of byCart) {
    mounted.uses = Object.freeze(new Map(Array.from(uses, ([alias, used]) => [fromText(alias), mountedOf(used)])));
  }
  deck.setUsedCarts(cartsOf(main).slice(1).map(mountedOf));
  return usedFirst(main).map((cart) => {
    const mounted = mountedOf(cart);
    return { cart, mounted, isNew: cart !== main && !present.includes(mounted) };
  });
}
