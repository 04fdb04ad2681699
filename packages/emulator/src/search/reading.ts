/**
 * A state as a search sees it: a value for each variable, by its index. A value is a number of the cart's, or a
 * category that stands for anything else. A variable past the end has its `first` value.
 */
export type Reading = Float64Array;

/** A niche in the carts' data that has been seen to change, such as a global, a field of one, or a list's length. */
export interface Variable {
  /** A hash of the way to it, which is the same in every search of the cart. */
  readonly id: number;
  /** Shared by the parts of one global, so that a large one gets no more of a search's time than a small one. */
  readonly group: number;
  /** The id of the global or the container that it is in, and its position there. */
  readonly home: number;
  readonly position: number;
  /** It is an item of a list or a vector, or lies in one, and so may well stand for different things in turn. */
  readonly isListed: boolean;
  /** How much the game's rules seem to turn on it, from 0 to 1. */
  readonly weight: number;
  /** About 1 if the rules test it, more if they often do, and much less if they never seem to. */
  readonly bearing: number;
  /** Its value when the reader was made. */
  readonly first: number;
}

/** Categories lie above every number that a cart can hold. */
const CATEGORIES = 1e40;
const CATEGORY_STEP = 1e30;

export function category(hash: number): number {
  return CATEGORIES + (hash >>> 0) * CATEGORY_STEP;
}

export function isCategory(value: number): boolean {
  return value >= CATEGORIES;
}

/** The hash that a category was made from. */
export function hashOfCategory(value: number): number {
  return Math.round((value - CATEGORIES) / CATEGORY_STEP) | 0;
}

/** The value of a variable that is nil, holds a container, or is not there at present. */
export const ABSENT = category(0);

export function valueAt(reading: Reading, variables: readonly Variable[], index: number): number {
  return index < reading.length ? reading[index] : variables[index].first;
}

/** The indices of the variables that differ between two readings. */
export function changesBetween(before: Reading, after: Reading, variables: readonly Variable[]): number[] {
  const changed: number[] = [];
  const count = Math.max(before.length, after.length);
  for (let i = 0; i < count; i++) if (valueAt(before, variables, i) !== valueAt(after, variables, i)) changed.push(i);
  return changed;
}
