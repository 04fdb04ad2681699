import { changedEntries, changedItems, epoch, type Slotted, type Traced, type Walk } from "@amberdeck/runtime/snapshot";
import type { ByteString } from "@amberdeck/runtime/text";
import type { PairOrigin, Span } from "./span.ts";

/** nil is `null`, and a number is already a float32. */
export type Value =
  null | number | ByteString | Sym | Pair | Procedure | Vector | Matrix | ByteBlob | HashTable | Handle;

/** The fixed formula for live data, in model bytes. A string adds its length wherever it is held. */
export const PAIR_BYTES = 16;
export const OBJECT_BYTES = 16;
export const CONTAINER_BYTES = 64;
export const SLOT_BYTES = 8;
export const SYMBOL_BYTES = 48;
export const ENTRY_BYTES = 32;

/** How the names that `gensym` makes begin. */
export const GENSYM = "%g";

export class Sym implements Traced, Slotted<Value | undefined, 0, Value | undefined> {
  /** A symbol counts as older than every snapshot, since going back and reading its name again gives the same one. */
  stamp = 0;
  /** The global of this name. */
  value: Value = null;
  bound = false;
  /** One of the language's own names, whose global never changes. */
  protected = false;

  constructor(readonly name: ByteString) {}

  /** The global's value, or `undefined` if it is unbound. */
  get binding(): Value | undefined {
    return this.bound ? this.value : undefined;
  }

  trace(walk: Walk): number {
    if (this.protected) return 0;
    walk.visit(this.value);
    return SYMBOL_BYTES + this.name.length;
  }

  save(): Value | undefined {
    return this.binding;
  }

  restore(binding: Value | undefined): void {
    this.value = binding ?? null;
    this.bound = binding !== undefined;
  }

  changesSince(binding: Value | undefined): Map<0, Value | undefined> {
    return new Map(Object.is(binding, this.binding) ? [] : [[0, this.binding]]);
  }

  put(_slot: 0, binding: Value | undefined): void {
    this.restore(binding);
  }
}

/** The slots of a pair. */
export const CAR = 0;
export const CDR = 1;

export class Pair implements Traced, Slotted<Value[], number, Value> {
  // Declared, not defined: a class field would be written twice in every cons.
  declare car: Value;
  declare cdr: Value;
  declare stamp: number;
  /** Set on the pairs of source files. */
  declare origin: PairOrigin | undefined;

  constructor(car: Value, cdr: Value) {
    this.car = car;
    this.cdr = cdr;
    this.stamp = epoch.now;
    this.origin = undefined;
  }

  trace(walk: Walk): number {
    walk.visit(this.cdr);
    walk.visit(this.car);
    return PAIR_BYTES;
  }

  save(): Value[] {
    return [this.car, this.cdr];
  }

  restore(halves: Value[]): void {
    this.car = halves[CAR];
    this.cdr = halves[CDR];
  }

  changesSince(halves: Value[]): Map<number, Value> {
    return changedItems(halves, this.save());
  }

  put(slot: number, value: Value): void {
    if (slot === CAR) this.car = value;
    else this.cdr = value;
  }
}

export type ProcedureType = "fn" | "macro" | "prim" | "cfunc";

/** Whatever may stand at the head of a call: a function, a macro, a built-in or a kernel form. */
export abstract class Procedure {
  abstract readonly type: ProcedureType;
  /** As text, for traces and messages. */
  abstract readonly name: string;
}

/** Arrays of values are all made here, so that the engine sees one kind of array and never unboxes their numbers. */
export function makeSlots(length: number, fill: Value): Value[] {
  const slots = new Array<Value>(length).fill(null);
  return fill === null ? slots : slots.fill(fill);
}

abstract class Slots implements Traced, Slotted<Value[], number, Value> {
  stamp = epoch.now;

  constructor(readonly items: Value[]) {}

  trace(walk: Walk): number {
    for (const item of this.items) walk.visit(item);
    return CONTAINER_BYTES + this.items.length * SLOT_BYTES;
  }

  save(): Value[] {
    return this.items.slice();
  }

  restore(items: Value[]): void {
    for (let i = 0; i < items.length; i++) this.items[i] = items[i];
  }

  changesSince(items: Value[]): Map<number, Value> {
    return changedItems(items, this.items);
  }

  put(index: number, value: Value): void {
    this.items[index] = value;
  }
}

export class Vector extends Slots {}

/** Its items go row by row. */
export class Matrix extends Slots {
  constructor(
    readonly rows: number,
    readonly cols: number,
    items: Value[],
  ) {
    super(items);
  }
}

export class ByteBlob implements Traced, Slotted<Uint8Array, number, number> {
  stamp = epoch.now;

  constructor(readonly bytes: Uint8Array) {}

  trace(): number {
    return CONTAINER_BYTES + this.bytes.length;
  }

  save(): Uint8Array {
    return this.bytes.slice();
  }

  restore(bytes: Uint8Array): void {
    this.bytes.set(bytes);
  }

  changesSince(bytes: Uint8Array): Map<number, number> {
    return changedItems(bytes, this.bytes);
  }

  put(index: number, byte: number): void {
    this.bytes[index] = byte;
  }
}

export type HashKey = number | ByteString | Sym;

/** A cart's own tables have only hashable keys. The machine's records may have any. */
export class HashTable<Key extends Value = HashKey>
  implements Traced, Slotted<Map<Key, Value>, Key, Value | undefined>
{
  stamp = epoch.now;
  entries = new Map<Key, Value>();

  trace(walk: Walk): number {
    for (const [key, value] of this.entries) {
      walk.visit(key);
      walk.visit(value);
    }
    return CONTAINER_BYTES + this.entries.size * ENTRY_BYTES;
  }

  save(): Map<Key, Value> {
    return new Map(this.entries);
  }

  restore(entries: Map<Key, Value>): void {
    this.entries = entries;
  }

  changesSince(entries: Map<Key, Value>): Map<Key, Value | undefined> {
    return changedEntries(entries, this.entries);
  }

  /** With `undefined`, it removes the key. */
  put(key: Key, value: Value | undefined): void {
    if (value === undefined) this.entries.delete(key);
    else this.entries.set(key, value);
  }
}

/** One of the deck's objects, as a cart holds it. */
export class Handle<Target = unknown> implements Traced {
  stamp = epoch.now;

  constructor(
    readonly kind: string,
    readonly target: Target,
  ) {}

  trace(walk: Walk): number {
    walk.visit(this.target);
    return OBJECT_BYTES;
  }
}

/** Whether it is a pair or a container: a value that a cart can write into. */
export function isMutableValue(object: object): boolean {
  return object instanceof Pair || object instanceof Slots || object instanceof ByteBlob || object instanceof HashTable;
}

/** `a === b`, type by type: where one comparison meets values of many types, the engine calls out to make it. */
export function identical(a: Value, b: Value): boolean {
  if (typeof a === "number") return typeof b === "number" && a === b;
  if (typeof a === "object") return typeof b === "object" && a === b;
  return a === b;
}

export type TypeName = "nil" | "number" | "string" | "symbol" | "pair" | ProcedureType | "ptr";

/** What `type-of` gives, without the colon. */
export function typeOf(value: Value): TypeName {
  if (value === null) return "nil";
  if (typeof value === "number") return "number";
  if (typeof value === "string") return "string";
  if (value instanceof Pair) return "pair";
  if (value instanceof Sym) return "symbol";
  return value instanceof Procedure ? value.type : "ptr";
}

/** The kernel's own word for a type, in messages and in print. */
export function kernelTypeOf(value: Value): string {
  const type = typeOf(value);
  return type === "fn" ? "func" : type;
}

/** The name at the head of a list, if a symbol stands there. */
export function headName(form: Value): ByteString | undefined {
  return form instanceof Pair && form.car instanceof Sym ? form.car.name : undefined;
}

/** Where a list stands in the source, if the reader made it. */
export function spanOf(form: Value): Span | undefined {
  return form instanceof Pair ? form.origin?.list : undefined;
}

/** Where a pair's car stands in the source, atom or list. */
export function spanOfCar(pair: Pair): Span | undefined {
  return spanOf(pair.car) ?? pair.origin?.car;
}

/** A list of the items, not charged to any budget: see `Machine.list`. */
export function listOf(items: readonly Value[], tail: Value = null): Value {
  let list = tail;
  for (let i = items.length - 1; i >= 0; i--) list = new Pair(items[i], list);
  return list;
}
