import { CartContext, installVerbs } from "@amberdeck/cart-lisp/verbs";
import type { Cart } from "../cart/index.ts";
import { Journal } from "./journal.ts";
import type { RunError } from "./run-error.ts";

/** For a write, and for each further line in it. It bounds the lines that one tick can print, on top of what their bytes cost. */
const WRITE_STEPS = 50;

/** The one root: all that a later tick depends on can be reached from here. */
export class RunState {
  readonly journal = new Journal();
  readonly context: CartContext = new CartContext((bytes) => {
    const { machine } = this.context;
    machine.charge(WRITE_STEPS);
    for (let at = bytes.indexOf("\n"); at >= 0 && at < bytes.length - 1; at = bytes.indexOf("\n", at + 1)) {
      machine.charge(WRITE_STEPS);
    }
    machine.allocate(bytes.length);
    this.journal.write(bytes);
  });
  /** Frozen, so that snapshots pass over it. */
  cart: Cart;
  loaded = false;
  bot: string | null = null;
  /** The uncaught error that stopped the deck. */
  error: RunError | null = null;

  constructor(cart: Cart) {
    this.cart = Object.freeze({ ...cart });
    this.context.machine.root = this;
    installVerbs(this.context);
  }
}
