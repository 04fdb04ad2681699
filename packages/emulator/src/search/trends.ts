import { isCategory, type Reading, type Variable, valueAt } from "./reading.ts";

/** More categories than this are not counted. */
export const MANY_CATEGORIES = 24;

/** Numbers that differ by less than this share of their range are alike. */
const NEAR = 0.03;
const MOST_TICKS_KEPT = 1000;
const COUNTS = [
  "changes",
  "returns",
  "shifts",
  "rise",
  "fall",
  "endsLow",
  "endsHigh",
  "meetings",
  "agreements",
] as const;

/** What trends have learnt, as plain data. */
export type Learnt = Pick<Trends, "moves" | "endings" | "of">;

/** How one variable has behaved. */
export interface Trend {
  /** The moves seen before it first changed. */
  bornAt: number;
  changes: number;
  /** The changes back to its first value. */
  returns: number;
  /** The changes from a number to a number, and how far those went up and down in all. */
  shifts: number;
  rise: number;
  fall: number;
  /** It has had a value that is not a whole number. */
  hasFractions: boolean;
  low: number;
  high: number;
  /** The games that ended as it came to its lowest, and to its highest. */
  endsLow: number;
  endsHigh: number;
  /** How often it was compared with another line of play at the same tick, and how often the two were alike. */
  meetings: number;
  agreements: number;
  readonly categories: Set<number>;
}

/** Learns how the variables behave, from the moves that it is shown. */
export class Trends {
  moves = 0;
  endings = 0;
  /** By the variable's index. One that has not changed has none. */
  readonly of: (Trend | undefined)[] = [];

  /** The latest reading at each tick. */
  private readonly byTick = new Map<number, Reading>();

  constructor(private readonly variables: readonly Variable[]) {}

  /** `tick` is undefined on a line that was given, since those have much in common with each other. */
  see(before: Reading, after: Reading, changed: readonly number[], tick: number | undefined): void {
    const { variables, byTick } = this;
    const other = tick === undefined ? undefined : byTick.get(tick);
    if (tick !== undefined && (other || byTick.size < MOST_TICKS_KEPT)) byTick.set(tick, after);
    for (const index of changed) {
      const [from, to] = [valueAt(before, variables, index), valueAt(after, variables, index)];
      const trend = this.trendOf(index);
      trend.changes++;
      if (to === variables[index].first) trend.returns++;
      for (const value of [from, to]) {
        if (!isCategory(value)) [trend.low, trend.high] = [Math.min(trend.low, value), Math.max(trend.high, value)];
        else if (trend.categories.size < MANY_CATEGORIES) trend.categories.add(value);
      }
      if (other) {
        const apart = Math.abs(valueAt(other, variables, index) - to);
        trend.meetings++;
        if (apart <= Math.max(0, NEAR * (trend.high - trend.low))) trend.agreements++;
      }
      if (isCategory(from) || isCategory(to)) continue;
      trend.hasFractions ||= !Number.isInteger(to);
      trend.shifts++;
      if (to > from) trend.rise += to - from;
      else trend.fall += from - to;
    }
    this.moves++;
  }

  /** A move that changed these variables has decided a game. */
  seeEnding(last: Reading, changed: readonly number[]): void {
    if (changed.length > 0) this.endings++;
    for (const index of changed) {
      const [trend, value] = [this.of[index], valueAt(last, this.variables, index)];
      if (!trend || isCategory(value) || value === this.variables[index].first) continue;
      const near = NEAR * (trend.high - trend.low);
      if (value <= trend.low + near) trend.endsLow++;
      else if (value >= trend.high - near) trend.endsHigh++;
    }
  }

  /** Takes in what another search has learnt. `indices` gives this one's index for each of the other's variables. */
  add(other: Learnt, indices: readonly (number | undefined)[]): void {
    other.of.forEach((theirs, at) => {
      const index = indices[at];
      if (!theirs || index === undefined) return;
      const trend = this.trendOf(index);
      for (const count of COUNTS) trend[count] += theirs[count];
      trend.hasFractions ||= theirs.hasFractions;
      trend.low = Math.min(trend.low, theirs.low);
      trend.high = Math.max(trend.high, theirs.high);
      for (const value of theirs.categories) if (trend.categories.size < MANY_CATEGORIES) trend.categories.add(value);
    });
    this.moves += other.moves;
    this.endings += other.endings;
  }

  private trendOf(index: number): Trend {
    const [low, high] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
    this.of[index] ??= {
      bornAt: this.moves,
      changes: 0,
      returns: 0,
      shifts: 0,
      hasFractions: false,
      rise: 0,
      fall: 0,
      endsLow: 0,
      endsHigh: 0,
      meetings: 0,
      agreements: 0,
      low,
      high,
      categories: new Set(),
    };
    return this.of[index];
  }
}
