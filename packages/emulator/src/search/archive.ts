import type { Chance } from "./chance.ts";
import { mix } from "./hashing.ts";
import { K } from "./knobs.ts";
import { type Lens, roughValue, type StageVariable } from "./lens.ts";
import { isCategory, type Reading, valueAt } from "./reading.ts";
import { type Track, Tracks } from "./track.ts";

const MOST_CELLS = 150_000;
const MOST_VALUES_A_STAGE = 400;
/** Cells are told apart by this many bits, which the engine keeps as small integers. */
const CELL_BITS = 0x3fffffff;

/** The group of the facts that stand for all clockwork: how long the game has lasted. */
const TIME = 2;

/** Something that happened on the way to a state and is not in its reading, such as a line that ran. */
export interface Sign {
  readonly group: number;
  readonly id: number;
}

/** `share` is how much of the search's time its group deserves. */
interface Fact extends Sign {
  readonly share: number;
}

/** A state that is offered to the archive. */
export interface Sighting {
  readonly reading: Reading;
  /** The variables that changed on the way here. */
  readonly changed: readonly number[];
  readonly signs: readonly Sign[];
  /** From the start of the game. */
  readonly ticks: number;
}

export interface Entry<T> extends Sighting {
  readonly item: T;
  cost: number;
  /** How many cells it is the cheapest in. */
  cells: number;
  picks: number;
}

/** One rough fact, such as a place on the map, with the cheapest state that has it. */
interface Cell<T> {
  owner: Entry<T>;
  /** What it cost when it was last new. A much cheaper way to it makes it new again. */
  cost: number;
  seen: number;
  readonly track: Track<Cell<T>>;
}

/** The states in which a stage variable has one rough value. The same fact is new again in each stage. */
class Stage<T> {
  readonly cells = new Map<number, Cell<T>>();
  readonly groups = new Tracks<number, Cell<T>>();
  /** The ticks that have been spent in it. */
  effort = 0;

  constructor(readonly value: number) {}
}

/**
 * Keeps the states that are worth going on from: for each rough fact in each stage of the game, the cheapest state that
 * has it. It picks from the stages that have had the least time, and within those from the facts seen least often.
 */
export class Archive<T> {
  readonly entries = new Set<Entry<T>>();
  private whole = new Stage<T>(0);
  private signs = new Stage<T>(0);
  private stages = new Tracks<StageVariable, Stage<T>>();
  private stagesByValue = new Map<number, Stage<T>>();
  private cellCount = 0;
  private discoveries = 0;
  /** The picks from the whole game since it last had a new fact that matters. */
  private barren = 0;

  /** `drop` is given each item that is no longer kept. */
  constructor(
    private lens: Lens,
    private readonly mostEntries: number,
    private readonly drop: (item: T) => void,
  ) {}

  /** Keeps the state if it is the first or the cheapest with some fact. Gives how many facts were new. */
  offer(sighting: Sighting, effort: number, itemOf: () => T): number {
    if (this.entries.size >= this.mostEntries || this.cellCount >= MOST_CELLS) this.thin();
    const { reading, changed, signs, ticks } = sighting;
    const before = this.discoveries;
    let entry: Entry<T> | undefined;
    this.lens.cover(changed);
    const cost = this.lens.cost(reading, ticks);
    this.file(sighting, cost, effort, () => {
      entry ??= { reading, changed, signs, ticks, item: itemOf(), cost, cells: 0, picks: 0 };
      return entry;
    });
    if (entry) this.entries.add(entry);
    return this.discoveries - before;
  }

  /** Sorts the states anew, as another lens sees them. */
  refocus(lens: Lens, kept: readonly Entry<T>[] = [...this.entries]): void {
    const all = [...this.entries];
    this.lens = lens;
    this.whole = new Stage(0);
    this.signs = new Stage(0);
    this.stages = new Tracks();
    this.stagesByValue = new Map();
    this.cellCount = 0;
    this.entries.clear();
    for (const entry of all) entry.cells = 0;
    for (const entry of kept.toSorted((a, b) => a.ticks - b.ticks)) {
      lens.cover(entry.changed);
      entry.cost = lens.cost(entry.reading, entry.ticks);
      this.file(entry, entry.cost, 1 + 20 * entry.picks, () => entry);
    }
    for (const entry of all) {
      if (entry.cells > 0) this.entries.add(entry);
      else this.drop(entry.item);
    }
  }

  /** The archive must not be empty. `effort` is counted against the stage at once, before any state is offered. */
  pick(chance: Chance, effort = 4): Entry<T> {
    const stage = this.pickStage(chance);
    const wear = ({ seen, owner }: Cell<T>): number => seen + 3 * owner.picks;
    const track = stage.groups.pick(chance);
    const { owner } =
      stage === this.signs
        ? track.pick(chance, K.sreach, K.tour, wear)
        : chance.odds(K.deep)
          ? track.pick(chance, 1, K.dtour, ({ owner }) => -owner.ticks / (K.dwear + owner.picks))
          : track.pick(chance, K.creach, K.tour, wear);
    stage.effort += effort;
    owner.picks++;
    return owner;
  }

  /** The cheapest state of each stage, the furthest of each variable first. */
  arrivals(): Entry<T>[] {
    const ranked = this.stages.all.flatMap(({ items }) => items.map((stage, i) => ({ stage, rank: items.length - i })));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ stage }) => stage.groups.all[0].items[0].owner);
  }

  private pickStage(chance: Chance): Stage<T> {
    const forSigns = K.signs * Math.min(3, this.signs.groups.weight);
    const forStages = Math.min(3, this.stages.weight);
    const choice = chance.weighted([forSigns, forStages, 0.3 + K.base / (1 + this.barren / 20)]);
    if (choice === 0) return this.signs;
    if (choice === 2) {
      this.barren++;
      return this.whole;
    }
    return this.stages.pick(chance).pick(chance, K.reach, K.stour, ({ effort }) => effort);
  }

  private stagesOf(reading: Reading): Stage<T>[] {
    const { variables } = this.lens;
    const found = [this.whole];
    for (const variable of this.lens.stages) {
      const { index, width, direction } = variable;
      const value = valueAt(reading, variables, index);
      if (value === variables[index].first) continue;
      const key = index * 0x1_0000_0000 + (roughValue(value, width) >>> 0);
      const track = this.stages.of(variable, variable.share);
      let stage = this.stagesByValue.get(key);
      if (!stage && track.items.length < MOST_VALUES_A_STAGE) {
        stage = new Stage<T>(value);
        this.stagesByValue.set(key, stage);
        // The frontier of a number that goes one way is its furthest value, whenever that was found.
        const isFurther = (other: Stage<T>): boolean =>
          !isCategory(other.value) && (other.value - value) * direction > 0;
        const at = isCategory(value) ? -1 : track.items.findIndex(isFurther);
        track.add(stage, at < 0 ? undefined : at);
      }
      track.sightings++;
      if (stage) found.push(stage);
    }
    return found;
  }

  /** The facts that have come about on the way to a state. The first is just being there. */
  private factsOf({ reading, changed, ticks }: Sighting): Fact[] {
    const { lens } = this;
    const { variables, partners, isClockwork, shares } = lens;
    const facts: Fact[] = [{ group: 0, id: 0, share: 0.1 }];
    for (const index of changed) {
      const { id, group } = variables[index];
      const share = shares[index];
      const fact = mix(id, lens.rough(reading, index));
      if (!isClockwork[index]) facts.push({ group, id: fact, share });
      for (const partner of partners[index] ?? []) {
        if ((partner < index && changed.includes(partner)) || (isClockwork[index] && isClockwork[partner])) continue;
        const other = variables[partner];
        const joint = (fact + mix(other.id, lens.rough(reading, partner))) | 0;
        facts.push({ group: group + other.group + 1, id: joint, share: K.pair * Math.min(share, shares[partner]) });
      }
    }
    if (changed.some((index) => isClockwork[index])) facts.push({ group: TIME, id: mix(TIME, ticks >> 4), share: 0.3 });
    return facts;
  }

  private file(sighting: Sighting, cost: number, effort: number, entryOf: () => Entry<T>): void {
    const claim = (stage: Stage<T>, { group, id: fact, share }: Fact): void => {
      const known = stage.cells.get(fact & CELL_BITS);
      if (known) {
        known.seen++;
        known.track.sightings++;
      }
      if (known && known.owner.cost <= cost) return;
      const owner = entryOf();
      owner.cells++;
      if (known) {
        const loser = known.owner;
        known.owner = owner;
        if (cost < known.cost - K.better) {
          known.cost = cost;
          known.seen = 1;
          known.track.renew(known);
          if (known.track.weight > K.lively) this.discoveries++;
        }
        if (--loser.cells === 0 && this.entries.delete(loser)) this.drop(loser.item);
        return;
      }
      const track = stage.groups.of(group, share);
      if (stage === this.whole && track.weight > K.lively) this.barren = 0;
      const cell = { owner, cost, seen: 1, track };
      if (track.weight > K.lively || stage === this.signs) this.discoveries++;
      track.add(cell);
      track.sightings += stage === this.signs ? 10 : 1;
      stage.cells.set(fact & CELL_BITS, cell);
      this.cellCount++;
    };
    const facts = this.factsOf(sighting);
    for (const stage of this.stagesOf(sighting.reading)) {
      stage.effort += effort;
      for (const fact of facts) claim(stage, fact);
    }
    for (const { group, id } of sighting.signs) claim(this.signs, { group, id, share: 1 });
  }

  /** Makes room by keeping half of the states: those that stand for most, and that have been picked least. */
  private thin(): void {
    const worth = ({ cells, picks }: Entry<T>): number => cells / (1 + picks);
    const best = [...this.entries].sort((a, b) => worth(b) - worth(a)).slice(0, (this.entries.size + 1) >> 1);
    this.refocus(this.lens, [...new Set([...this.arrivals().slice(0, best.length >> 1), ...best])]);
  }
}
