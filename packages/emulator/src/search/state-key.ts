import {
  ByteBlob,
  Closure,
  Handle,
  HashTable,
  Matrix,
  Pair,
  Procedure,
  Sym,
  Vector,
} from "@amberdeck/cart-lisp/language";
import type { Timer } from "@amberdeck/runtime";
import { type Body, Tween, World } from "@amberdeck/runtime/kit";
import { TileMap } from "@amberdeck/runtime/maps";
import type { DeckState } from "@amberdeck/runtime/state";
import type { Session } from "../session/index.ts";
import { contextOf } from "../session/run-state.ts";
import { bitsOf, hashText, mix } from "./hashing.ts";
import { isCartGlobal } from "./insides.ts";
import { heldKeys, ticksUntilReady } from "./moves.ts";

/** Sets each kind of thing apart from the others. */
enum Tag {
  Nil = 1,
  Number,
  Text,
  Symbol,
  Again,
  Pair,
  Items,
  Function,
  Handle,
}

const deckStateTexts = new WeakMap<DeckState, string>();

/** Hashes a graph of values, with its sharing and its circles, and without recursion. */
class GraphHash {
  private low = 1;
  private high = 2;
  private readonly waiting: unknown[] = [];
  private readonly serials = new Map<object, number>();

  constructor(private readonly clock: number) {}

  add(...values: unknown[]): void {
    const { waiting } = this;
    waiting.push(...values);
    while (waiting.length > 0) this.take(waiting.pop());
  }

  /** 53 bits. */
  get key(): number {
    return (this.high >>> 11) * 0x1_0000_0000 + (this.low >>> 0);
  }

  private word(word: number): void {
    this.low = mix(this.low, word);
    this.high = mix(this.high + this.low, ~word);
  }

  private items(items: Iterable<unknown>): void {
    const before = this.waiting.length;
    for (const item of items) this.waiting.push(item);
    this.word(Tag.Items);
    this.word(this.waiting.length - before);
  }

  private take(value: unknown): void {
    if (typeof value === "number") {
      this.word(Tag.Number);
      this.word(bitsOf(value));
      // The firmware's own numbers have more bits than a cart's.
      this.word(value | 0);
    } else if (typeof value === "string" || value instanceof Sym) {
      this.word(typeof value === "string" ? Tag.Text : Tag.Symbol);
      this.word(hashText(typeof value === "string" ? value : value.name));
    } else if (typeof value !== "object" || value === null) {
      this.word(value === true ? -Tag.Nil : Tag.Nil);
    } else if (value instanceof Procedure && !(value instanceof Closure && value.env)) {
      this.word(Tag.Function);
      this.word(value instanceof Closure ? (value.proto.source.span?.start ?? 0) : 0);
      this.word(hashText(value.name));
    } else {
      const serial = this.serials.get(value);
      if (serial === undefined) {
        this.serials.set(value, this.serials.size);
        this.open(value);
      } else {
        this.word(Tag.Again);
        this.word(serial);
      }
    }
  }

  private open(value: object): void {
    if (value instanceof Pair) {
      this.word(Tag.Pair);
      this.waiting.push(value.cdr, value.car);
    } else if (value instanceof Vector || value instanceof Matrix) {
      this.items(value.items);
    } else if (value instanceof ByteBlob) {
      this.items(value.bytes);
    } else if (value instanceof HashTable) {
      this.items(value.entries);
    } else if (value instanceof Closure) {
      this.waiting.push(value.proto.source.span?.start, value.name);
      for (let { env } = value; env; env = env.parent) this.waiting.push(env.slots);
    } else if (value instanceof Handle) {
      this.word(Tag.Handle);
      this.items(this.partsOf(value));
    } else {
      this.items(Symbol.iterator in value ? (value as Iterable<unknown>) : Object.values(value));
    }
  }

  private partsOf({ kind, target }: Handle): unknown[] {
    if (target instanceof Tween) return [target.from, target.to, target.curve, target.ticks, target.elapsed];
    if (target instanceof World) return target.bodies().flatMap(bodyParts);
    if (target instanceof TileMap) {
      const edits = [...target.edits].flatMap(([cell, tile]) => [cell, tile?.id, tile?.character]);
      return [target.grid.cols, target.grid.rows, target.tilesAt(0, 0)[0]?.tile.id, ...edits];
    }
    // A sprite never changes, and `take` tells one from another by where else it is held.
    if (kind === "sprite") return [];
    if (kind === "body") return bodyParts(target as Body);
    if (kind === "timer") return (target as Timer).over ? [] : [(target as Timer).due - this.clock];
    // Nothing is known of its state, so it must never seem to be the same at another time.
    return [this.clock];
  }
}

function bodyParts({ x, y, vx, vy, age, radius, removed, kind }: Body): unknown[] {
  return [x, y, vx, vy, age, radius, removed, kind];
}

/**
 * A hash of all that decides how the game goes on: the carts' data and dice, the surfaces, timers, goals, maps, held
 * controls and deck state. The picture, the sound, the clock and the cursor are left out, so two states with one key
 * play alike until the cart reads the time or the trackpoint. Ask between moves, when no press is waiting.
 */
export function stateKey(session: Session): number {
  const { clock, router, scheduler, carts } = session.deck;
  const { deckState } = session;
  const hash = new GraphHash(clock);
  for (const cart of carts) {
    const { machine, dice } = contextOf(cart);
    const { run, progress } = cart.missions;
    for (const symbol of machine.symbols.all) if (isCartGlobal(machine, symbol)) hash.add(symbol, symbol.value);
    hash.add(
      dice.game.save(),
      machine.records.properties,
      run?.phase?.name,
      run?.args,
      run?.continuation,
      progress.states,
    );
    for (const { edits } of cart.defs.map.values()) for (const [cell, tile] of edits) hash.add(cell, tile?.id);
  }
  for (const { cart, def, continuation, view } of router.stack)
    hash.add(cart.fullName(def.name), continuation.kind === "phase" || continuation.fn, view.hits);
  for (const job of scheduler.pending()) {
    if (job.kind === "task") hash.add(job.due - clock, job.cart.fullName(job.name), job.period);
    else hash.add(job.due - clock, job.fn, job.owner?.def.name);
  }
  const deckText = deckStateTexts.get(deckState) ?? JSON.stringify(deckState);
  deckStateTexts.set(deckState, deckText);
  hash.add(deckText, ticksUntilReady(session), session.top.kind === "experience" && heldKeys(session));
  return hash.key;
}
