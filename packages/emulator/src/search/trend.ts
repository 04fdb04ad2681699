import { clamp } from "@amberdeck/runtime/kit";
import { isCategory, type Variable } from "./reading.ts";

/** More categories than this are not counted. */
export const MANY_CATEGORIES = 24;

/** A number is at its limit if it lies within this share of its range from it. */
const NEAR = 0.03;
/** How much more of a number's movement must go one way than the other for it to have a direction. */
const ONE_WAY = 0.5;
/** The share of the arrivals at a value that must lose the game for it to seem deadly. */
const DEADLY = 0.6;
const MOST_LEDGES = 100;

/** The highest or the lowest that a number has been, and what has come of getting there. */
export class Limit {
  arrivals = 0;
  losses = 0;
  /** It seemed deadly once, and play then went beyond it. */
  private wasPassed = false;
  /** Play also lived on out there, so it is only the furthest that the search has come. */
  private isFrontier = false;

  constructor(public value: number) {}

  get seemsDeadly(): boolean {
    return !this.isFrontier && this.losses > DEADLY * (this.arrivals + 1);
  }

  seeFate(isLost: boolean): void {
    this.arrivals++;
    if (isLost) this.losses++;
    else this.isFrontier ||= this.wasPassed;
  }

  /** What came of the old value says nothing of one that lies more than `near` beyond it. */
  moveTo(value: number, near: number): void {
    if (Math.abs(value - this.value) > near) {
      this.wasPassed ||= this.seemsDeadly;
      this.arrivals = this.losses = 0;
    }
    this.value = value;
  }
}

/** What has happened while a variable had one value that is no number. */
export interface Category {
  /** How often two moves were made from one state, and how often they led to different states. */
  forks: number;
  partings: number;
  wasLeft: boolean;
  hasLost: boolean;
}

/** A surface, with the moves that have been made on it. */
export interface SeenSurface {
  readonly bit: number;
  readonly isRealTime: boolean;
  moves: number;
  /** How often it has been opened over another, which then stayed open. */
  openings: number;
  /** The one that it was last opened over. */
  under?: SeenSurface;
}

/** How one variable has behaved. */
export class Trend {
  changes = 0;
  /** The changes back to its first value. */
  returns = 0;
  /** The changes in a move that changed little else, as one of a cursor does. */
  idleChanges = 0;
  /** The changes in a move that also took the player far away, as a new level or room does. */
  upheavals = 0;
  /** The changes from a number to a number, and how far those went up and down in all, but for great leaps. */
  shifts = 0;
  rise = 0;
  fall = 0;
  /** A distance that about one shift in six goes beyond. A leap back to the start hardly moves it. */
  stride = 1;
  hasFractions = false;
  readonly low = new Limit(Number.POSITIVE_INFINITY);
  readonly high = new Limit(Number.NEGATIVE_INFINITY);
  readonly categories = new Map<number, Category>();
  /** How often it changed when two different moves were made from one state, and how often they left it different. */
  forks = 0;
  partings = 0;
  /** How often it has come to rest, and at which values. */
  private rests = 0;
  private readonly restingPlaces = new Set<number>();
  private readonly bornAt: number;

  constructor(
    readonly variable: Variable,
    /** Where it first changed. */
    readonly surface: SeenSurface,
  ) {
    this.bornAt = surface.moves;
  }

  /** The share of moves that change it, of those since it first changed. A new one is taken to be slow. */
  get pace(): number {
    const { changes, surface, bornAt } = this;
    return Math.min(1, changes / (surface.moves - bornAt + Math.min(200, 5 + bornAt)));
  }

  get range(): number {
    return Math.max(0, this.high.value - this.low.value);
  }

  /** 1 if it mostly rises, -1 if it mostly falls, and otherwise 0. */
  get direction(): number {
    const { rise, fall, low, high, variable } = this;
    const drift = Math.abs(rise - fall) > ONE_WAY * (rise + fall) ? Math.sign(rise - fall) : 0;
    // A search goes back to the same states again and again, so it may see what was gained once being lost many times.
    return (drift > 0 ? high : low).value === variable.first ? 0 : drift;
  }

  /** How much the player decides it: near 0 for what goes its own way, and near 1 for a place. */
  get control(): number {
    return (this.partings + 0.5) / (this.forks + 1);
  }

  /** It is little more than a clock. */
  get isClockwork(): boolean {
    return this.pace > 0.5 && this.control < 0.25;
  }

  /** It keeps coming to rest at the same few values, as the height of somebody who lands on ledges does. */
  get hasLedges(): boolean {
    const { size } = this.restingPlaces;
    return size < MOST_LEDGES && size < this.rests / 4;
  }

  /** The last move left it as it was, and the one before did not. */
  seeRest(value: number): void {
    this.rests++;
    if (this.restingPlaces.size < MOST_LEDGES) this.restingPlaces.add(value);
  }

  /** Whether games are lost at this value. */
  isDeadlyAt(value: number): boolean {
    const isAt = (limit: Limit): boolean => limit.seemsDeadly && Math.abs(limit.value - value) <= NEAR * this.range;
    return value !== this.variable.first && (isAt(this.low) || isAt(this.high));
  }

  /** Gives the limit that the change has brought it to, if any. */
  see(from: number, to: number): Limit | undefined {
    this.changes++;
    if (to === this.variable.first) this.returns++;
    this.takeIn(from);
    this.takeIn(to);
    const left = this.categories.get(from);
    if (left) left.wasLeft = true;
    if (isCategory(from) || isCategory(to)) return undefined;
    const [distance, step] = [Math.abs(to - from), Math.max(0.01, 0.5 / ++this.shifts)];
    this.hasFractions ||= !Number.isInteger(to);
    this.stride =
      this.shifts === 1 ? distance : clamp(distance, this.stride * (1 - step), this.stride * (1 + 5 * step));
    this[to > from ? "rise" : "fall"] += Math.min(distance, 2 * this.stride);
    const limit = to > from ? this.high : this.low;
    return Math.abs(limit.value - to) <= NEAR * this.range ? limit : undefined;
  }

  private takeIn(value: number): void {
    const { low, high, categories } = this;
    if (!isCategory(value)) {
      if (value < low.value) low.moveTo(value, NEAR * this.range);
      if (value > high.value) high.moveTo(value, NEAR * this.range);
    } else if (categories.size < MANY_CATEGORIES && !categories.has(value)) {
      categories.set(value, { forks: 0, partings: 0, wasLeft: false, hasLost: false });
    }
  }
}
