// What kind of thing a variable is, judged by how it has behaved. The numbers were chosen by bench/explore.bench.ts.
import type { Variable } from "./reading.ts";
import { SCORE_ID } from "./state-reader.ts";
import { MANY_CATEGORIES, type Trend, type Trends } from "./trends.ts";

/** How much more of a variable's movement must go one way than the other for it to count as spent or earned. */
const ONE_WAY = 0.5;
/** The share of games that must end as it comes to its limit, for it to count as deadly. */
const DEADLY = 0.15;
/** A variable that changes in more than this share of moves is no stage. */
const STAGE_PACE = 0.3;
/** One that changes in more than this share is little more than a clock. */
const CLOCK_PACE = 0.7;
/** Whole numbers are told apart one by one, if they span no more than this. */
const COUNTED_RANGE = 24;
/** The rough values in the range of a stage variable. */
const STAGE_STEPS = 8;
/** A variable that takes this many moves to cross has a share of 1. */
const MOVES_ACROSS = 25;

/** The greatest power of two that is no more than `size`, or 1 if it has no size. */
function roundWidth(size: number): number {
  if (!(size > 1e-6)) return 1;
  let width = 1;
  while (width > size) width /= 2;
  while (width * 2 <= size) width *= 2;
  return width;
}

export class Character {
  /** The share of moves in which it changes. */
  readonly pace: number;
  /** 1 if it mostly rises, -1 if it mostly falls, and otherwise 0. */
  readonly direction: number;
  /** It keeps coming back to its first value, as a key that is held or a menu's choice does. */
  readonly isFleeting: boolean;
  /** It goes its own way whatever the player does, so it tells nothing that the time does not. */
  readonly isClockwork: boolean;
  /** The share of games that end as it comes to its highest, or less than 0 for its lowest. It is 0 if that is rare. */
  readonly peril: number;
  private readonly range: number;
  /** How far it usually moves at once. */
  private readonly stride: number;
  /** 1 if it has never been below its first value, -1 if never above, and otherwise 0. */
  private readonly side: number;
  private readonly isScore: boolean;

  constructor(
    private readonly variable: Variable,
    private readonly trend: Trend,
    { moves, endings }: Trends,
  ) {
    const { rise, fall, low, high, changes, shifts } = trend;
    const drift = Math.abs(rise - fall) > ONE_WAY * (rise + fall) ? Math.sign(rise - fall) : 0;
    const peril = (trend.endsHigh - trend.endsLow) / (endings + 4);
    this.isScore = variable.id === SCORE_ID;
    this.range = Math.max(0, high - low);
    this.stride = shifts > 0 ? (rise + fall) / shifts : 1;
    this.side = low === variable.first ? 1 : high === variable.first ? -1 : 0;
    this.pace = changes / (moves - trend.bornAt + 8);
    this.direction = this.isScore ? 1 : drift === -this.side ? 0 : drift;
    this.isFleeting = trend.returns > 0.2 * changes + 1;
    this.isClockwork = this.pace > 0.5 && trend.agreements > 0.75 * trend.meetings + 3;
    const canBeDeadly = !variable.isListed && !this.isScore && this.range >= 2.5 * this.stride;
    this.peril = canBeDeadly && Math.abs(peril) > DEADLY && Math.sign(peril) !== -this.side ? peril : 0;
  }

  /** It is used up, as fuel or lives are. */
  get isSpent(): boolean {
    return this.direction < 0 || this.peril !== 0;
  }

  /** It is set once and stays set, as a key that has been picked up does. */
  get isMilestone(): boolean {
    const { shifts, returns, categories } = this.trend;
    const { isListed, position } = this.variable;
    return shifts === 0 && returns === 0 && categories.size === 2 && !isListed && position >= 0;
  }

  /** The way in which its values lie further on, or 0. */
  get onwards(): number {
    return this.direction || this.side;
  }

  /** Whether it changes seldom enough to divide the game into stages. */
  get isSlow(): boolean {
    const isVaried = this.trend.categories.size >= MANY_CATEGORIES;
    const isShifty = this.variable.isListed && this.direction === 0;
    return this.isScore || this.pace * (isVaried ? 3 : 1) * (isShifty ? 3 : 1) < STAGE_PACE;
  }

  /** How much time its facts deserve. A value that takes many moves to reach is worth going back to. */
  get factShare(): number {
    const { pace, range, stride, direction, peril, variable } = this;
    const strides = this.trend.shifts > 0 ? Math.max(1, range / stride) : 1;
    const isSpace = direction === 0 && peril === 0 && pace > STAGE_PACE && strides > 18;
    const worth = Math.min(isSpace ? 4 : 2, ((isSpace ? 2 : 1) * strides) / Math.max(pace, 0.1) / MOVES_ACROSS);
    const weight = isSpace ? Math.sqrt(variable.weight) : variable.weight;
    const use = (direction < 0 ? 0.4 : 1) * (peril === 0 ? 1 : 0.4) * (this.isClockwork ? 0.05 : 1);
    return worth * Math.min(1, worth) * weight * use * this.prominence;
  }

  /** How much time its stages deserve. */
  get stageShare(): number {
    const { weight, depth } = this.variable;
    if (this.isMilestone) return 3 * Math.sqrt(weight) * this.prominence;
    const use = this.peril !== 0 ? 0.13 : this.direction === 0 ? 1 : 2;
    return weight * use * (this.isFleeting ? 0.15 : 1) * (depth === 0 ? 2 : this.prominence);
  }

  /** The width of a rough value, of which its range has about `steps` at most. */
  width(steps: number): number {
    const { range, stride } = this;
    const isCounted = !this.trend.hasFractions && range <= COUNTED_RANGE * (stride < 2 ? 8 : 1);
    return isCounted ? 1 : roundWidth(Math.max(Math.min(4 * stride, range / 4), range / steps));
  }

  stageWidth(steps: number): number {
    const isCounted = !this.trend.hasFractions && this.range <= COUNTED_RANGE;
    return isCounted ? 1 : Math.max(this.width(steps), roundWidth(this.range / STAGE_STEPS));
  }

  /** What a rise of 1 costs. `whim` scales the price of what is only spent or earned. */
  price(whim: number): number {
    const { range, peril, direction } = this;
    const { weight, depth, isListed } = this.variable;
    if (this.isScore) return range > 0 ? -20 / range : 0;
    if (peril !== 0) return (6 * peril * weight * (depth > 1 ? 0.5 : 1) * (direction === 0 ? 0.2 : 1)) / range;
    if (direction === 0 || this.isClockwork) return 0;
    const share = (this.pace > CLOCK_PACE ? 0.1 : 1) * (isListed ? 0.05 : depth > 1 ? 0.3 : 1) * weight * weight;
    return (direction * whim * share) / (2 * Math.max(range, 4 * this.stride));
  }

  /** A global counts for more than a field of one, and that for more than an item of a list. */
  private get prominence(): number {
    return this.variable.isListed ? 0.2 : this.variable.depth > 1 ? 0.4 : 1;
  }
}
