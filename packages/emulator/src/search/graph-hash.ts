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
import { World } from "@amberdeck/runtime/kit";
import { TileMap } from "@amberdeck/runtime/maps";
import { bitsOf, hashText, mix } from "./hashing.ts";

/** Sets each kind of thing apart from the others. */
enum Tag {
  Nil = 1,
  Number,
  Text,
  Symbol,
  Again,
  Pair,
  Items,
  Vector,
  Matrix,
  Blob,
  Table,
  Builtin,
  Function,
  Handle,
}

/** Fields that only serve snapshots or hold a cache. Every other field of the firmware's objects counts. */
const BOOKKEEPING = new Set(["stamp", "handle", "stamps", "litParts"]);
/** The kinds of handle that are known to keep no time by the deck's clock, so that their fields tell all. */
const TIMELESS = new Set(["tween", "world", "body", "map"]);

type Code = Closure["proto"]["source"];

/** Only caches, of things that never change. */
const constantKeys = new WeakMap<object, number>();
const codeParts = new WeakMap<Code, unknown[]>();

/** The key of a value that never changes, such as a sprite. It is worked out once. */
export function constantKey(constant: object, partsOf: () => unknown = () => constant): number {
  let key = constantKeys.get(constant);
  if (key === undefined) {
    const hash = new GraphHash(0);
    hash.add(partsOf());
    key = hash.key;
    constantKeys.set(constant, key);
  }
  return key;
}

function quotesList({ car, cdr }: Pair): boolean {
  return car instanceof Sym && car.name === "quote" && cdr instanceof Pair && cdr.car instanceof Pair;
}

/** A key of a function's code, and then each list that it quotes and each object in it, which a cart can write into. */
function partsOfCode(code: Code): unknown[] {
  const known = codeParts.get(code);
  if (known) return known;
  const [text, objects]: unknown[][] = [[code.name, code.span?.start], []];
  const seen = new Set<Pair>();
  for (const forms: unknown[] = [code.params, ...code.body]; forms.length > 0; ) {
    const form = forms.pop();
    if (typeof form !== "object" || form === null || form instanceof Sym) {
      text.push(form);
    } else if (form instanceof Pair && !quotesList(form) && !seen.has(form)) {
      seen.add(form);
      text.push(true, Tag.Pair);
      forms.push(form.cdr, form.car);
    } else {
      text.push(true, Tag.Items);
      objects.push(form);
    }
  }
  const parts = [constantKey(text), ...objects];
  codeParts.set(code, parts);
  return parts;
}

function fieldsOf(object: object): unknown[] {
  const fields: unknown[] = [];
  for (const name in object) {
    // A world's count of its steps only tells one step from the next.
    if (!BOOKKEEPING.has(name) && !(name === "tick" && object instanceof World))
      fields.push(object[name as keyof object]);
  }
  return fields;
}

/** Hashes a graph of values, with its sharing and its circles, and without recursion. */
export class GraphHash {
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

  private items(tag: Tag, items: Iterable<unknown>): void {
    const before = this.waiting.length;
    for (const item of items) this.waiting.push(item);
    this.word(tag);
    this.word(this.waiting.length - before);
  }

  private take(value: unknown): void {
    if (typeof value === "number") {
      this.word(Tag.Number);
      this.word(bitsOf(value));
      // The firmware's own numbers have more bits than a cart's.
      const rest = value - Math.fround(value);
      if (rest) {
        this.word(bitsOf(rest));
        this.word(bitsOf(rest - Math.fround(rest)));
      }
    } else if (typeof value === "string") {
      // A game may have as many strings as states, and one word is too little to tell those apart.
      this.word(Tag.Text);
      this.word(value.length);
      for (let i = 0; i < value.length; i++) this.word(value.charCodeAt(i));
    } else if (value instanceof Sym) {
      this.word(Tag.Symbol);
      this.word(hashText(value.name));
    } else if (typeof value !== "object" || value === null) {
      this.word(value === true ? -Tag.Nil : Tag.Nil);
    } else if (value instanceof Procedure && Object.isFrozen(value)) {
      this.word(Tag.Builtin);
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

  /** What it does not know is taken field by field, so a new kind of value or a new field is in the key at once. */
  private open(value: object): void {
    if (value instanceof Pair) {
      this.word(Tag.Pair);
      this.waiting.push(value.cdr, value.car);
    } else if (value instanceof Closure) {
      this.items(Tag.Function, partsOfCode(value.proto.source));
      for (let { env } = value; env; env = env.parent) this.waiting.push(env.slots);
    } else if (value instanceof Vector) {
      this.items(Tag.Vector, value.items);
    } else if (value instanceof Matrix) {
      this.items(Tag.Matrix, value.items);
      this.word(value.rows);
      this.word(value.cols);
    } else if (value instanceof ByteBlob) {
      this.items(Tag.Blob, value.bytes);
    } else if (value instanceof HashTable) {
      this.items(Tag.Table, value.entries);
    } else if (value instanceof Handle) {
      this.items(Tag.Handle, [value.kind, ...this.partsOf(value)]);
    } else if (value instanceof TileMap) {
      const edits = [...value.edits].flatMap(([cell, tile]) => [cell, tile && constantKey(tile)]);
      this.items(Tag.Items, [constantKey(value.grid), ...edits]);
    } else {
      this.items(Tag.Items, Symbol.iterator in value ? (value as Iterable<unknown>) : fieldsOf(value));
    }
  }

  private partsOf({ kind, target }: Handle): unknown[] {
    if (kind === "sprite") return [constantKey(target as object)];
    if (kind === "timer") return (target as Timer).over ? [] : [this.jobNumber(target as Timer)];
    return TIMELESS.has(kind) ? [target] : [target, this.clock];
  }

  /** Numbers a timer or a task, so that a handle says which of those that wait it holds. */
  jobNumber(job: object): number {
    if (!this.serials.has(job)) this.serials.set(job, this.serials.size);
    return this.serials.get(job) as number;
  }
}
