import { fromText, nativeFunction, type Value } from "@amberdeck/cart-lisp/language";
import { type CartContext, installArt, linkArt } from "@amberdeck/cart-lisp/verbs";
import type { Cart } from "../cart/index.ts";
import type { RunSetup } from "./setup.ts";

export function evaluateText({ machine }: CartContext, origin: string, text: string): Value {
  return machine.evaluateSource(origin, new TextEncoder().encode(text));
}

/** The functions that stand in for `cart-init`, if the setup has any. */
export function entryOf(cx: CartContext, { init, surface }: RunSetup): Value[] | null {
  const entry: Value[] = [];
  if (init !== undefined) entry.push(nativeFunction("init", () => evaluateText(cx, "<init>", init)));
  if (surface) {
    const push = (): null => {
      const args = evaluateText(cx, "<args>", surface.args ?? "");
      const site = cx.machine.callSite();
      cx.deck.router.request({ kind: "push", name: fromText(surface.name), args, continuation: null, site });
      return null;
    };
    entry.push(nativeFunction("surface", push));
  }
  return entry.length > 0 ? entry : null;
}

/** Runs the cart's sources through `run`, as loading, then joins up what they defined. */
export function loadCart(cx: CartContext, cart: Cart, run: () => void): void {
  cx.deck.title = fromText(cart.title);
  installArt(cx, cart);
  cx.loading = true;
  try {
    run();
  } finally {
    cx.loading = false;
  }
  // Again, since a reload may have deleted a form that stood in a file's place.
  installArt(cx, cart);
  cx.definitions.link();
  linkArt(cx);
  cx.deck.link();
  cx.deck.router.work();
}
