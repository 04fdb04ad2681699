import { LispError, toText, type Value } from "@amberdeck/cart-lisp/language";
import type { Deck, MountedCart } from "@amberdeck/runtime";
import { didYouMean } from "@amberdeck/runtime/fault";
import { machineOf } from "./run-state.ts";

const IN_CART = /^(\s*\()(in-cart\s+([^\s()]+))/;

/** The cart that one `(in-cart PREFIX FORM...)` names, and its forms as a `do` in which each keeps its column. */
export function readInCart(text: string): { prefix: string; code: string } | undefined {
  const prefix = IN_CART.exec(text)?.[3];
  if (prefix === undefined) return undefined;
  return { prefix, code: text.replace(IN_CART, (_, open, head) => open + "do".padEnd(head.length)) };
}

function cartCalled(deck: Deck, prefix: string): MountedCart {
  const cart = deck.carts.find(({ names }) => toText(names.prefix) === prefix);
  if (cart) return cart;
  const known = deck.carts.slice(1).map(({ names }) => toText(names.prefix));
  throw new LispError(`no cart is used as ${prefix}${didYouMean(prefix, known)}`);
}

/**
 * Runs Lisp that a host was given, in the cart with that prefix. Text that is one `(in-cart PREFIX FORM...)` runs in that
 * cart instead. No cart's own code can do the same.
 */
export function evaluateText(deck: Deck, origin: string, text: string, prefix = ""): Value {
  const meant = (deck.carts.length > 1 && readInCart(text)) || { prefix, code: text };
  return machineOf(cartCalled(deck, meant.prefix)).evaluateSource(origin, new TextEncoder().encode(meant.code));
}
