import type { Chance } from "./chance.ts";
import { type Fact, type Lens, roughValue, type StageVariable } from "./lens.ts";
import { isCategory, type Reading, valueAt } from "./reading.ts";
import { Track, Tracks } from "./track.ts";

const MOST_CELLS = 150_000;
const OUTPOST_TRACKS = 3;
const OUTPOSTS_A_TRACK = 6;
const MOST_VALUES_A_STAGE = 400;
/** Cells are told apart by this many bits, which the engine keeps as small integers. */
const CELL_BITS = 0x3fffffff;

/** A way to a fact that is cheaper by this much makes the fact new again. */
const MUCH_CHEAPER = 0.03;
/** A state that has been picked this often gives way to another in half of its draws. */
const WORN = 12;
/** The most weight that the whole game, all stages together, and all signs together can have in a pick. */
const SHARES = { whole: 2, stages: 2, signs: 0.6 };
/** The odds of looking twice as far back on a track. */
const REACH = { stages: 0.55, signs: 0.6, facts: 0.8 };
/** The share of picks that go to a state that took long to reach, in place of a recent one. */
const DEEP_PICKS = 0.3;

/** Something that happened on the way to a state and is not in its reading, such as a line that ran. */
export interface Sign {
  readonly group: number;
  readonly id: number;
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

function trackOf<T>(stage: Stage<T>): Track<Stage<T>> {
  const track = new Track<Stage<T>>(SHARES.whole);
  track.add(stage);
  return track;
}

/**
 * Keeps the states that are worth going on from: for each rough fact in each stage of the game, the cheapest state that
 * has it. It picks mostly from the stages and the facts that are newest, and that still lead to more.
 */
export class Archive<T> {
  readonly entries = new Set<Entry<T>>();
  private whole = new Stage<T>(0);
  private wholeTrack = trackOf(this.whole);
  private signs = new Stage<T>(0);
  private stages = new Tracks<StageVariable, Stage<T>>();
  private stagesByValue = new Map<number, Stage<T>>();
  private cellCount = 0;
  private discoveries = 0;
  /** The stage of the last pick, and its track, which any discovery in that stage rewards. */
  private picked: { readonly stage: Stage<T>; readonly track: Track<Stage<T>> } | undefined;

  /** `drop` is given each item that is no longer kept. */
  constructor(
    private lens: Lens,
    private readonly mostEntries: number,
    private readonly drop: (item: T) => void,
  ) {}

  /** How many facts it has. */
  get size(): number {
    return this.cellCount;
  }

  /** Keeps the state if it is the first or the cheapest with some fact. Gives how many discoveries it made. */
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
    this.wholeTrack = trackOf(this.whole);
    this.picked = undefined;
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
    let best = this.draw(chance, effort);
    // A state that has been picked often gives way to a fresher one.
    while (best.picks > 0 && chance.odds(Math.min(0.6, best.picks / (best.picks + WORN))))
      best = this.draw(chance, effort);
    best.picks++;
    return best;
  }

  private draw(chance: Chance, effort: number): Entry<T> {
    const stage = this.pickStage(chance);
    const wear = ({ seen, owner }: Cell<T>): number => seen + 3 * owner.picks;
    const track = stage.groups.pick(chance);
    stage.effort += effort;
    if (stage === this.signs) return track.pick(chance, REACH.signs, 3, wear).owner;
    if (!chance.odds(DEEP_PICKS)) return track.pick(chance, REACH.facts, 3, wear).owner;
    return track.pick(chance, 1, 12, ({ owner }) => -owner.ticks / (10 + owner.picks)).owner;
  }

  /**
   * The states that lie furthest out, likeliest to matter first: those that took longest to reach on the chief tracks of
   * the whole game, and of the last stage of each stage variable.
   */
  outposts(): Entry<T>[] {
    const fronts = this.stages.all.map(({ items, share }) => ({ stage: items[items.length - 1], share }));
    const ranked = [{ stage: this.whole, share: 2 }, ...fronts].flatMap(({ stage, share }) => {
      const worth = (track: Track<Cell<T>>): number => share * track.share * track.sense;
      const chief = stage.groups.all.toSorted((a, b) => worth(b) - worth(a)).slice(0, OUTPOST_TRACKS);
      return chief.flatMap((track) => {
        const owners = [...new Set(track.items.map(({ owner }) => owner))].sort((a, b) => b.ticks - a.ticks);
        const latest = track.items.slice(-2).map(({ owner }) => owner);
        return [...latest, ...owners.slice(0, OUTPOSTS_A_TRACK)].map((entry, i) => ({
          entry,
          worth: worth(track) / (3 + i),
        }));
      });
    });
    return [...new Set(ranked.sort((a, b) => b.worth - a.worth).map(({ entry }) => entry))];
  }

  /** The cheapest state of each stage, the furthest of each variable first. */
  arrivals(): Entry<T>[] {
    const ranked = this.stages.all.flatMap(({ items }) => items.map((stage, i) => ({ stage, rank: items.length - i })));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ stage }) => stage.groups.all[0].items[0].owner);
  }

  private pickStage(chance: Chance): Stage<T> {
    const { signs, stages, wholeTrack } = this;
    const forSigns = SHARES.signs * Math.min(1, signs.groups.weight / 2);
    const choice = chance.weighted([forSigns, Math.min(SHARES.stages, stages.weight), wholeTrack.weight]);
    this.picked = undefined;
    if (choice === 0) return signs;
    const track = choice === 1 ? stages.pick(chance) : wholeTrack;
    const stage = track.pick(chance, REACH.stages, 2, ({ effort }) => effort);
    this.picked = { stage, track };
    return stage;
  }

  /** Takes note of a fact that is new or much cheaper, if it is on one of the tracks that matter most. */
  private discover(stage: Stage<T>, { share, sense }: Track<Cell<T>>): void {
    if (stage !== this.signs && (share < 0.3 * this.lens.topShare || sense < 0.4)) return;
    if (stage === this.signs || stage === this.whole || stage === this.picked?.stage) this.discoveries++;
    if (stage === this.picked?.stage) this.picked.track.reward();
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
        if (cost < known.cost - MUCH_CHEAPER) {
          known.cost = cost;
          known.seen = 1;
          known.track.renew(known);
          this.discover(stage, known.track);
        }
        if (--loser.cells === 0 && this.entries.delete(loser)) this.drop(loser.item);
        return;
      }
      const track = stage.groups.of(group, share);
      const cell = { owner, cost, seen: 1, track };
      this.discover(stage, track);
      track.add(cell);
      // A sign is told only once, so that it is always new does not make it noise.
      track.sightings += stage === this.signs ? 10 : 1;
      stage.cells.set(fact & CELL_BITS, cell);
      this.cellCount++;
    };
    const facts = this.lens.factsOf(sighting.reading, sighting.changed, sighting.ticks);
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
