import { isStamped, type Stamped, turnStamp } from "./tracked.ts";

/**
 * An object that tells a walk what it holds. Objects that come in their thousands, such as pairs, are written this way,
 * and any other is looked into by reflection. A frozen object is a constant: it is not looked into, and counts its
 * `modelBytes`, if it has any.
 */
export interface Traced extends Stamped {
  /** Hands each value that it holds to `walk.visit`, and gives its own size in model bytes. */
  trace(walk: Walk): number;
}

export interface Walk {
  visit(value: unknown): void;
}

const OBJECT_BYTES = 16;
const SLOT_BYTES = 8;

class GraphWalk implements Walk {
  bytes = 0;
  /** Each of these has its stamp turned negative, which is how the walk knows it again. */
  readonly stamped: Stamped[] = [];
  readonly plain: object[] = [];
  private readonly seen = new Set<object>();

  constructor(private readonly enters: ((object: Stamped) => boolean) | undefined) {}

  visit(value: unknown): void {
    if (typeof value === "string") this.bytes += value.length;
    if (typeof value !== "object" || value === null) return;
    if (isStamped(value)) {
      if (value.stamp < 0 || this.enters?.(value) === false) return;
      turnStamp(value);
      this.stamped.push(value);
    } else if (!this.seen.has(value)) {
      this.seen.add(value);
      if (Object.isFrozen(value)) this.bytes += (value as { modelBytes?: number }).modelBytes ?? 0;
      else this.plain.push(value);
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

/**
 * Reaches every object under `root` once, without recursion, and gives their size in model bytes. `enters` is shown
 * each stamped object, and may keep the walk out of it.
 */
export function walkFrom(root: object, enters?: (object: Stamped) => boolean): number {
  const walk = new GraphWalk(enters);
  const { stamped, plain } = walk;
  walk.visit(root);
  for (let next = 0; next < stamped.length || plain.length > 0; ) {
    const object: Partial<Traced> = next < stamped.length ? stamped[next++] : (plain.pop() as object);
    const size = object.trace ? object.trace(walk) : walk.reflect(object);
    walk.bytes += size;
  }
  for (const object of stamped) turnStamp(object);
  return walk.bytes;
}

/** The live data under `root`, in model bytes: the same figure on every host. */
export function census(root: object): number {
  return walkFrom(root);
}
