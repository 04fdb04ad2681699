import type { Feat } from "./breakthroughs.ts";
import type { Chance } from "./chance.ts";
import { type Foothold, type HeldCell, MUCH_CHEAPER, type Sighting } from "./foothold.ts";
import { bitsOf, mix } from "./hashing.ts";
import type { Lens } from "./lens.ts";
import { hashOfCategory, isCategory } from "./reading.ts";
import { MANY_CATEGORIES, type Trend } from "./trend.ts";
import type { Trends } from "./trends.ts";

/** Something that happened on the way to a state and is not in its reading, such as a line that ran. */
export interface Sign {
  readonly id: number;
  /** Of the search's time, against other records. */
  readonly share: number;
}

interface Held<T> extends HeldCell<T> {
  /** How far out the owner lies. */
  feat: number;
  share: number;
}

/** Every new record is a feat for a number that changes in a smaller share of moves than this. */
const SELDOM = 0.15;

/** Grows by two each time that a distance doubles. */
function roughly(distance: number): number {
  return bitsOf(1 + Math.abs(distance)) >> 22;
}

function shareOf({ variable, isClockwork, direction, low }: Trend): number {
  const { weight, bearing, isListed } = variable;
  // Only by using something up can the search learn whether that is deadly.
  const isUntested = direction < 0 && low.arrivals < 3;
  return (
    weight *
    bearing *
    (isListed ? 0.1 : 1) *
    (isClockwork ? 0.2 : 1) *
    (isUntested ? 3 : 1) *
    (low.seemsDeadly ? 0.5 : 1)
  );
}

/** The states that hold a record: a number's highest or lowest, the cheapest way to a name, or the latest of a sign. */
export class Records<T> {
  /** The ticks that have gone into its picks. */
  effort = 0;
  /** The ticks that have gone into its picks since one of those broke a record. */
  barren = 0;
  private readonly held = new Map<number, Held<T>>();

  constructor(
    private readonly trends: Trends,
    /** It says what is cheap. */
    private lens: Lens,
    /** Called for each record that it was a feat to break, once the state is kept. */
    private readonly onFeat: (feat: Feat, sighting: Sighting) => void,
  ) {}

  get cells(): Iterable<HeldCell<T>> {
    return this.held.values();
  }

  get size(): number {
    return this.held.size;
  }

  /** Gives whether the state has gone well beyond a record that matters. `entryOf` keeps the state. */
  offer(sighting: Sighting, entryOf: () => Foothold<T>): boolean {
    const cost = this.lens.costOf(sighting);
    let isNews = false;
    for (const index of sighting.changed) {
      const trend = this.trends.of[index] as Trend;
      const { first, isListed } = trend.variable;
      const value = index < sighting.reading.length ? sighting.reading[index] : first;
      if (value === first || (isCategory(value) && (isListed || trend.categories.size >= MANY_CATEGORIES))) continue;
      const distance = isCategory(value) ? 0 : value - (isCategory(first) ? 0 : first);
      const id = mix(mix(1, index), isCategory(value) ? hashOfCategory(value) : Math.sign(distance)) >> 1;
      const [held, feat] = [this.held.get(id), Math.abs(distance)];
      if (held && (feat < held.feat || (feat === held.feat && cost >= held.cost))) continue;
      const isWellBeyond =
        !held || roughly(feat) > roughly(held.feat) || (!trend.hasFractions && feat > held.feat && feat < 30);
      const wear = !held ? 0 : isWellBeyond || cost < held.cost - MUCH_CHEAPER ? held.wear / 4 : held.wear;
      this.held.set(id, { owner: entryOf(), cost, feat, wear, share: shareOf(trend) });
      isNews ||= isWellBeyond && !isListed;
      if (!isListed && (isWellBeyond || (feat > held.feat && trend.pace < SELDOM)))
        this.onFeat({ id, worth: shareOf(trend) }, sighting);
    }
    return isNews;
  }

  /** The state takes the place of the last that gave this sign. */
  credit({ id, share }: Sign, owner: Foothold<T>): void {
    this.held.set(id, { owner, cost: 0, feat: 0, wear: (this.held.get(id)?.wear ?? 0) / 4, share });
  }

  refocus(lens: Lens): void {
    this.lens = lens;
    for (const held of this.held.values()) held.cost = lens.costOf(held.owner);
  }

  /** Drops the records that count least, until it has no more than `most`. */
  thin(most: number): void {
    if (this.held.size <= most) return;
    const ranked = [...this.held].sort(([, a], [, b]) => (1 + a.wear) / a.share - (1 + b.wear) / b.share);
    for (const [id] of ranked.slice(most)) this.held.delete(id);
  }

  /** The holder of the record that has had least of its share. There must be one. */
  pick(chance: Chance): Foothold<T> {
    let best: Held<T> | undefined;
    let least = Number.POSITIVE_INFINITY;
    const favoured = chance.below(4);
    for (const [id, held] of this.held) {
      const tiredness = (1 + held.wear) / held.share / ((id & 3) === favoured ? 2 : 1);
      if (tiredness > least) continue;
      best = held;
      least = tiredness;
    }
    const { owner } = best as Held<T>;
    for (const held of this.held.values()) if (held.owner === owner) held.wear++;
    return owner;
  }
}
