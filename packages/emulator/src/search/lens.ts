import { Character } from "./character.ts";
import { hashText, mix } from "./hashing.ts";
import { hashOfCategory, isCategory, type Reading, type Variable, valueAt } from "./reading.ts";
import type { Trend, Trends } from "./trends.ts";

/** The stage variables that a new lens has, and that it may come to have as more variables change. */
const FIRST_STAGES = 10;
const MOST_STAGES = 18;
const TICK_COST = 1 / 2000;
/** What a temper chooses from: how many rough values a range has, and how dear a thing is. Now and then it is sought. */
const STEPS = [14, 7, 14, 28];
const WHIMS = [0.25, 0.5, 1, 1, 2, 4, 1, -0.5];
/** The group of the facts that stand for all clockwork: how long the game has lasted. */
const TIME = 2;

/** A variable whose value divides the game into parts, as a key, a level or a count of lives does. */
export interface StageVariable {
  readonly index: number;
  readonly width: number;
  /** 1 if its higher values lie further on, -1 if its lower ones do, and otherwise 0. */
  readonly direction: number;
  /** Of the search's time, against the other stage variables. */
  readonly share: number;
}

/** Something that is roughly true of a state. `share` is how much of the search's time its group deserves. */
export interface Fact {
  readonly group: number;
  readonly id: number;
  readonly share: number;
}

/** How a lens sees one variable. */
interface View {
  readonly character: Character;
  readonly width: number;
  readonly share: number;
  /** The numbers that stand next to it, such as the y of an x. */
  readonly partners: number[];
}

export function roughValue(value: number, width: number): number {
  return isCategory(value) ? hashOfCategory(value) : Math.floor(value / width) | 0;
}

/**
 * A way of seeing states, made from how the variables have behaved: which numbers are near enough to count as one,
 * which variables mark stages of the game, and what it has cost to reach a state. What it says of a variable never
 * changes, so make a new one when more is known.
 */
export class Lens {
  readonly stages: StageVariable[] = [];
  /** The greatest share that any variable's facts have. */
  topShare = 0;
  private readonly views: (View | undefined)[] = [];
  private readonly prices: { readonly index: number; readonly from: number; readonly price: number }[] = [];
  private readonly byPosition = new Map<number, number>();

  /** Each `temper` but 0 prices things in a way of its own, so that searches differ in what they spare. */
  constructor(
    readonly variables: readonly Variable[],
    private readonly trends: Trends,
    private readonly temper: number,
  ) {
    const ranked = variables.flatMap((variable, index) => {
      const trend = trends.of[index];
      return trend ? { index, rank: this.rankAsStage(variable, trend) } : [];
    });
    for (const { index } of ranked.sort((a, b) => a.rank - b.rank)) this.takeIn(index, FIRST_STAGES);
  }

  /** Makes sure that it can see these variables, which must have changed. */
  cover(indices: readonly number[]): void {
    for (const index of indices) if (!this.views[index]) this.takeIn(index, MOST_STAGES);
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

  /** The facts that the changes on the way to a state have brought about. The first is just being there. */
  factsOf(reading: Reading, changed: readonly number[], ticks: number): Fact[] {
    const { variables, views } = this;
    const facts: Fact[] = [{ group: 0, id: 0, share: 0.1 }];
    const idOf = (index: number, { width }: View): number =>
      mix(variables[index].id, roughValue(valueAt(reading, variables, index), width));
    for (const index of changed) {
      const view = views[index];
      if (!view) continue;
      const { character, share, partners } = view;
      const [{ group }, id] = [variables[index], idOf(index, view)];
      if (!character.isClockwork) facts.push({ group, id, share: partners.length > 0 ? share / 2 : share });
      for (const partner of partners) {
        const other = views[partner];
        if (!other || (partner < index && changed.includes(partner))) continue;
        const joint = (id + idOf(partner, other)) | 0;
        facts.push({
          group: group + variables[partner].group + 1,
          id: joint,
          share: 2 * Math.sqrt(share * other.share),
        });
      }
    }
    if (changed.some((index) => views[index]?.character.isClockwork))
      facts.push({ group: TIME, id: mix(TIME, ticks >> 4), share: 0.3 });
    return facts;
  }

  /** From 0 up to 1. */
  private dice(id: number, purpose: string): number {
    return (mix(mix(this.temper, id), hashText(purpose)) >>> 8) / 0x100_0000;
  }

  /** Lowest for a global that the rules turn on and that only goes one way. */
  private rankAsStage(variable: Variable, trend: Trend): number {
    const { depth, id, weight, isListed } = variable;
    const { isFleeting, isMilestone, direction, pace } = new Character(variable, trend, this.trends);
    const restlessness = (isFleeting ? 1.5 : isMilestone ? -1.5 : 0) + (direction === 0 ? 4 * pace : 0);
    return Math.min(depth, 2) + (isListed ? 2 : 0) - 2 * weight + restlessness + this.dice(id, "rank");
  }

  private takeIn(index: number, mostStages: number): void {
    const [variable, trend] = [this.variables[index], this.trends.of[index]];
    if (!trend) return;
    const character = new Character(variable, trend, this.trends);
    const steps = STEPS[this.temper % STEPS.length];
    const view: View = { character, width: character.width(steps), share: character.factShare, partners: [] };
    this.views[index] = view;
    this.topShare = Math.max(this.topShare, view.share);

    const room = mostStages - (variable.isListed ? FIRST_STAGES / 2 : 0);
    if (character.isSlow && (variable.depth === 0 || this.stages.length < room)) {
      const { onwards: direction, stageShare: share } = character;
      this.stages.push({ index, width: character.stageWidth(steps), direction, share });
    }
    const whim = this.temper === 0 ? 1 : WHIMS[Math.floor(WHIMS.length * this.dice(variable.id, "price"))];
    const price = character.price(whim);
    const rises = (character.peril || character.direction) > 0;
    if (price !== 0) this.prices.push({ index, from: rises ? trend.low : trend.high, price });
    if (trend.shifts > 0 && variable.position >= 0) this.pair(index, view);
  }

  /** Two things that are both spent, or both clockwork, tell no more together than apart. */
  private pair(index: number, { character, partners }: View): void {
    const { home, position } = this.variables[index];
    this.byPosition.set(mix(home, position), index);
    for (const beside of [position - 1, position + 1]) {
      const partner = this.byPosition.get(mix(home, beside)) ?? -1;
      const other = this.views[partner];
      if (!other || (character.isSpent && other.character.isSpent)) continue;
      if (character.isClockwork && other.character.isClockwork) continue;
      partners.push(partner);
      other.partners.push(index);
    }
  }
}
