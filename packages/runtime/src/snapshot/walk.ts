/**
 * An object that walks, saves and restores itself. Objects that come in their thousands (pairs, closures) or that pack
 * well (the framebuffer) are written this way. Any other object, array, Map, Set or typed array is handled by
 * reflection, so state needs no code to be in a snapshot: it only has to be reachable from the root.
 *
 * A frozen object is a constant. It is neither saved nor looked into, and counts its `modelBytes`, if it has any.
 */
export interface Traced {
  /** The last walk that reached it. Starts at 0. */
  mark: number;
  /** Hands each value that it holds to `walk.visit`, and gives its own size in model bytes. */
  trace(walk: Walk): number;
  /** Appends its mutable fields. Arrays and typed arrays among them must be copies. */
  save(fields: unknown[]): void;
  /** Takes back what `save` appended at `at`, which must stay usable, and gives the index after it. */
  restore(fields: readonly unknown[], at: number): number;
}

export interface Walk {
  visit(value: unknown): void;
}

export interface Visitor {
  traced(object: Traced): void;
  reflected(object: object): void;
}

const OBJECT_BYTES = 16;
const SLOT_BYTES = 8;

let lastMark = 0;

class GraphWalk implements Walk {
  bytes = 0;
  readonly traced: Traced[] = [];
  readonly reflected: object[] = [];
  private readonly mark = ++lastMark;
  private readonly seen = new Set<object>();

  visit(value: unknown): void {
    if (typeof value === "string") this.bytes += value.length;
    if (typeof value !== "object" || value === null) return;
    const { mark } = value as Partial<Traced>;
    if (typeof mark === "number") {
      if (mark === this.mark) return;
      (value as Traced).mark = this.mark;
      this.traced.push(value as Traced);
    } else if (!this.seen.has(value)) {
      this.seen.add(value);
      if (Object.isFrozen(value)) this.bytes += (value as { modelBytes?: number }).modelBytes ?? 0;
      else this.reflected.push(value);
    }
  }

  reflect(object: object): number {
    if (ArrayBuffer.isView(object)) return OBJECT_BYTES + object.byteLength;
    let slots = 0;
    if (object instanceof Map) {
      for (const key of object.keys()) this.visit(key);
      slots += object.size;
    }
    const iterable = Array.isArray(object) || object instanceof Map || object instanceof Set;
    for (const value of iterable ? object.values() : Object.values(object)) {
      this.visit(value);
      slots++;
    }
    return OBJECT_BYTES + slots * SLOT_BYTES;
  }
}

/** Reaches every object under `root` once, without recursion. Gives their size in model bytes. */
export function walkFrom(root: object, visitor?: Visitor): number {
  const walk = new GraphWalk();
  walk.visit(root);
  for (;;) {
    const traced = walk.traced.pop();
    const reflected = traced ? undefined : walk.reflected.pop();
    let size: number;
    if (traced) {
      visitor?.traced(traced);
      size = traced.trace(walk);
    } else if (reflected) {
      visitor?.reflected(reflected);
      size = walk.reflect(reflected);
    } else {
      return walk.bytes;
    }
    walk.bytes += size;
  }
}

/** The live data under `root`, in model bytes: the same figure on every host. */
export function census(root: object): number {
  return walkFrom(root);
}
