export const BEARING_OF_UNTESTED = 0.2;

/** What is read of a container as a whole. These keys lie below those of its items. */
export enum Whole {
  Size = -1,
  Sum = -2,
  Contents = -3,
}

/** Where a value is held in the carts' data. The niches that have been read form a tree. */
export class Niche {
  /** As a variable, or -1 while it has never changed. */
  index = -1;
  /** Of a global: the variables that lie in it, and their weight. */
  readonly variables: number[] = [];
  weight = 1;
  /** Of a global: how often its cart tests each name. */
  tests: ReadonlyMap<string, number> | undefined = undefined;
  bearing: number;
  isListed = false;
  /** Of a field of a list's item: where that field is summed over the list, as the health of all foes would be. */
  total: Niche | undefined = undefined;
  readonly global: Niche;
  readonly items: Niche[] = [];
  named: Map<string | number, Niche> | undefined = undefined;
  /** Of a list: the `total` of each field, by its key. */
  totals: Map<number, Niche> | undefined = undefined;
  /** Of a total, while its list is being read. */
  sum = 0;

  constructor(
    readonly id: number,
    readonly parent: Niche | undefined,
    readonly position: number,
    /** 0 for what the deck knows, 1 for a global, its size or a half of a vec, and more for what lies within one. */
    readonly depth: number,
    public first: number | undefined,
  ) {
    this.global = parent?.parent ? parent.global : this;
    this.bearing = position === Whole.Contents ? BEARING_OF_UNTESTED : (parent?.bearing ?? 1);
  }
}
