import type { Sighting } from "./foothold.ts";
import { bitsOf, hashText, mix } from "./hashing.ts";
import type { LensKind } from "./lens-kinds.ts";
import { hashOfCategory, isCategory } from "./reading.ts";
import {
  isChapter,
  isCoordinate,
  isCounted,
  isMilestone,
  type Known,
  placeLikeness,
  roundWidth,
  stageWidth,
} from "./roles.ts";
import { SCORE_ID } from "./state-reader.ts";
import type { Trend } from "./trend.ts";
import type { Trends } from "./trends.ts";

/** What a tick and an input cost, where all of something deadly, such as a hull, costs 1. */
const TICK_COST = 1 / 8000;
const INPUT_COST = 1 / 2000;
/** However long a level is, no more than this many of its cells are explored anew for the sake of one new stage. */
const MOST_CELLS_A_STAGE = 150;
/** A variable that changes in a greater share of moves than this is too restless to count by its values alone. */
const SLOW = 0.12;
const FEW = 5;
/** Where every move is dear, more of the state decides whether a way is cheap in the end, so the appetite is larger. */
const DEAR_HUNGER = 2;
/** Choices of price like a kind's `falling`: for a list that empties or a fall within one, and for a number that rises. */
const WHIMS = { emptying: [0, -0.1, -0.3, 0.3], rising: [0, 0, 0.1, 0.3, -0.1, -0.3] };

/** A variable, and what a lens makes of a rise of 1 in it. */
interface Term {
  readonly index: number;
  readonly first: number;
  readonly factor: number;
}

/** A variable that tells cells apart. Its `factor` is one over the width of a cell. */
interface Axis extends Term {
  readonly salt: number;
  /** It counts only while one of these surfaces is open. */
  readonly surfaces: number;
  /** It does not count while one of these is, or a menu would be explored anew at every place. */
  readonly menus: number;
  /** Each value at which it rests is a cell, since one who stands on a ledge is better off than one who falls past it. */
  readonly hasLedges: boolean;
}

function cellAlong(axes: readonly Axis[], { reading, changed, surfaces: open }: Sighting, era: number): number {
  let cell = mix(open, era);
  for (const { index, first, factor, salt, surfaces, menus, hasLedges } of axes) {
    const value = index < reading.length ? reading[index] : first;
    // An axis adds nothing at its first value, so a cell keeps its number when a new stage variable is found.
    if (value === first || (surfaces & open) === 0 || (menus & open) !== 0) continue;
    const origin = isCategory(first) ? 0 : first;
    const rough = isCategory(value) ? hashOfCategory(value) : Math.round((value - origin) * factor) | 0;
    if (hasLedges && !changed.includes(index)) cell = (cell + mix(~salt, bitsOf(value))) | 0;
    else if (rough !== 0 || origin !== first) cell = (cell + mix(salt, rough)) | 0;
  }
  return cell >> 1;
}

function sumOf(terms: readonly Term[], { reading }: Sighting): number {
  let sum = 0;
  for (const { index, first, factor } of terms)
    if (index < reading.length && !isCategory(reading[index])) sum += (reading[index] - first) * factor;
  return sum;
}

/**
 * One guess at what a game is about: which variables say where the player is, which mark its stages, as a key or a level
 * does, and which must be spared. Nobody can be sure of that, so a search holds several guesses at once. A lens with the
 * same seed makes much the same guess when more has been learnt.
 */
export class Lens {
  /**
   * The game is played in turns, and most moves use up something deadly, as when the turns are limited. In other games
   * only a mistake does harm.
   */
  isEveryMoveDear = false;
  /** Some of the game is played in real time. */
  readonly isRealTime: boolean;
  private readonly axes: Axis[] = [];
  private readonly chiefAxes: Axis[] = [];
  private readonly prices: Term[] = [];
  private readonly gains: Term[] = [];
  private readonly milestones: Term[] = [];
  private readonly period: number;

  constructor(
    private readonly trends: Trends,
    readonly kind: LensKind,
    readonly seed: number,
    /** It multiplies the appetite. */
    readonly hunger = 1,
  ) {
    const known = trends.of.flatMap((trend, index) =>
      trend ? { index, trend, variable: trend.variable, peril: trends.perilOf(trend) } : [],
    );
    this.isRealTime = known.some(({ trend }) => trend.surface.isRealTime);
    for (const surface of new Set(known.map(({ trend }) => trend.surface)))
      this.takeSurface(known.filter(({ trend }) => trend.surface === surface));
    this.period = this.choose("period");
  }

  /** The same for two states that look alike through it. */
  cellOf(sighting: Sighting): number {
    return cellAlong(this.axes, sighting, this.period === 0 ? 0 : Math.floor(sighting.ticks / this.period));
  }

  /** The same for two states that have come equally far: to one place, with as much of what the rules most often test. */
  postOf(sighting: Sighting): number {
    return cellAlong(this.chiefAxes, sighting, 0);
  }

  /** Of two states that look alike, the better one has used up less. */
  costOf(sighting: Sighting): number {
    return sighting.ticks * TICK_COST + sighting.inputs * INPUT_COST + this.usedUpIn(sighting);
  }

  /** Its cost, but for time and inputs. */
  usedUpIn(sighting: Sighting): number {
    return sumOf(this.prices, sighting);
  }

  /** How many steps the stage variables that only go one way have taken. */
  progressOf(sighting: Sighting): number {
    const { reading } = sighting;
    const passed = this.milestones.filter(({ index, first }) => index < reading.length && reading[index] !== first);
    return passed.length + sumOf(this.gains, sighting);
  }

  /** From 0 up to 1. */
  private dice(purpose: string, id = 0): number {
    return (mix(mix(mix(this.seed, id), hashText(purpose)), 0) >>> 8) / 0x100_0000;
  }

  private among(choices: readonly number[], purpose: string, id = 0): number {
    return choices[Math.floor(choices.length * this.dice(purpose, id))];
  }

  private choose(what: Exclude<keyof LensKind, "share" | "daring" | "stages">): number {
    return this.among(this.kind[what], what);
  }

  /** How dear it is to move a number the way that it goes. Below 0, that is sought. */
  private whimFor({ direction, variable }: Trend): number {
    const isOfList = variable.position < 0 || variable.isListed;
    return this.among(
      direction > 0 ? WHIMS.rising : isOfList ? WHIMS.emptying : this.kind.falling,
      "whim",
      variable.id,
    );
  }

  private addAxis({ index, variable, trend }: Known, width: number, isPlace: boolean): Axis {
    const axis = {
      index,
      first: variable.first,
      factor: 1 / width,
      salt: mix(mix(1, index), bitsOf(width)),
      surfaces: isPlace ? trend.surface.bit : -1,
      menus: isPlace && this.kind.daring < 1 ? this.trends.menusOver(trend.surface) : 0,
      hasLedges: isPlace && trend.hasLedges,
    };
    this.axes.push(axis);
    return axis;
  }

  /** Takes in the variables of one surface. */
  private takeSurface(known: readonly Known[]): void {
    const places = this.placesAmong(known);
    let cells = 1;
    for (const [i, each] of places.entries()) {
      const { range, stride, categories, surface } = each.trend;
      const isExact = isCounted(each.trend) && i < 2;
      const grain = (surface.isRealTime ? this.choose("grain") : 1) * (i < 2 ? 1 : 2);
      // While a search creeps along, the stride shrinks. The range keeps the cells from shrinking with it.
      const least = Math.max(range / 40, this.kind.daring < 0.5 ? Math.min(range / 12, 4 * stride) : 0);
      const width = isExact ? 1 : roundWidth(Math.min(Math.max(grain * stride, least), range / 4));
      this.chiefAxes.push(this.addAxis(each, width, true));
      cells *= range / width + Math.max(1, categories.size);
    }
    const pace = Math.max(0.1, ...places.map(({ trend }) => trend.pace));
    this.isEveryMoveDear ||= known.some(
      ({ peril, trend }) => peril !== 0 && !this.isRealTime && peril === trend.direction && trend.pace > 0.6 * pace,
    );
    const others = known.filter((each) => !places.includes(each));
    const stages = this.stagesAmong(others, Math.min(cells, MOST_CELLS_A_STAGE) / pace);
    for (const each of stages) {
      const { variable, trend, peril } = each;
      const axis = this.addAxis(each, stageWidth(trend), false);
      const isSought = trend.direction > 0 || (trend.direction < 0 && this.whimFor(trend) <= 0);
      if (isSought && peril === 0 && variable.bearing > 2) this.chiefAxes.push(axis);
      if (isMilestone(trend)) this.milestones.push(axis);
      if (isSought && peril === 0 && !variable.isListed && !isCategory(axis.first))
        this.gains.push({
          ...axis,
          factor: axis.factor * trend.direction * (isChapter(trend) ? 2 : Math.min(1, variable.bearing)),
        });
    }
    for (const each of others) this.takePrice(each, stages.includes(each));
  }

  /** Each place is a variable and the likeliest one beside it, such as an x and its y. */
  private placesAmong(known: readonly Known[]): Known[] {
    const taken: Known[] = [];
    const luck = ({ variable }: Known): number => 1 - this.kind.daring * Math.sqrt(this.dice("place", variable.id));
    const ranked = known
      .map((each) => ({ each, rank: placeLikeness(each) * luck(each) }))
      .sort((a, b) => b.rank - a.rank);
    for (let count = 0; count < this.choose("places"); count++) {
      const chief = ranked.find(({ each, rank }) => !taken.includes(each) && rank > ranked[0].rank / 30);
      if (!chief) break;
      const { home, position } = chief.each.variable;
      const isBeside = ({ variable, trend }: Known): boolean =>
        variable.home === home &&
        Math.abs(variable.position - position) === 1 &&
        isCoordinate(trend) &&
        isCoordinate(chief.each.trend);
      const partner = ranked.find(
        ({ each, rank }) => isBeside(each) && !taken.includes(each) && rank > chief.rank / 100,
      );
      taken.push(chief.each, ...(partner ? [partner.each] : []));
    }
    return taken;
  }

  /** It favours what the rules test and what seldom changes. `moves` is about how many it takes to explore a stage. */
  private stagesAmong(known: readonly Known[], moves: number): Known[] {
    const sizes = new Map<number, number>();
    for (const { variable } of known) sizes.set(variable.group, (sizes.get(variable.group) ?? 0) + 1);
    const { stages } = this.kind;
    const rated = known.flatMap((each) => {
      const { variable, trend, peril } = each;
      if (stages === "chapters" && !isChapter(trend)) return [];
      const crowd = variable.isListed ? Math.min(30, 2 * (sizes.get(variable.group) ?? 1)) : 1;
      const isSpared = peril !== 0 || (trend.direction < 0 && this.whimFor(trend) > 0);
      const isFleeting = trend.returns > 0.4 * trend.changes + 1 && trend.direction === 0;
      const doubt = (isFleeting ? 2 : 1) * (isSpared ? 100 : 1) * (trend.isClockwork ? 30 : 1) * crowd;
      const width = stageWidth(trend);
      // However often it changes, a variable with few values makes few stages.
      const values = trend.range / width + Math.max(1, trend.categories.size);
      const spawned = moves * trend.pace * Math.min(1, trend.stride / width);
      const isFew = trend.pace < SLOW && trend.range / trend.stride + trend.categories.size <= FEW;
      const burden =
        (isFew ? Math.min(spawned, values / 2) : spawned * (stages === "counts" || isChapter(trend) ? 1 : 20)) * doubt;
      const luck = 1 - this.kind.daring * this.dice("stage", variable.id);
      const merit = ((isChapter(trend) ? 10 : 1) * variable.weight * variable.bearing * luck * luck) / doubt;
      // What the rules never test is worth only a little of the appetite.
      const doubted = variable.bearing * (isFew ? 1 : this.kind.daring * this.kind.daring);
      const trust = variable.bearing >= 1 || isChapter(trend) || isMilestone(trend) ? 1 : doubted;
      return { each, burden: burden / trust, merit };
    });
    let appetite = this.choose("appetite") * this.hunger * (this.isEveryMoveDear ? DEAR_HUNGER : 1);
    const taken: Known[] = [];
    for (const { each, burden } of rated.sort((a, b) => b.merit - a.merit)) {
      if (burden > appetite) continue;
      appetite -= burden;
      taken.push(each);
    }
    return taken;
  }

  private takePrice({ index, variable, trend, peril }: Known, isStage: boolean): void {
    const { range, stride, direction } = trend;
    const { id, isListed, weight, bearing } = variable;
    // The price of a tick stands for all that only counts time.
    if (range === 0 || (trend.isClockwork && id !== SCORE_ID)) return;
    const first = isCategory(variable.first) ? trend.low.value : variable.first;
    const add = (factor: number): void => void (factor !== 0 && this.prices.push({ index, first, factor }));
    if (id === SCORE_ID) {
      add(-3 / range);
    } else if (peril !== 0) {
      const safest = peril > 0 ? trend.low.value : trend.high.value;
      const startsSafe = Math.abs(first - safest) < range / 2;
      add((peril * (startsSafe || direction === peril ? 1 : 0.2) * (isListed ? 0.3 : 1)) / range);
    } else if (direction < 0 || (direction > 0 && !isStage)) {
      const standing =
        Math.sqrt(weight) *
        Math.min(1, bearing) *
        (isListed ? 0.1 : 1) *
        (this.isEveryMoveDear && direction > 0 ? 0.1 : 1);
      add((direction * this.whimFor(trend) * standing) / Math.max(range, 8 * stride));
    }
  }
}
