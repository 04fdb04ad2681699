import { type CartTier, type CartValue, type Deck, type MountedCart, TICKS_A_SECOND } from "@amberdeck/runtime";
import { DeckFault } from "@amberdeck/runtime/fault";
import { epoch, type Traced, type Walk } from "@amberdeck/runtime/snapshot";
import type { Data } from "@amberdeck/runtime/state";
import type { ByteString } from "@amberdeck/runtime/text";
import { type CallSite, errorAt, Machine, type Processor, preview, Sym, type Value } from "../language/index.ts";
import { DataCopier, fromData } from "./data.ts";
import { DefinitionLog } from "./definition-log.ts";
import { Dice } from "./dice.ts";

const CROSSING_BYTES = 64 * 1024;

/**
 * One cart's Lisp machine joined to a deck. Verbs get it as their first argument, and the deck calls the cart through
 * it. It never changes; what it holds does.
 */
export class CartContext implements CartTier, Traced {
  stamp = epoch.now;
  readonly deck: Deck;
  readonly machine: Machine;
  readonly definitions: DefinitionLog;
  readonly dice: Dice;

  constructor(
    readonly cart: MountedCart,
    processor: Processor,
    output: (bytes: ByteString) => void,
  ) {
    this.deck = cart.deck;
    this.machine = new Machine({ output, processor, clock: () => this.readClock() / TICKS_A_SECOND });
    this.definitions = new DefinitionLog(processor.history);
    this.dice = new Dice(processor.history);
    this.machine.stream = this.dice.game;
  }

  /** The cart's time, in ticks. */
  readClock(): number {
    const { chassis, clock } = this.deck;
    if (chassis.activity === "draw" || chassis.activity === "hud") chassis.reads.drawingClock++;
    else chassis.reads.clock++;
    return clock;
  }

  call(fn: CartValue, args: readonly CartValue[]): Value {
    const { machine } = this;
    const outer = machine.stream;
    machine.stream = this.dice.streamFor(this.deck.chassis.activity);
    try {
      return machine.call(fn as Value, args as Value[]);
    } finally {
      machine.stream = outer;
    }
  }

  global(name: ByteString): Value {
    return this.machine.getGlobal(name) ?? null;
  }

  symbol(name: ByteString): Value {
    return this.machine.intern(name);
  }

  symbolName(value: CartValue): ByteString | undefined {
    return value instanceof Sym ? value.name : undefined;
  }

  print(value: CartValue): ByteString {
    return this.machine.display(value as Value);
  }

  glimpse(value: CartValue): string {
    return preview(value as Value);
  }

  fromData(data: Data): Value {
    return fromData(this.machine, data);
  }

  toData(value: CartValue, subject: string): Data {
    const copier = new DataCopier(
      CROSSING_BYTES,
      `${subject} for another cart`,
      this.machine,
      "another cart can be sent",
    );
    return copier.copy(value as Value);
  }

  charge(steps: number): void {
    this.machine.charge(steps);
  }

  callSite(): CallSite {
    return this.machine.callSite();
  }

  blame<T>(site: unknown, verb: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof DeckFault ? errorAt(site as CallSite, `${verb}: ${error.message}`) : error;
    }
  }

  trace(walk: Walk): number {
    walk.visit(this.machine);
    walk.visit(this.definitions);
    walk.visit(this.dice);
    return 0;
  }
}
