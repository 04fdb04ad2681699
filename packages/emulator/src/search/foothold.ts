import type { Habit } from "./habit.ts";
import type { Reading } from "./reading.ts";

/** A state that a search has come to, and what the way there took. */
export interface Sighting {
  readonly reading: Reading;
  /** The variables that the last move changed. */
  readonly changed: readonly number[];
  /** The `bit` of each surface that is open. */
  readonly surfaces: number;
  /** Each is counted from where the search began. */
  readonly ticks: number;
  readonly moves: number;
  readonly inputs: number;
  /** A hash of the inputs, and of the ticks at which they were made. */
  readonly lineHash: number;
  readonly habit: Habit | undefined;
}

/** A state that is kept, to go on from. */
export interface Foothold<T> extends Sighting {
  readonly item: T;
  /** The last state before it on its line of play that is kept too. */
  parent: Foothold<T> | undefined;
  /** How many runs have started from it. */
  runs: number;
}

/** A kind of state, with the best one of that kind so far. */
export interface HeldCell<T> {
  owner: Foothold<T>;
  /** The owner's. */
  cost: number;
  /** About how many runs have been made from it since it was new, or became much cheaper. */
  wear: number;
}

/** A way to a cell that is cheaper by this much makes it nearly as good as new. */
export const MUCH_CHEAPER = 0.03;
