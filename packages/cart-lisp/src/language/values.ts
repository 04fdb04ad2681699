import type { Traced, Walk } from "@amberdeck/runtime/snapshot";
import type { Origin, Span } from "./span.ts";

/** nil is `null`, a number is already a float32, and a string has one char for each byte. */
export type Value = null | number | string | Sym | Pair | Procedure | Vector | Matrix | ByteBlob | HashTable | Handle;

/** The fixed formula for live data, in model bytes. A string adds its length wherever it is held. */
export const PAIR_BYTES = 16;
export const OBJECT_BYTES = 16;
export const CONTAINER_BYTES = 64;
export const SLOT_BYTES = 8;
export const SYMBOL_BYTES = 48;
export const ENTRY_BYTES = 32;

export class Sym implements Traced {
  mark = 0;
  /** The global of this name. */
  value: Value = null;
  bound = false;
  /** One of the language's own names, whose global never changes. */
  protected = false;

  constructor(readonly name: string) {}

  trace(walk: Walk): number {
    if (this.protected) return 0;
    walk.visit(this.value);
    return SYMBOL_BYTES + this.name.length;
  }

  save(fields: unknown[]): void {
    if (!this.protected) fields.push(this.bound ? this.value : undefined);
  }

  restore(fields: readonly unknown[], at: number): number {
    const value = fields[at] as Value | undefined;
    if (!Object.is(this.value, value ?? null)) this.value = value ?? null;
    this.bound = value !== undefined;
    return at + 1;
  }
}

export class Pair implements Traced {
  // Declared, not defined: a class field would be written twice in every cons.
  declare car: Value;
  declare cdr: Value;
  declare mark: number;
  /** Set on the pairs of source files. Only the machine may change such a pair, since it keeps their history. */
  declare origin: Origin | undefined;

  constructor(car: Value, cdr: Value) {
    this.car = car;
    this.cdr = cdr;
    this.mark = 0;
    this.origin = undefined;
  }

  trace(walk: Walk): number {
    walk.visit(this.cdr);
    walk.visit(this.car);
    return PAIR_BYTES;
  }

  save(fields: unknown[]): void {
    if (this.origin === undefined) fields.push(this.car, this.cdr);
  }

  restore(fields: readonly unknown[], at: number): number {
    // Few pairs change, and a store costs the engine's write barrier where a comparison costs next to nothing.
    if (!Object.is(this.car, fields[at])) this.car = fields[at] as Value;
    if (!Object.is(this.cdr, fields[at + 1])) this.cdr = fields[at + 1] as Value;
    return at + 2;
  }
}

export type ProcedureType = "fn" | "macro" | "prim" | "cfunc";

/** Whatever may stand at the head of a call: a function, a macro, a built-in or a kernel form. */
export abstract class Procedure {
  abstract readonly type: ProcedureType;
  abstract readonly name: string;
}

/** Arrays of values are all made here, so that the engine sees one kind of array and never unboxes their numbers. */
export function makeSlots(length: number, fill: Value): Value[] {
  const slots = new Array<Value>(length).fill(null);
  return fill === null ? slots : slots.fill(fill);
}

abstract class Slots implements Traced {
  mark = 0;

  constructor(readonly items: Value[]) {}

  trace(walk: Walk): number {
    for (const item of this.items) walk.visit(item);
    return CONTAINER_BYTES + this.items.length * SLOT_BYTES;
  }

  save(fields: unknown[]): void {
    fields.push(this.items.slice());
  }

  restore(fields: readonly unknown[], at: number): number {
    const saved = fields[at] as Value[];
    for (let i = 0; i < saved.length; i++) this.items[i] = saved[i];
    return at + 1;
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

export class ByteBlob implements Traced {
  mark = 0;

  constructor(readonly bytes: Uint8Array) {}

  trace(): number {
    return CONTAINER_BYTES + this.bytes.length;
  }

  save(fields: unknown[]): void {
    fields.push(this.bytes.slice());
  }

  restore(fields: readonly unknown[], at: number): number {
    this.bytes.set(fields[at] as Uint8Array);
    return at + 1;
  }
}

export type HashKey = number | string | Sym;

export class HashTable implements Traced {
  mark = 0;
  readonly entries = new Map<HashKey, Value>();

  trace(walk: Walk): number {
    for (const [key, value] of this.entries) {
      walk.visit(key);
      walk.visit(value);
    }
    return CONTAINER_BYTES + this.entries.size * ENTRY_BYTES;
  }

  save(fields: unknown[]): void {
    fields.push([...this.entries.keys()], [...this.entries.values()]);
  }

  restore(fields: readonly unknown[], at: number): number {
    const keys = fields[at] as HashKey[];
    const values = fields[at + 1] as Value[];
    this.entries.clear();
    for (let i = 0; i < keys.length; i++) this.entries.set(keys[i], values[i]);
    return at + 2;
  }
}

/** One of the deck's objects, as a cart holds it. */
export class Handle<Target = unknown> implements Traced {
  mark = 0;

  constructor(
    readonly kind: string,
    readonly target: Target,
  ) {}

  trace(walk: Walk): number {
    walk.visit(this.target);
    return OBJECT_BYTES;
  }

  save(): void {}

  restore(_fields: readonly unknown[], at: number): number {
    return at;
  }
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
