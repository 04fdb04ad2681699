import { type Machine, Processor } from "@amberdeck/cart-lisp/language";
import { type CartContext, makeContext } from "@amberdeck/cart-lisp/verbs";
import { Chassis, Deck, type MountedCart, Run } from "@amberdeck/runtime";
import { PrivateWrites, Untracked } from "@amberdeck/runtime/snapshot";
import { NEW_DECK } from "@amberdeck/runtime/state";
import { fromText } from "@amberdeck/runtime/text";
import type { Cart } from "../cart/index.ts";
import { Journal } from "./journal.ts";
import { Printer } from "./printer.ts";
import type { RunError } from "./run-error.ts";
import type { Session } from "./session.ts";
import { DEFAULT_SEED, type SessionOptions } from "./setup.ts";

export function contextOf({ tier }: MountedCart): CartContext {
  return tier as CartContext;
}

export function machineOf(cart: MountedCart): Machine {
  return contextOf(cart).machine;
}

/** What a session is made of that no snapshot holds. */
export class Rig extends Untracked {
  readonly processor: Processor;
  readonly chassis: Chassis;
  readonly printer: Printer;
  /** What a searching bot has used in this tick. */
  lookAheadWork = 0;

  constructor(
    root: object,
    readonly session: Session,
    readonly options: SessionOptions,
  ) {
    super();
    this.processor = new Processor(() => root);
    this.chassis = new Chassis(this.processor.history);
    this.printer = new Printer(this.processor);
    this.chassis.frame.painting = options.painting ?? true;
  }

  /** Makes the Lisp machine for a cart that is being put on a deck. */
  contextFor(mounted: MountedCart, cart: Cart): CartContext {
    const context = makeContext(mounted, this.processor, (bytes) => this.printer.write(bytes));
    context.machine.coverage = this.options.coverage;
    this.options.onMachine?.(context.machine, cart);
    return context;
  }
}

/** The one root: all that a later tick depends on can be reached from here. Its own fields last through a restart. */
export class RunState extends Run {
  readonly rig: Rig;
  readonly journal = new Journal();
  /** Frozen, so that snapshots pass over it. */
  cart: Cart;
  seed: number;
  deck: Deck;
  loaded = false;
  /** The uncaught error that stopped the deck. */
  error: RunError | null = null;

  bot: string | null;
  readonly botWrites: PrivateWrites;
  /** The memory that bots may take before the next census. The game's own count never sees what they take. */
  botRoom: number;

  /** A searching bot's ticks of look-ahead, and what it keeps from turn to turn. */
  think: number | undefined;
  searchNotes: object | undefined = undefined;
  /** The surfaces with no `guess` on which `planner` has played. */
  unguessed: readonly string[] = Object.freeze([]);

  constructor(session: Session, cart: Cart, options: SessionOptions) {
    super();
    const { scenario } = session;
    this.rig = new Rig(this, session, options);
    this.cart = Object.freeze({ ...cart });
    this.seed = options.seed ?? scenario?.seeds[0] ?? DEFAULT_SEED;
    this.state = Object.freeze(options.deck ?? NEW_DECK);
    for (const [name, value] of options.tunables ?? []) this.tunables.set(fromText(name), value);
    for (const [name, value] of scenario?.tunables ?? []) this.presets.set(fromText(name), value);
    this.bot = options.bot ?? null;
    this.think = options.think;
    this.botWrites = new PrivateWrites(this.rig.processor.history, this);
    this.botRoom = this.rig.processor.memory.room;
    this.deck = this.emptyDeck(options.cartKey ?? cart.name);
  }

  /** A deck with the main cart on it, and none of its code loaded. */
  emptyDeck(key: string): Deck {
    const { rig, cart } = this;
    const names = { name: fromText(cart.name), prefix: "", key } as const;
    return new Deck(rig.chassis, this, names, (mounted) => rig.contextFor(mounted, cart));
  }
}
