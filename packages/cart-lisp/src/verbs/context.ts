import { type CartTier, type CartValue, Deck, TICKS_A_SECOND } from "@amberdeck/runtime";
import type { Data } from "@amberdeck/runtime/state";
import {
  type CallSite,
  errorAt,
  fromText,
  type Limits,
  Machine,
  preview,
  RandomStream,
  Sym,
  toText,
  type Value,
} from "../language/index.ts";
import { fromData } from "./data.ts";
import { DefinitionLog } from "./definition-log.ts";

/** Arbitrary: they keep the three streams of one seed apart. */
const DRAW_SALT = 0x5d7a3c19;
const BOT_SALT = 0x2b07e64d;

/** A cart's Lisp machine joined to a deck. Verbs get it as their first argument, and the deck calls the cart through it. */
export class CartContext implements CartTier {
  readonly machine: Machine;
  readonly deck: Deck = new Deck(this);
  readonly definitions = new DefinitionLog();
  /** Tunables that a host has moved, by name. */
  readonly overrides = new Map<string, number>();
  /** The cart's sources are being run, so `def...` forms may be. */
  loading = false;
  readonly gameStream = new RandomStream();
  readonly botStream = new RandomStream();
  private readonly drawStream = new RandomStream();

  constructor(output: (bytes: string) => void, limits?: Partial<Limits>) {
    this.machine = new Machine({ output, limits, clock: () => this.deck.clock / TICKS_A_SECOND });
    this.machine.random = this.gameStream;
  }

  seed(seed: number): void {
    this.gameStream.seed(seed);
    this.drawStream.seed(seed ^ DRAW_SALT);
    this.botStream.seed(seed ^ BOT_SALT);
  }

  /** Nothing has drawn on the game's stream, or seeded it, since `seed` was called with this. */
  isJustSeeded(seed: number): boolean {
    const [now, fresh]: unknown[][] = [[], []];
    this.gameStream.save(now);
    new RandomStream(seed).save(fresh);
    return now.every((word, i) => word === fresh[i]);
  }

  call(fn: CartValue, args: readonly CartValue[]): Value {
    const { machine } = this;
    const outer = machine.random;
    machine.random = this.stream();
    try {
      return machine.call(fn as Value, args as Value[]);
    } finally {
      machine.random = outer;
    }
  }

  global(name: string): Value {
    return this.machine.getGlobal(name) ?? null;
  }

  symbol(name: string): Value {
    return this.machine.intern(name);
  }

  symbolName(value: CartValue): string | undefined {
    return value instanceof Sym ? value.name : undefined;
  }

  print(value: CartValue): string {
    return typeof value === "string" ? value : this.machine.display(value as Value);
  }

  glimpse(value: CartValue): string {
    return fromText(preview(value as Value));
  }

  fromData(data: Data): Value {
    return fromData(this.machine, data);
  }

  toText(bytes: string): string {
    return toText(bytes);
  }

  toBytes(text: string): string {
    return fromText(text);
  }

  charge(steps: number): void {
    this.machine.charge(steps);
  }

  failAt(site: unknown, message: string): never {
    throw errorAt(site as CallSite, toText(message));
  }

  private stream(): RandomStream {
    switch (this.deck.activity) {
      case "handler":
      case "commit":
        return this.gameStream;
      case "draw":
      case "hud":
      case "label":
        return this.drawStream;
      case "bot":
        return this.botStream;
    }
  }
}
