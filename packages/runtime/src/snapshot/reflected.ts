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

function hasItems(items: ArrayLike<unknown>, present: ArrayLike<unknown>): boolean {
  if (items.length !== present.length) return false;
  for (let i = 0; i < items.length; i++) if (!Object.is(items[i], present[i])) return false;
  return true;
}

/** Whether the part's object still holds what the part does. */
function isCurrent(part: Part): boolean {
  switch (part.kind) {
    case "bytes":
      // Copying bytes is quicker than comparing them.
      return false;
    case "array":
      return hasItems(part.items, part.target);
    case "map":
      if (part.target.size === 0) return part.keys.length === 0;
      return hasItems(part.keys, [...part.target.keys()]) && hasItems(part.items, [...part.target.values()]);
    case "set":
      return part.target.size === 0 ? part.items.length === 0 : hasItems(part.items, [...part.target]);
    case "fields": {
      const { target, items } = part;
      let i = 0;
      for (const name in target) if (!Object.is(target[name], items[i++])) return false;
      return i === items.length;
    }
  }
}

function writeFields(target: Fields, items: readonly unknown[]): void {
  let i = 0;
  for (const name in target) {
    if (i < items.length && !Object.is(target[name], items[i])) target[name] = items[i];
    i++;
  }
}

function writeBack(part: Part): void {
  switch (part.kind) {
    case "array":
      if (isCurrent(part)) return;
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

function isOwned(item: unknown): item is object {
  return typeof item === "object" && item !== null && !isStamped(item) && !Object.isFrozen(item);
}

/** The part of an object, and of each plain object, array, Map and Set that belongs to it. */
function partsOf(owner: object): Part[] {
  const parts: Part[] = [];
  // A Set's iteration takes in what is added meanwhile.
  const owned = new Set([owner]);
  for (const object of owned) {
    const part = partOf(object);
    parts.push(part);
    if (part.kind !== "bytes") for (const item of part.items) if (isOwned(item)) owned.add(item);
  }
  return parts;
}

/** Whether the same objects belong to two parts. */
function ownAlike(one: Part, other: Part): boolean {
  for (let i = Math.max(one.items.length, other.items.length) - 1; i >= 0 && one.kind !== "bytes"; i--)
    if (one.items[i] !== other.items[i] && (isOwned(one.items[i]) || isOwned(other.items[i]))) return false;
  return true;
}

/** As `partsOf`, but it shares each earlier part that is still right. Few change in a tick, so that saves time and memory. */
function renewed(owner: object, earlier: readonly Part[]): Part[] {
  const parts = earlier.map((part) => (isCurrent(part) ? part : partOf(part.target)));
  if (parts.every((part, i) => part === earlier[i] || ownAlike(part, earlier[i]))) return parts;
  const known = new Map<object, Part>(parts.map((part) => [part.target, part]));
  return partsOf(owner).map((part) => known.get(part.target) ?? part);
}

/** The fields of an object, and of all that belongs to it. */
export class FieldsCopy {
  readonly parts: readonly Part[];

  constructor(owner: object, earlier?: FieldsCopy) {
    this.parts = earlier ? renewed(owner, earlier.parts) : partsOf(owner);
  }

  restore(): void {
    for (const part of this.parts) writeBack(part);
  }
}

/** Only a cache: the copy that each object is likeliest to have most in common with. */
const latestCopies = new WeakMap<Reflected, FieldsCopy>();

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
    const copy = new FieldsCopy(this, latestCopies.get(this));
    latestCopies.set(this, copy);
    return copy;
  }

  restore(copy: FieldsCopy): void {
    copy.restore();
    latestCopies.set(this, copy);
  }
}
