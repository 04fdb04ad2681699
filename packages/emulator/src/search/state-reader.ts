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
import type { Session } from "../session/index.ts";
import { bitsOf, hashText, mix } from "./hashing.ts";
import { isCartGlobal } from "./insides.ts";
import { ABSENT, category, type Reading, type Variable } from "./reading.ts";
import type { Rules } from "./rules.ts";

const MOST_VARIABLES = 1024;
const MOST_VARIABLES_A_GLOBAL = 160;
const MOST_PLACES = 100_000;
/** Of one global, only this many values are looked at, and only this deep. */
const MOST_VALUES = 3000;
const DEEPEST = 5;
/** The items of a list that are told apart by position. A longer vector than this is read only as a whole. */
const LIST_ITEMS = 12;
const VECTOR_ITEMS = 256;
/** A global in which nothing has ever changed is looked into once in this many readings. */
const GLANCE_EVERY = 32;

/** The weights of globals, by their distance from the rules. The last is for all that lie further. */
const WEIGHTS = [1, 1, 0.6, 0.4];
const WEIGHT_OF_SHOW = 0.2;

/** What is read of a container as a whole. These keys lie below those of its items. */
enum Whole {
  Size = -1,
  Sum = -2,
  Contents = -3,
}

/** A node in the tree of all the places that have been read. */
class Place {
  /** As a variable, or -1 while it has never changed. */
  index = -1;
  /** Of a global: how many variables lie in it, and their weight. */
  variables = 0;
  weight = 1;
  isListed = false;
  readonly global: Place;
  readonly items: Place[] = [];
  named: Map<string | number, Place> | undefined = undefined;

  constructor(
    readonly id: number,
    readonly parent: Place | undefined,
    readonly position: number,
    readonly depth: number,
    public first: number | undefined,
  ) {
    this.global = parent?.parent ? parent.global : this;
  }
}

/** Reads a session's globals, the data that they reach, and the deck's surfaces and goals, as `Variable`s. */
export class StateReader {
  /** It grows as more places are seen to change. */
  readonly variables: Variable[] = [];
  /** How many values the first reading looked at, which is a rough size of the state. */
  readonly size: number = 0;
  private readonly values = new Float64Array(MOST_VARIABLES);
  private readonly deck = new Place(0, undefined, 0, -1, undefined);
  private readonly carts: Place[] = [];
  /** For each machine, its symbols as they were at the last reading, and the place of each that has been a global. */
  private readonly globals: { symbol: Sym; place: Place | undefined; held: Value | undefined }[][] = [];
  private readonly hashes = new Map<string, number>();
  private places = 0;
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
    const isFull = thoroughly || this.readings % GLANCE_EVERY === 0;
    this.values.fill(ABSENT, 0, this.variables.length);
    this.carts[0] ??= new Place(1, undefined, 0, 0, undefined);
    this.readDeck(score);
    this.session.machines.forEach((machine, cart) => {
      this.carts[cart] ??= new Place(cart + 1, undefined, 0, 0, undefined);
      this.globals[cart] ??= [];
      const known = this.globals[cart];
      const symbols = machine.symbols.all;
      for (let i = 0; i < symbols.length; i++) {
        const symbol = symbols[i];
        if (known[i]?.symbol !== symbol) known[i] = { symbol, place: undefined, held: undefined };
        const global = known[i];
        const { value } = symbol;
        const isSame = global.held === value;
        if (isSame && (!global.place || (global.place.variables === 0 && !isFull))) continue;
        global.held = value;
        if (!global.place && isCartGlobal(machine, symbol)) global.place = this.placeOfGlobal(cart, symbol.name);
        this.valuesLeft = MOST_VALUES;
        if (global.place) this.visit(global.place, value);
      }
    });
    this.readings++;
    return this.values.slice(0, this.variables.length);
  }

  private placeOfGlobal(cart: number, name: string): Place | undefined {
    const distance = this.rules[cart]?.get(name);
    if (distance === undefined && !this.seesAll) return undefined;
    const place = this.named(this.carts[cart], name);
    place.weight = distance === undefined ? WEIGHT_OF_SHOW : WEIGHTS[Math.min(distance, WEIGHTS.length - 1)];
    return place;
  }

  private readDeck(score: number | undefined): void {
    const { router, carts } = this.session.deck;
    const { cart, def, pointerX, pointerY } = router.top;
    const put = (name: string, value: number): void => this.put(this.named(this.deck, name), value);
    let goals = 0;
    for (const { missions } of carts)
      for (const state of missions.progress.states) goals = mix(goals, this.hash(state));
    put("surface", category(mix(this.hash(def.name), carts.indexOf(cart))));
    put("goals", category(goals));
    put("credits", this.session.deckState.credits);
    put("score", score !== undefined && Number.isFinite(score) ? Math.fround(score) : ABSENT);
    const rules = this.rules.at(carts.indexOf(cart));
    if (!(rules?.has("pointer-x") || rules?.has("pointer-y"))) return;
    const cursor = this.named(this.carts[0], "(cursor)");
    this.put(this.item(cursor, 0, false), pointerX);
    this.put(this.item(cursor, 1, false), pointerY);
  }

  private hash(name: string): number {
    let hash = this.hashes.get(name);
    if (hash === undefined) {
      hash = hashText(name);
      if (this.hashes.size < MOST_PLACES && name.length < 64) this.hashes.set(name, hash);
    }
    return hash;
  }

  private grow(parent: Place, key: number, position: number, depth: number): Place {
    this.places++;
    const place = new Place(mix(parent.id, key), parent, position, depth, this.readings === 0 ? undefined : ABSENT);
    place.isListed = parent.isListed;
    return place;
  }

  private named(parent: Place, name: string | number): Place {
    parent.named ??= new Map();
    let place = parent.named.get(name);
    if (!place) {
      const key = typeof name === "string" ? this.hash(name) : bitsOf(name);
      place = this.grow(parent, key, parent.named.size, parent.depth + 1);
      parent.named.set(name, place);
    }
    return place;
  }

  private item(parent: Place, position: number, isListed = position >= 0): Place {
    const at = position - Whole.Contents;
    parent.items[at] ??= this.grow(parent, position, position, parent.depth + (isListed ? 1 : 0));
    parent.items[at].isListed ||= isListed;
    return parent.items[at];
  }

  private put(place: Place, value: number): void {
    if (place.index < 0) {
      place.first ??= value;
      const { id, global, parent, position, depth, first, isListed } = place;
      if (value === first || this.variables.length === MOST_VARIABLES) return;
      if (global.variables >= MOST_VARIABLES_A_GLOBAL && depth > 1) return;
      global.variables++;
      const group = mix(global.id, Math.min(0, position));
      place.index =
        this.variables.push({
          id,
          group,
          home: parent?.id ?? 0,
          position,
          depth,
          isListed,
          weight: global.weight,
          first,
        }) - 1;
    }
    this.values[place.index] = value;
  }

  private hashOfAtom(value: Value): number {
    if (typeof value === "number") return bitsOf(value);
    if (typeof value === "string") return this.hash(value) + 1;
    if (value instanceof Sym) return this.hash(value.name);
    if (value instanceof Closure) return mix(4, value.proto.source.span?.start ?? 0);
    return value === null ? 1 : 2;
  }

  /** Reads a value into a place, and gives a hash of it. */
  private visit(place: Place | undefined, value: Value): number {
    this.looked++;
    if (!place || --this.valuesLeft < 0) return this.hashOfAtom(value);
    if (typeof value === "number") {
      this.put(place, Number.isFinite(value) ? value : category(bitsOf(value)));
      return bitsOf(value);
    }
    const hash = this.hashOfAtom(value);
    this.put(place, hash === 1 || hash === 2 ? ABSENT : category(hash));
    if (value === null) {
      // An empty list has a length, once this place has been seen to hold one.
      if (place.items[Whole.Size - Whole.Contents]) this.put(this.item(place, Whole.Size), 0);
      return hash;
    }
    if (typeof value === "string" || place.depth >= DEEPEST || this.places > MOST_PLACES) return hash;
    if (value instanceof Pair) return this.visitList(place, value);
    if (value instanceof Vector || value instanceof Matrix) return this.visitItems(place, value.items);
    if (value instanceof ByteBlob) return this.visitItems(place, value.bytes);
    if (value instanceof HashTable) return this.visitTable(place, value);
    if (value instanceof Closure && value.env) return this.visitItems(place, value.env.slots);
    if (value instanceof Handle) this.visitHandle(place, value);
    return hash;
  }

  private visitList(place: Place, list: Pair): number {
    if (typeof list.car === "number" && typeof list.cdr === "number")
      return mix(this.visit(this.item(place, 0, false), list.car), this.visit(this.item(place, 1, false), list.cdr));
    let [hash, length] = [5, 0];
    let rest: Value = list;
    for (; rest instanceof Pair && length < MOST_VALUES; rest = rest.cdr, length++) {
      const item: Value = rest.car;
      if (item instanceof Pair && item.car instanceof Sym && length < VECTOR_ITEMS) {
        hash = mix(hash, this.hash(item.car.name));
        hash = mix(hash, this.visit(this.named(place, item.car.name), item.cdr));
      } else {
        hash = mix(hash, this.visit(length < LIST_ITEMS ? this.item(place, length) : undefined, item));
      }
    }
    if (rest !== null) return mix(hash, this.visit(this.item(place, Math.min(length, LIST_ITEMS)), rest));
    this.put(this.item(place, Whole.Size), length);
    if (place.depth === 1) this.put(this.item(place, Whole.Contents), category(hash));
    return hash;
  }

  /** The size of a vector is how many of its items are neither nil nor 0. */
  private visitItems(place: Place, items: ArrayLike<Value>): number {
    let [hash, filled, sum] = [6, 0, 0];
    const count = Math.min(items.length, MOST_VALUES);
    for (let i = 0; i < count; i++) {
      const item = items[i];
      hash = mix(hash, this.visit(items.length <= VECTOR_ITEMS ? this.item(place, i) : undefined, item));
      if (item !== null && item !== 0) filled++;
      if (typeof item === "number") sum += item;
    }
    this.put(this.item(place, Whole.Size), filled);
    this.put(this.item(place, Whole.Sum), Number.isFinite(Math.fround(sum)) ? sum : ABSENT);
    if (place.depth === 1) this.put(this.item(place, Whole.Contents), category(hash));
    return hash;
  }

  private visitTable(place: Place, { entries }: HashTable): number {
    let [hash, count] = [7, 0];
    for (const [key, value] of entries) {
      if (count++ === VECTOR_ITEMS) break;
      const part = this.named(place, key instanceof Sym ? key.name : key);
      hash = (hash + mix(part.id, this.visit(part, value))) | 0;
    }
    this.put(this.item(place, Whole.Size), entries.size);
    if (place.depth === 1) this.put(this.item(place, Whole.Contents), category(hash));
    return hash;
  }

  /** Tweens and timers are left out: they are mostly for show, and would make every state seem new. */
  private visitHandle(place: Place, { kind, target }: Handle): void {
    if (target instanceof World) {
      const bodies = target.bodies();
      const sum = bodies.reduce((area, { radius }) => area + radius * radius, 0);
      this.put(this.item(place, Whole.Size), bodies.length);
      this.put(this.item(place, Whole.Sum), Math.fround(sum));
    } else if (kind === "body") {
      this.put(this.item(place, 0, false), Math.fround((target as Body).x));
      this.put(this.item(place, 1, false), Math.fround((target as Body).y));
    }
  }
}

/** The id of the variable that holds a guide's score. */
export const SCORE_ID = mix(0, hashText("score"));
