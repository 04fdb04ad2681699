import { statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { extensionOf, MANIFEST } from "@amberdeck/emulator/cart";
import { cartPathOf, isCartFolder } from "../../disk/cart-folder.ts";
import { WrongCall } from "../../terminal/failure.ts";

export interface TestTarget {
  readonly cart: string;
  /** The one replay to run, by its path in the cart; otherwise all are. */
  readonly only?: string;
}

/** What a path on the command line asks to have tested. */
export function targetOf(path: string): TestTarget {
  if (!statSync(path).isFile()) return { cart: path };
  if (basename(path).toLowerCase() === MANIFEST) return { cart: dirname(path) };
  if (extensionOf(path) !== "replay") return { cart: path };
  for (let cart = dirname(path); resolve(cart) !== resolve(cart, ".."); cart = join(cart, "..")) {
    if (isCartFolder(cart)) return { cart, only: cartPathOf(cart, path) };
  }
  throw new WrongCall(`${path} is in no cart's folder; "amberdeck run CART --replay FILE" plays it on any cart`);
}
