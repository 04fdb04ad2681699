import { type Cart, CartError, type CartFiles, readCart } from "@amberdeck/emulator/cart";
import { type ReplayResult, testReplay } from "@amberdeck/emulator/suite";
import { serve } from "../../workers/serve.ts";

/** Runs the replays of one state of the cart. */
export class Suite {
  private cart?: Promise<Cart>;

  constructor(private readonly files: CartFiles) {}

  async test(path: string): Promise<ReplayResult> {
    try {
      this.cart ??= readCart(this.files);
      return await testReplay(await this.cart, this.files, path);
    } catch (error) {
      if (!(error instanceof CartError)) throw error;
      const { message, file, line, column } = error;
      return {
        path,
        passed: false,
        ticks: 0,
        failures: [{ message, file, line, column, tick: 0 }],
        shots: [],
        log: [],
      };
    }
  }
}

serve(Suite);
