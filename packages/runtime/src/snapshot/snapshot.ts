import { type Traced, walkFrom } from "./walk.ts";

type Fields = Record<string, unknown>;

type Copy =
  | { kind: "array"; target: unknown[]; items: unknown[] }
  | { kind: "bytes"; target: Uint8Array; bytes: Uint8Array }
  | { kind: "map"; target: Map<unknown, unknown>; entries: [unknown, unknown][] }
  | { kind: "set"; target: Set<unknown>; items: unknown[] }
  | { kind: "fields"; target: Fields; fields: Fields };

function copyOf(target: object): Copy {
  if (Array.isArray(target)) return { kind: "array", target, items: target.slice() };
  if (target instanceof Map) return { kind: "map", target, entries: [...target] };
  if (target instanceof Set) return { kind: "set", target, items: [...target] };
  if (ArrayBuffer.isView(target)) {
    const view = new Uint8Array(target.buffer, target.byteOffset, target.byteLength);
    return { kind: "bytes", target: view, bytes: view.slice() };
  }
  return { kind: "fields", target: target as Fields, fields: { ...target } };
}

function writeBack(copy: Copy): void {
  switch (copy.kind) {
    case "array":
      copy.target.length = copy.items.length;
      for (let i = 0; i < copy.items.length; i++) copy.target[i] = copy.items[i];
      return;
    case "bytes":
      copy.target.set(copy.bytes);
      return;
    case "map":
      copy.target.clear();
      for (const [key, value] of copy.entries) copy.target.set(key, value);
      return;
    case "set":
      copy.target.clear();
      for (const item of copy.items) copy.target.add(item);
      return;
    case "fields":
      Object.assign(copy.target, copy.fields);
  }
}

const HOST_SLOT_BYTES = 8;
const HOST_COPY_BYTES = 160;

function hostBytes(field: unknown): number {
  if (ArrayBuffer.isView(field)) return field.byteLength;
  return Array.isArray(field) ? field.length * HOST_SLOT_BYTES : HOST_SLOT_BYTES;
}

/**
 * The fields of every mutable object under a root. Restoring writes them back in place, so whoever holds one of those
 * objects holds it still. An object must have all its fields from the start: one added later is not taken away.
 */
export class Snapshot {
  /** The live data that it covers, in model bytes. */
  readonly liveBytes: number;
  private readonly traced: Traced[] = [];
  private readonly fields: unknown[] = [];
  private readonly copies: Copy[] = [];

  constructor(root: object) {
    this.liveBytes = walkFrom(root, {
      traced: (object) => {
        const before = this.fields.length;
        object.save(this.fields);
        if (this.fields.length > before) this.traced.push(object);
      },
      reflected: (object) => this.copies.push(copyOf(object)),
    });
  }

  /** About how much of the host's memory the copy takes, apart from the objects that it keeps alive. */
  hostBytes(): number {
    let total = this.traced.length * HOST_SLOT_BYTES;
    for (const field of this.fields) total += hostBytes(field);
    for (const copy of this.copies) {
      total += HOST_COPY_BYTES;
      if (copy.kind === "bytes") total += copy.bytes.byteLength;
      else if (copy.kind === "map") total += copy.entries.length * HOST_SLOT_BYTES * 8;
      else if (copy.kind !== "fields") total += hostBytes(copy.items);
    }
    return total;
  }

  restore(): void {
    let at = 0;
    for (const object of this.traced) at = object.restore(this.fields, at);
    for (const copy of this.copies) writeBack(copy);
  }
}
