import { type CartFiles, type CartPart, partsOf, unlessFaulty } from "@amberdeck/emulator/cart";

/** The project's cart and those that it uses or includes; none while a cart.toml or a link is wrong. */
export function linkedCarts(files: CartFiles): CartPart[] {
  return unlessFaulty(() => partsOf(files)) ?? [];
}
