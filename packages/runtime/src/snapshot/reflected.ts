import { epoch, isStamped, type Tracked } from "./tracked.ts";

type Fields = Record<string, unknown>;

type Part =
  | { readonly kind: "array"; readonly target: unknown[]; readonly items: unknown[] }
  | { readonly kind: "bytes"; readonly target: Uint8Array; readonly items: Uint8Array }
  | {
      readonly kind: "map";
      readonly target: Map<unknown, unknown>;
      readonly keys: unknown[];
      readonly items: unknown[];
    }
  | { readonly kind: "set"; readonly target: Set<unknown>; readonly items: unknown[] }
  | { readonly kind: "fields"; readonly target: Fields; readonly items: unknown[] };

function partOf(target: object): Part {
  if (Array.isArray(target)) return { kind: "array", target, items: target.slice() };
  if (target instanceof Map) return { kind: "map", target, keys: [...target.keys()], items: [...target.values()] };
  if (target instanceof Set) return { kind: "set", target, items: [...target] };
  if (ArrayBuffer.isView(target)) {
    const view = new Uint8Array(target.buffer, target.byteOffset, target.byteLength);
    return { kind: "bytes", target: view, items: view.slice() };
  }
  return { kind: "fields", target: target as Fields, items: Object.values(target) };
}

function writeFields(target: Fields, items: readonly unknown[]): void {
  // Few fields change, and reading them all at once is much faster than storing each by its name.
  const present = Object.values(target);
  let names: string[] | undefined;
  for (let i = 0; i < items.length; i++) {
    if (Object.is(present[i], items[i])) continue;
    names ??= Object.keys(target);
    target[names[i]] = items[i];
  }
}

function writeBack(part: Part): void {
  switch (part.kind) {
    case "array":
      if (part.target.length !== part.items.length) part.target.length = part.items.length;
      for (let i = 0; i < part.items.length; i++) part.target[i] = part.items[i];
      return;
    case "bytes":
      part.target.set(part.items);
      return;
    case "map":
      if (part.target.size > 0) part.target.clear();
      for (let i = 0; i < part.keys.length; i++) part.target.set(part.keys[i], part.items[i]);
      return;
    case "set":
      if (part.target.size > 0) part.target.clear();
      for (const item of part.items) part.target.add(item);
      return;
    case "fields":
      writeFields(part.target, part.items);
  }
}

/** The fields of an object, and of each plain object, array, Map and Set that belongs to it. */
export class FieldsCopy {
  readonly parts: Part[] = [];

  constructor(owner: object) {
    // A Set's iteration takes in what is added meanwhile.
    const owned = new Set([owner]);
    for (const object of owned) {
      const part = partOf(object);
      this.parts.push(part);
      if (part.kind === "bytes") continue;
      for (const item of part.items) {
        if (typeof item === "object" && item !== null && !isStamped(item) && !Object.isFrozen(item)) owned.add(item);
      }
    }
  }

  restore(): void {
    for (const part of this.parts) writeBack(part);
  }
}

/**
 * A tracked object that needs no code to be saved: a new field is in every snapshot at once. All that it holds belongs
 * to it and is saved with it, except frozen objects, which are constants, and stamped ones, which look after themselves.
 *
 * Each object must have all its fields from the start. One that can outlive its place here, as a timer does in the hands
 * of a cart, or that two tracked objects hold, must be tracked on its own.
 */
export abstract class Reflected implements Tracked<FieldsCopy> {
  stamp = epoch.now;

  save(): FieldsCopy {
    return new FieldsCopy(this);
  }

  restore(copy: FieldsCopy): void {
    copy.restore();
  }
}
