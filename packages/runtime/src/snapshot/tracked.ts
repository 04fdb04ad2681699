/** A counter that only goes up. It orders snapshots and the births of objects, and no result depends on its value. */
export const epoch = { now: 1 };

/** An object that snapshots and walks treat as a thing of its own, and not as a part of whatever holds it. */
export interface Stamped {
  /** `epoch.now` when it was made or last written. A walk makes it negative for as long as the walk lasts. */
  stamp: number;
}

/** An object that can go back in time. Whoever changes one must call `History.touch` first. */
export interface Tracked<Copy = unknown> extends Stamped {
  /** A copy of all that can change in it. */
  save(): Copy;
  /** Takes back what `save` gave. The copy is not used again, so it may be kept. */
  restore(copy: Copy): void;
}

/** A tracked object whose parts can be told apart, such as a vector's items. */
export interface Slotted<Copy = unknown, Slot = unknown, Content = unknown> extends Tracked<Copy> {
  /** What each slot holds now, for the slots that differ from the copy. */
  changesSince(copy: Copy): Map<Slot, Content>;
  put(slot: Slot, content: Content): void;
}

/** Marks an object as met by making its stamp negative, or takes that mark away again. */
export function turnStamp(object: Stamped): void {
  object.stamp = -1 - object.stamp;
}

export function isStamped(value: object): value is Stamped {
  return typeof (value as Partial<Stamped>).stamp === "number";
}

/** An object that is in no snapshot and counts as no live data, although state may refer to it. */
export class Untracked implements Stamped {
  stamp = 0;

  trace(): number {
    return 0;
  }
}

/** The entries in which one map differs from another. An entry that is gone is `undefined`. */
export function changedEntries<Key, Item>(
  before: ReadonlyMap<Key, Item>,
  after: ReadonlyMap<Key, Item>,
): Map<Key, Item | undefined> {
  const changes = new Map<Key, Item | undefined>();
  for (const key of before.keys()) if (!after.has(key)) changes.set(key, undefined);
  for (const [key, item] of after) if (!Object.is(before.get(key), item)) changes.set(key, item);
  return changes;
}

/** The items in which one array differs from another of the same length, by index. */
export function changedItems<Item>(before: ArrayLike<Item>, after: ArrayLike<Item>): Map<number, Item> {
  const changes = new Map<number, Item>();
  for (let i = 0; i < before.length; i++) if (!Object.is(before[i], after[i])) changes.set(i, after[i]);
  return changes;
}
