import { hashText, mix } from "./hashing.ts";
import { K } from "./knobs.ts";
import { hashOfCategory, isCategory, type Reading, type Variable, valueAt } from "./reading.ts";
import { SCORE_ID } from "./state-reader.ts";
import { MANY_CATEGORIES, type Trend, type Trends } from "./trends.ts";

/** The stages that a new lens has, and that it may come to have as more variables change. */
const FIRST_STAGES = 10;
const MOST_STAGES = 18;
/** A variable that changes in more than this share of moves is little more than a clock. */
const CLOCK_PACE = 0.7;
/** How much more of a variable's movement must go one way than the other for it to count as spent or earned. */
const ONE_WAY = 0.5;
/** Whole numbers are told apart one by one, if they span no more than this. */
const COUNTED_RANGE = 24;
const STAGE_STEPS = 8;
const TICK_COST = 1 / 2000;

/** A variable whose value divides the game into parts, as a key, a level or a count of lives does. */
export interface StageVariable {
  readonly index: number;
  readonly width: number;
  /** 1 if it only rises, -1 if it only falls, and otherwise 0. */
  readonly direction: number;
  /** Of the search's time, against the other stage variables. */
  readonly share: number;
}

function directionOf({ rise, fall }: Trend): number {
  return Math.abs(rise - fall) > ONE_WAY * (rise + fall) ? Math.sign(rise - fall) : 0;
}

/** It keeps coming back to its first value, as a key that is held or a menu's choice does. */
function isFleeting({ returns, changes }: Trend): boolean {
  return returns > 0.2 * changes + 1;
}

/** The greatest power of two that is no more than `size`, or 1 if it has no size. */
function roundWidth(size: number): number {
  if (!(size > 1e-6)) return 1;
  let width = 1;
  while (width > size) width /= 2;
  while (width * 2 <= size) width *= 2;
  return width;
}

export function roughValue(value: number, width: number): number {
  return isCategory(value) ? hashOfCategory(value) : Math.floor(value / width) | 0;
}

/**
 * A way of seeing states, ground from how the variables have behaved: which numbers are near enough to count as one,
 * which variables mark stages of the game, and what it has cost to reach a state. What it says of a variable never
 * changes, so make a new one when more is known.
 */
export class Lens {
  readonly stages: StageVariable[] = [];
  /** By index: the width of a rough value, or undefined for a variable that it has not taken in. */
  readonly widths: (number | undefined)[] = [];
  /** By index: the numbers that stand next to it, such as the y of an x. */
  readonly partners: number[][] = [];
  /** By index: it goes its own way whatever the player does, so it tells nothing that the time does not. */
  readonly isClockwork: boolean[] = [];
  /** By index: how much of the search's time its facts deserve, against those of other variables. */
  readonly shares: number[] = [];
  private readonly prices: { readonly index: number; readonly from: number; readonly price: number }[] = [];
  private readonly byPosition = new Map<number, number>();

  /** Each `temper` but 0 prices things in a way of its own, so that searches differ in what they spare. */
  constructor(
    readonly variables: readonly Variable[],
    private readonly trends: Trends,
    private readonly temper: number,
  ) {
    const known = variables.flatMap((_, index) => (trends.of[index] ? index : []));
    const rank = (index: number): number => {
      const { depth, id, weight, isListed } = variables[index];
      const trend = trends.of[index] as Trend;
      const steadiness = (isFleeting(trend) ? 1.5 : 0) + (directionOf(trend) === 0 ? 4 * this.paceOf(trend) : 0);
      return Math.min(depth, 1) + (isListed ? 2 : 0) - 2 * weight + steadiness + this.dice(id, "rank");
    };
    for (const index of known.sort((a, b) => rank(a) - rank(b))) this.takeIn(index, FIRST_STAGES);
  }

  /** Makes sure that it can see these variables, which must have changed. */
  cover(indices: readonly number[]): void {
    for (const index of indices) if (this.widths[index] === undefined) this.takeIn(index, MOST_STAGES);
  }

  rough(reading: Reading, index: number): number {
    return roughValue(valueAt(reading, this.variables, index), this.widths[index] ?? 1);
  }

  /** Of two states that look alike, the better one has taken less time, and has used up less of all that goes one way. */
  cost(reading: Reading, ticks: number): number {
    let cost = ticks * TICK_COST;
    for (const { index, from, price } of this.prices) {
      const value = valueAt(reading, this.variables, index);
      if (!isCategory(value)) cost += (value - from) * price;
    }
    return cost;
  }

  /** From 0 up to 1. */
  private dice(id: number, purpose: string): number {
    return (mix(mix(this.temper, id), hashText(purpose)) >>> 8) / 0x100_0000;
  }

  private paceOf({ changes, bornAt }: Trend): number {
    return changes / (this.trends.moves - bornAt + 8);
  }

  private takeIn(index: number, mostStages: number): void {
    const trend = this.trends.of[index];
    if (!trend) return;
    const { id, home, position, depth, weight, isListed, first } = this.variables[index];
    const range = Math.max(0, trend.high - trend.low);
    const stride = trend.shifts > 0 ? (trend.rise + trend.fall) / trend.shifts : 1;
    const isCounted = !trend.hasFractions && (range <= COUNTED_RANGE || (stride < 2 && range <= 8 * COUNTED_RANGE));
    const fineness = K.fine * (this.temper === 0 ? 1 : [0.5, 1, 1, 2][this.temper & 3]);
    const width = isCounted ? 1 : roundWidth(Math.max(Math.min(stride * K.stride, range / 4), range / fineness));
    const pace = this.paceOf(trend);
    const away = trend.low === first ? 1 : trend.high === first ? -1 : 0;
    const direction = directionOf(trend) === -away ? 0 : directionOf(trend);
    const peril = isListed || range < 2.5 * stride ? 0 : (trend.endsHigh - trend.endsLow) / (this.trends.endings + 4);
    const isFatal = Math.abs(peril) > K.fatal && Math.sign(peril) !== -away && id !== SCORE_ID;
    this.isClockwork[index] = pace > 0.5 && trend.agreements > K.agree * trend.meetings + 3;
    this.widths[index] = width;
    this.partners[index] = [];
    // A value that takes many moves to reach is worth going back to. Any run can reach the others.
    const movesAcross = (trend.shifts > 0 ? Math.max(1, range / stride) : 1) / Math.max(pace, 0.1);
    const worth = Math.min(3, movesAcross / K.across);
    this.shares[index] = worth * Math.min(1, worth) * weight * (isListed ? 0.3 : 1) * (isFatal ? K.fatalshare : 1);

    const slowness = (trend.categories.size < MANY_CATEGORIES ? 1 : 3) * (isListed && direction === 0 ? 3 : 1);
    const room = mostStages - (isListed ? FIRST_STAGES / 2 : 0);
    if (id === SCORE_ID || (pace * slowness < K.pace && (depth === 0 || this.stages.length < room))) {
      const stageWidth = isCounted && range <= COUNTED_RANGE ? 1 : Math.max(width, roundWidth(range / STAGE_STEPS));
      const share =
        (isFleeting(trend) ? K.fleet : 1) *
        weight *
        (depth === 0 ? 2 : isListed ? 0.3 : 1) *
        (isFatal ? K.fatalshare : direction === 0 ? 1 : K.front);
      this.stages.push({ index, width: stageWidth, direction: id === SCORE_ID ? 1 : direction || away, share });
    }

    if (id === SCORE_ID && range > 0) {
      this.prices.push({ index, from: trend.low, price: -20 / range });
    } else if (isFatal && range > 0) {
      const price = (K.peril * peril * weight * (depth > 1 ? 0.5 : 1) * (direction === 0 ? 0.2 : 1)) / range;
      this.prices.push({ index, from: peril > 0 ? trend.low : trend.high, price });
    } else if (direction !== 0 && !this.isClockwork[index]) {
      const whim = this.temper === 0 ? 1 : [0.25, 0.5, 1, 1, 2, 4, 1, K.neg][Math.floor(8 * this.dice(id, "price"))];
      const share = (pace > CLOCK_PACE ? 0.1 : 1) * (isListed ? 0.05 : depth > 1 ? 0.3 : 1) * weight * weight;
      const from = direction > 0 ? trend.low : trend.high;
      this.prices.push({ index, from, price: (direction * whim * share * K.price) / Math.max(range, 4 * stride) });
    }

    if (trend.shifts === 0 || position < 0) return;
    this.byPosition.set(mix(home, position), index);
    for (const beside of [position - 1, position + 1]) {
      const partner = this.byPosition.get(mix(home, beside));
      if (partner === undefined) continue;
      this.partners[index].push(partner);
      this.partners[partner].push(index);
    }
  }
}
