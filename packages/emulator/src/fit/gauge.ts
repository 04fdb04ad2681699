import { type Arena, type Asset, DECK, DeckModel, type Depth, offDeckTest } from "@amberdeck/cart-lisp/fit";
import type { Value } from "@amberdeck/cart-lisp/language";
import { type Cart, cartsOf } from "../cart/index.ts";
import { type Action, type RunSetup, Session, type TickEffects } from "../session/index.ts";
import { type CartFit, cartFit, type Peak } from "./cart-fit.ts";

/** One run on the model of the deck. */
export interface MeasuredRun {
  /** For looking at. It cannot be edited, taken back or given to a bot. */
  readonly session: Session;
  /** Takes the `actions` of a tick's effects, in which a bot's moves are plain input. */
  tick(actions: readonly Action[]): TickEffects;
}

/** The peaks of one cart. */
class Peaks {
  arena: Peak<Arena> = { reading: { cells: DECK.languageCells, shares: [] }, run: "", tick: 0 };
  depth: Peak<Depth> = { reading: { roots: 0, calls: [] }, run: "", tick: 0 };
  assets: ReadonlyMap<string, Asset> = new Map();
  readonly isOffDeck: (form: Value) => boolean;

  constructor(cart: Cart) {
    this.isOffDeck = offDeckTest(cart.sources);
  }

  read(model: DeckModel, run: string, tick: number): void {
    if (model.fullest.cells > this.arena.reading.cells) this.arena = { reading: model.fullest, run, tick };
    if (model.roots > this.depth.reading.roots) this.depth = { reading: model.depth(), run, tick };
    this.assets = model.assets;
  }
}

/** Keeps the most that each cart on a deck has taken of its arena and its root stack, over any number of runs. */
export class Gauge {
  private readonly peaks: ReadonlyMap<Cart, Peaks>;

  constructor(private readonly cart: Cart) {
    this.peaks = new Map(cartsOf(cart).map((each) => [each, new Peaks(each)]));
  }

  /** Runs tick 0 of a new run. `name` says which run a peak was in. */
  start(name: string, setup: RunSetup): MeasuredRun {
    const models = new Map<Peaks, DeckModel>();
    const session: Session = new Session(this.cart, {
      ...setup,
      painting: false,
      onMachine: (machine, cart) => {
        const peaks = this.peaksOf(cart);
        // A restart replaces the machine in the middle of a tick.
        const earlier = models.get(peaks);
        if (earlier) peaks.read(earlier, name, session.ticks);
        models.set(peaks, new DeckModel(machine, { isOffDeck: peaks.isOffDeck, held: () => session.held(machine) }));
      },
    });
    const read = (effects: TickEffects): TickEffects => {
      for (const [peaks, model] of models) {
        model.settle(peaks.arena.reading.cells);
        peaks.read(model, name, effects.tick);
      }
      return effects;
    };
    read(session.start());
    return { session, tick: (actions) => read(session.tick(actions)) };
  }

  /** The main cart first. */
  carts(): CartFit[] {
    return Array.from(this.peaks, ([cart, { arena, depth, assets }]) => cartFit(cart, arena, depth, assets.values()));
  }

  /** No two carts on a deck have one name. */
  private peaksOf({ name }: Cart): Peaks {
    const [, peaks] = [...this.peaks].find(([cart]) => cart.name === name) as [Cart, Peaks];
    return peaks;
  }
}
