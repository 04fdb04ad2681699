import { isCategory, type Reading, type Variable, valueAt } from "./reading.ts";

/** More categories than this are not counted. */
export const MANY_CATEGORIES = 24;

/** How one variable has behaved. */
export interface Trend {
  /** The moves seen before it first changed. */
  bornAt: number;
  changes: number;
  /** The changes from a number to a number, and how far those went up and down in all. */
  shifts: number;
  rise: number;
  fall: number;
  /** It has had a value that is not a whole number. */
  hasFractions: boolean;
  low: number;
  high: number;
  readonly categories: Set<number>;
}

/** Learns how the variables behave, from the moves that it is shown. */
export class Trends {
  moves = 0;
  /** By the variable's index. One that has not changed has none. */
  readonly of: (Trend | undefined)[] = [];

  see(before: Reading, after: Reading, changed: readonly number[], variables: readonly Variable[]): void {
    for (const index of changed) {
      const [from, to] = [valueAt(before, variables, index), valueAt(after, variables, index)];
      const trend = this.trendOf(index);
      trend.changes++;
      for (const value of [from, to]) {
        if (!isCategory(value)) [trend.low, trend.high] = [Math.min(trend.low, value), Math.max(trend.high, value)];
        else if (trend.categories.size < MANY_CATEGORIES) trend.categories.add(value);
      }
      if (isCategory(from) || isCategory(to)) continue;
      trend.hasFractions ||= !Number.isInteger(to);
      trend.shifts++;
      if (to > from) trend.rise += to - from;
      else trend.fall += from - to;
    }
    this.moves++;
  }

  /** Takes in what another search has learnt. `indices` gives this one's index for each of the other's variables. */
  add(other: Pick<Trends, "moves" | "of">, indices: readonly (number | undefined)[]): void {
    other.of.forEach((theirs, at) => {
      const index = indices[at];
      if (!theirs || index === undefined) return;
      const trend = this.trendOf(index);
      trend.changes += theirs.changes;
      trend.shifts += theirs.shifts;
      trend.hasFractions ||= theirs.hasFractions;
      trend.rise += theirs.rise;
      trend.fall += theirs.fall;
      trend.low = Math.min(trend.low, theirs.low);
      trend.high = Math.max(trend.high, theirs.high);
      for (const value of theirs.categories) if (trend.categories.size < MANY_CATEGORIES) trend.categories.add(value);
    });
    this.moves += other.moves;
  }

  private trendOf(index: number): Trend {
    const [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    this.of[index] ??= {
      bornAt: this.moves,
      changes: 0,
      shifts: 0,
      hasFractions: false,
      rise: 0,
      fall: 0,
      low,
      high,
      categories: new Set(),
    };
    return this.of[index];
  }
}
