import {
  ByteBlob,
  Closure,
  Handle,
  HashTable,
  Matrix,
  Pair,
  Sym,
  type Value,
  Vector,
} from "@amberdeck/cart-lisp/language";
import { type Body, World } from "@amberdeck/runtime/kit";
import { TileMap } from "@amberdeck/runtime/maps";
import type { Session } from "../session/index.ts";
import { fieldName } from "./forms.ts";
import { bitsOf, hashText, mix } from "./hashing.ts";
import { isCartGlobal } from "./insides.ts";
import { BEARING_OF_UNTESTED, Niche, Whole } from "./niche.ts";
import { ABSENT, category, type Reading, type Variable } from "./reading.ts";
import type { Rules } from "./rules.ts";

const MOST_VARIABLES = 1024;
const MOST_VARIABLES_A_GLOBAL = 160;
const MOST_NICHES = 100_000;
/** Of one global, only this many values are looked at, and only this deep. */
const MOST_VALUES = 3000;
const DEEPEST = 5;
/** The items of a list that are told apart by position. A longer vector than this is read only as a whole. */
const LIST_ITEMS = 12;
const VECTOR_ITEMS = 256;
/** Data that has never been seen to change in place is looked into once in this many readings. */
const GLANCE_EVERY = 32;

/** The weights of globals, by their distance from the rules. The last is for all that lie further. */
const WEIGHTS = [1, 1, 0.6, 0.4];
/** The positions of named niches that the source does not declare begin here. */
const UNDECLARED = 1_000_000;
const WEIGHT_OF_SHOW = 0.2;

/** The id of the variable that holds a guide's score. */
export const SCORE_ID = mix(0, hashText("score"));

function bearingOf(tests = 0): number {
  return tests === 0 ? BEARING_OF_UNTESTED : Math.min(3, Math.sqrt(tests));
}

/** A global that is read, as it was at the last reading. */
interface Watched {
  readonly cart: number;
  readonly symbol: Sym;
  readonly niche: Niche;
  held: Value | undefined;
  hash: number;
  /** What it holds has been seen to change while the global still held it. */
  isChangedInPlace: boolean;
}

/** Reads a session's globals, the data that they reach, and the deck's surfaces and goals, as `Variable`s. */
export class StateReader {
  /** It grows as more niches are seen to change. */
  readonly variables: Variable[] = [];
  /** How many values the first reading looked at, which is a rough size of the state. */
  readonly size: number = 0;
  private readonly values = new Float64Array(MOST_VARIABLES);
  private readonly deck = new Niche(0, undefined, 0, -1, undefined);
  private readonly carts: Niche[] = [];
  private readonly watched: Watched[] = [];
  /** The globals that are watched or passed over. */
  private readonly met = new Set<Sym>();
  private readonly hashes = new Map<string, number>();
  private niches = 0;
  private readings = 0;
  private valuesLeft = 0;
  private looked = 0;

  /** With `seesAll` false, it passes over the globals that seem to be only for show. */
  constructor(
    private readonly session: Session,
    private readonly rules: Rules,
    private readonly seesAll: boolean,
  ) {
    this.read(undefined, true);
    this.size = this.looked;
  }

  /** With `thoroughly`, it also looks into the globals that have so far been constant. */
  read(score: number | undefined, thoroughly: boolean): Reading {
    const isFull = thoroughly || this.readings < GLANCE_EVERY / 2 || this.readings % GLANCE_EVERY === 0;
    if (isFull) this.meetGlobals();
    this.readDeck(score);
    const asleep = this.cartsAsleep();
    for (const global of this.watched) {
      if (asleep[global.cart] && this.readings > 0) {
        for (const index of global.niche.variables) this.values[index] = this.variables[index].first;
        global.held = undefined;
        continue;
      }
      const { value } = global.symbol;
      const isSame = global.held === value;
      if (isSame && !(isFull || global.isChangedInPlace)) continue;
      for (const index of global.niche.variables) this.values[index] = ABSENT;
      this.valuesLeft = MOST_VALUES;
      const hash = this.visit(global.niche, value);
      global.isChangedInPlace ||= isSame && hash !== global.hash;
      global.held = value;
      global.hash = hash;
    }
    this.readings++;
    return this.values.slice(0, this.variables.length);
  }

  /** What a used cart's surfaces have left behind, such as the pins of a lock, is no part of the game once they close. */
  private cartsAsleep(): boolean[] {
    const { carts, router } = this.session.deck;
    return carts.map(
      (cart, i) => i > 0 && cart.defs.surface.size > 0 && router.stack.every((open) => open.cart !== cart),
    );
  }

  private meetGlobals(): void {
    this.session.machines.forEach((machine, cart) => {
      this.carts[cart] ??= new Niche(cart + 1, undefined, 0, 0, undefined);
      for (const symbol of machine.symbols.all) {
        if (!symbol.bound || this.met.has(symbol) || !isCartGlobal(machine, symbol)) continue;
        this.met.add(symbol);
        const distance = this.rules[cart]?.distances.get(symbol.name);
        if (distance === undefined && !this.seesAll) continue;
        const niche = this.named(this.carts[cart], symbol.name, this.rules[cart]?.order.get(symbol.name));
        niche.weight = distance === undefined ? WEIGHT_OF_SHOW : WEIGHTS[Math.min(distance, WEIGHTS.length - 1)];
        niche.tests = this.rules[cart]?.tests;
        niche.bearing = bearingOf(niche.tests?.get(symbol.name));
        this.watched.push({ cart, symbol, niche, held: undefined, hash: 0, isChangedInPlace: false });
      }
    });
  }

  private readDeck(score: number | undefined): void {
    const { router, carts } = this.session.deck;
    const { cart, def, pointerX, pointerY } = router.top;
    const put = (name: string, value: number): void => this.put(this.named(this.deck, name), value);
    let [goals, tiles] = [0, 0];
    for (const { missions, defs } of carts) {
      for (const state of missions.progress.states) goals = mix(goals, this.hash(state));
      for (const { edits } of defs.map.values()) tiles += edits.size;
    }
    this.named(this.deck, "tiles").bearing = BEARING_OF_UNTESTED;
    put("tiles", tiles);
    put("surface", category(mix(this.hash(def.name), carts.indexOf(cart))));
    put("goals", category(goals));
    put("credits", this.session.deckState.credits);
    put("score", score !== undefined && Number.isFinite(score) ? Math.fround(score) : ABSENT);
    const rules = this.rules.at(carts.indexOf(cart))?.distances;
    const matters = rules?.has("pointer-x") || rules?.has("pointer-y");
    const cursor = this.named(this.carts[0], "(cursor)");
    this.put(this.item(cursor, 0, false), matters ? pointerX : ABSENT);
    this.put(this.item(cursor, 1, false), matters ? pointerY : ABSENT);
  }

  private hash(name: string): number {
    let hash = this.hashes.get(name);
    if (hash === undefined) {
      hash = hashText(name);
      if (this.hashes.size < MOST_NICHES && name.length < 64) this.hashes.set(name, hash);
    }
    return hash;
  }

  private grow(parent: Niche, key: number, position: number, depth: number): Niche {
    this.niches++;
    const niche = new Niche(mix(parent.id, key), parent, position, depth, this.readings === 0 ? undefined : ABSENT);
    niche.isListed = parent.isListed;
    const list = parent.isListed && parent.parent?.isListed === false && position >= 0 ? parent.parent : undefined;
    if (list) {
      list.totals ??= new Map();
      niche.total = list.totals.get(key) ?? new Niche(mix(~list.id, key), list, Whole.Sum, list.depth, niche.first);
      list.totals.set(key, niche.total);
    }
    return niche;
  }

  private named(parent: Niche, name: string | number, position?: number): Niche {
    parent.named ??= new Map();
    let niche = parent.named.get(name);
    if (!niche) {
      const key = typeof name === "string" ? this.hash(name) : bitsOf(name);
      niche = this.grow(parent, key, position ?? UNDECLARED + parent.named.size, parent.depth + 1);
      const { tests } = parent.global;
      if (tests && typeof name === "string") this.setBearing(niche, Math.min(1, bearingOf(tests.get(fieldName(name)))));
      parent.named.set(name, niche);
    }
    return niche;
  }

  private setBearing(niche: Niche, bearing: number): void {
    niche.bearing = bearing;
    if (niche.total) niche.total.bearing = bearing;
  }

  private item(parent: Niche, position: number, isListed = position >= 0): Niche {
    const at = position - Whole.Contents;
    parent.items[at] ??= this.grow(parent, position, position, parent.depth + (isListed ? 1 : 0));
    parent.items[at].isListed ||= isListed;
    return parent.items[at];
  }

  private put(niche: Niche, value: number): void {
    if (niche.index < 0) {
      niche.first ??= value;
      const { id, global, parent, position, depth, first, isListed, bearing } = niche;
      if (value === first || this.variables.length === MOST_VARIABLES) return;
      if (global.variables.length >= MOST_VARIABLES_A_GLOBAL && depth > 1) return;
      global.variables.push(this.variables.length);
      const group = mix(global.id, Math.min(0, position));
      niche.index =
        this.variables.push({
          id,
          group,
          home: parent?.id ?? 0,
          position,
          isListed,
          weight: global.weight,
          bearing,
          first,
        }) - 1;
    }
    this.values[niche.index] = value;
  }

  private hashOfAtom(value: Value): number {
    if (typeof value === "number") return bitsOf(value);
    if (typeof value === "string") return this.hash(value) + 1;
    if (value instanceof Sym) return this.hash(value.name);
    if (value instanceof Closure) return mix(4, value.proto.source.span?.start ?? 0);
    return value === null ? 1 : 2;
  }

  /** Reads a value into a niche, and gives a hash of it. */
  private visit(niche: Niche | undefined, value: Value): number {
    this.looked++;
    if (!niche || --this.valuesLeft < 0) return this.hashOfAtom(value);
    if (typeof value === "number") {
      this.put(niche, Number.isFinite(value) ? value : category(bitsOf(value)));
      if (niche.total) niche.total.sum += value;
      return bitsOf(value);
    }
    const hash = this.hashOfAtom(value);
    this.put(niche, hash === 1 || hash === 2 ? ABSENT : category(hash));
    if (value === null) {
      // An empty list has a length, once this niche has been seen to hold one.
      if (niche.items[Whole.Size - Whole.Contents]) this.put(this.item(niche, Whole.Size), 0);
      return hash;
    }
    if (typeof value === "string" || niche.depth >= DEEPEST || this.niches > MOST_NICHES) return hash;
    const contents = this.visitContents(niche, value) ?? hash;
    if (!niche.totals) return contents;
    for (const total of niche.totals.values()) {
      this.put(total, Number.isFinite(Math.fround(total.sum)) ? total.sum : ABSENT);
      total.sum = 0;
    }
    return contents;
  }

  private visitContents(niche: Niche, value: Value): number | undefined {
    if (value instanceof Pair) return this.visitList(niche, value);
    if (value instanceof Vector || value instanceof Matrix) return this.visitItems(niche, value.items);
    if (value instanceof ByteBlob) return this.visitItems(niche, value.bytes);
    if (value instanceof HashTable) return this.visitTable(niche, value);
    if (value instanceof Closure && value.env) return this.visitItems(niche, value.env.slots);
    return value instanceof Handle ? this.visitHandle(niche, value) : undefined;
  }

  private visitList(niche: Niche, list: Pair): number {
    if (typeof list.car === "number" && typeof list.cdr === "number")
      return mix(this.visit(this.item(niche, 0, false), list.car), this.visit(this.item(niche, 1, false), list.cdr));
    let [hash, length] = [5, 0];
    let rest: Value = list;
    for (; rest instanceof Pair && length < MOST_VALUES; rest = rest.cdr, length++) {
      const item: Value = rest.car;
      if (item instanceof Pair && item.car instanceof Sym && length < VECTOR_ITEMS) {
        hash = mix(hash, this.hash(item.car.name));
        hash = mix(hash, this.visit(this.named(niche, item.car.name), item.cdr));
      } else {
        hash = mix(hash, this.visit(length < LIST_ITEMS ? this.item(niche, length) : undefined, item));
      }
    }
    if (rest !== null) return mix(hash, this.visit(this.item(niche, Math.min(length, LIST_ITEMS)), rest));
    this.put(this.item(niche, Whole.Size), length);
    if (niche.depth === 1) this.put(this.item(niche, Whole.Contents), category(hash));
    return hash;
  }

  /** The size of a vector is how many of its items are neither nil nor 0. */
  private visitItems(niche: Niche, items: ArrayLike<Value>): number {
    let [hash, filled, sum] = [6, 0, 0];
    const count = Math.min(items.length, MOST_VALUES);
    for (let i = 0; i < count; i++) {
      const item = items[i];
      hash = mix(hash, this.visit(items.length <= VECTOR_ITEMS ? this.item(niche, i) : undefined, item));
      if (item !== null && item !== 0) filled++;
      if (typeof item === "number") sum += item;
    }
    this.put(this.item(niche, Whole.Size), filled);
    this.put(this.item(niche, Whole.Sum), Number.isFinite(Math.fround(sum)) ? sum : ABSENT);
    if (niche.depth === 1) this.put(this.item(niche, Whole.Contents), category(hash));
    return hash;
  }

  private visitTable(niche: Niche, { entries }: HashTable): number {
    let [hash, count] = [7, 0];
    for (const [key, value] of entries) {
      if (count++ === VECTOR_ITEMS) break;
      const part = this.named(niche, key instanceof Sym ? key.name : key);
      hash = (hash + mix(part.id, this.visit(part, value))) | 0;
    }
    this.put(this.item(niche, Whole.Size), entries.size);
    if (niche.depth === 1) this.put(this.item(niche, Whole.Contents), category(hash));
    return hash;
  }

  /** Tweens and timers are left out: they are mostly for show, and would make every state seem new. */
  private visitHandle(niche: Niche, { kind, target }: Handle): number {
    const read = (position: number, value: number): number =>
      this.visit(this.item(niche, position, false), Math.fround(value));
    if (kind === "body") return mix(read(0, (target as Body).x), read(1, (target as Body).y));
    if (target instanceof TileMap) return read(Whole.Size, target.edits.size);
    if (!(target instanceof World)) return 2;
    const bodies = target.bodies();
    const area = bodies.reduce((sum, { radius }) => sum + radius * radius, 0);
    return mix(read(Whole.Size, bodies.length), read(Whole.Sum, area));
  }
}
