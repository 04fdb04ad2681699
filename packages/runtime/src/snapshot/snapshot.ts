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

/** Most maps hold definitions, which do not change, and looking one through is much faster than filling it anew. */
function holds(map: Map<unknown, unknown>, entries: readonly [unknown, unknown][]): boolean {
  if (map.size !== entries.length) return false;
  let i = 0;
  for (const [key, value] of map) {
    if (key !== entries[i][0] || !Object.is(value, entries[i][1])) return false;
    i++;
  }
  return true;
}

function writeBack(copy: Copy): void {
  switch (copy.kind) {
    case "array":
      if (copy.target.length !== copy.items.length) copy.target.length = copy.items.length;
      for (let i = 0; i < copy.items.length; i++) copy.target[i] = copy.items[i];
      return;
    case "bytes":
      copy.target.set(copy.bytes);
      return;
    case "map":
      if (holds(copy.target, copy.entries)) return;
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

/** The objects of one class, and what they saved. */
interface Group {
  readonly objects: Traced[];
  readonly fields: unknown[];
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
  /** By their `restore`: a loop that calls one method runs several times as fast as one that looks each up. */
  private readonly groups = new Map<Traced["restore"], Group>();
  private readonly copies: Copy[] = [];

  constructor(root: object) {
    this.liveBytes = walkFrom(root, {
      traced: (object) => {
        const { objects, fields } = this.groupOf(object);
        const before = fields.length;
        object.save(fields);
        if (fields.length > before) objects.push(object);
      },
      reflected: (object) => this.copies.push(copyOf(object)),
    });
  }

  /** About how much of the host's memory the copy takes, apart from the objects that it keeps alive. */
  hostBytes(): number {
    let total = 0;
    for (const { objects, fields } of this.groups.values()) {
      total += objects.length * HOST_SLOT_BYTES;
      for (const field of fields) total += hostBytes(field);
    }
    for (const copy of this.copies) {
      total += HOST_COPY_BYTES;
      if (copy.kind === "bytes") total += copy.bytes.byteLength;
      else if (copy.kind === "map") total += copy.entries.length * HOST_SLOT_BYTES * 8;
      else if (copy.kind !== "fields") total += hostBytes(copy.items);
    }
    return total;
  }

  restore(): void {
    for (const [restore, { objects, fields }] of this.groups) {
      for (let i = 0, at = 0; i < objects.length; i++) at = restore.call(objects[i], fields, at);
    }
    for (const copy of this.copies) writeBack(copy);
  }

  /** Call when it is no longer wanted. */
  release(): void {
    this.groups.clear();
  }

  private groupOf({ restore }: Traced): Group {
    let group = this.groups.get(restore);
    if (group === undefined) {
      group = { objects: [], fields: [] };
      this.groups.set(restore, group);
    }
    return group;
  }
}
