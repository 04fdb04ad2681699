import { bareCart, type Cart, CartError, readCart, sourceBytes } from "@amberdeck/emulator/cart";
import type { RunError } from "@amberdeck/emulator/session";
import type { FileChanges } from "../protocol.ts";

export const NO_CART: Cart = bareCart("", []);

export type Reading = { cart: Cart; error?: undefined } | { cart?: undefined; error: RunError };

/** The worker's copy of the project's files, and the cart that they make. */
export class Sources {
  private readonly files = new Map<string, Uint8Array>();
  private cart: Cart | undefined;

  async read(changes: FileChanges): Promise<Reading> {
    for (const [path, bytes] of changes) {
      if (bytes) this.files.set(path, bytes);
      else this.files.delete(path);
    }
    const last = this.cart;
    this.cart = undefined;
    try {
      this.cart = (last && withCodeAlone(last, changes)) ?? (await readCart(this.files));
      return { cart: this.cart };
    } catch (error) {
      if (!(error instanceof CartError)) throw error;
      const { message, file, line, column } = error;
      return { error: { message, file, line, column, endLine: line, endColumn: column, trace: [], hint: null } };
    }
  }
}

/** Most edits are to code alone, and need no art decoded again. */
function withCodeAlone(cart: Cart, changes: FileChanges): Cart | undefined {
  if (changes.size === 0) return cart;
  if (![...changes].every(([path, bytes]) => bytes && cart.sources.some((source) => source.path === path))) {
    return undefined;
  }
  const sources = cart.sources.map((source) => {
    const bytes = changes.get(source.path);
    return bytes ? { path: source.path, bytes: sourceBytes(source.path, bytes) } : source;
  });
  return { ...cart, sources };
}
