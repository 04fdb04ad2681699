import { bareCart, type Cart, CartError, readCart } from "@amberdeck/emulator/cart";
import { type RunError, runErrorOfFile } from "@amberdeck/emulator/session";
import type { FileChanges } from "../protocol.ts";

export const NO_CART: Cart = bareCart("", []);

export type CartReading = { cart: Cart; error?: undefined } | { cart?: undefined; error: RunError };

/** The worker's copy of the project's files, and the cart that they make. */
export class ProjectCopy {
  private readonly files = new Map<string, Uint8Array>();
  private cart: Cart | undefined;

  async read(changes: FileChanges): Promise<CartReading> {
    for (const [path, bytes] of changes) {
      if (bytes) this.files.set(path, bytes);
      else this.files.delete(path);
    }
    if (changes.size > 0) this.cart = undefined;
    try {
      this.cart ??= await readCart(this.files);
      return { cart: this.cart };
    } catch (error) {
      if (!(error instanceof CartError)) throw error;
      return { error: runErrorOfFile(error) };
    }
  }
}
