import type { Chance } from "./chance.ts";
import type { Entry, Sighting } from "./entry.ts";
import { Grid, type Standing } from "./grid.ts";
import { Lens, type LensKind } from "./lens.ts";
import { Records, type Sign } from "./records.ts";
import type { Trends } from "./trends.ts";

/**
 * A grid for each, with its share of the ticks. The plain ones come first, since a game that they can see through is done
 * soonest by them. The others always find something new, and take over as those grow barren.
 */
const KINDS: readonly (LensKind & { readonly share: number })[] = [
  {
    share: 3,
    stages: "chapters",
    places: [1],
    grain: [1.5, 2, 3],
    appetite: [30],
    period: [0],
    daring: 0.3,
    falling: [0.5, 1],
  },
  {
    share: 3,
    stages: "flags",
    places: [1],
    grain: [1.5, 2, 3],
    appetite: [3, 5],
    period: [0],
    daring: 0.3,
    falling: [0.5, 1],
  },
  {
    share: 1.5,
    stages: "counts",
    places: [1],
    grain: [1, 1.5, 2],
    appetite: [3, 6, 12],
    period: [0],
    daring: 0.7,
    falling: [0.3, 1, -0.1],
  },
  {
    share: 0.6,
    stages: "counts",
    places: [2, 2, 1, 0],
    grain: [1, 2, 4],
    appetite: [3, 10, 30, 100],
    period: [0],
    daring: 1,
    falling: [0, 0.3, 1, -0.1],
  },
  {
    share: 0.4,
    stages: "flags",
    places: [1, 1, 0],
    grain: [2, 4],
    appetite: [1, 3],
    period: [8, 8, 24],
    daring: 0.7,
    falling: [0.3, 1, -0.1],
  },
];
const RECORDS_SHARE = 2;
const PLAYOUTS_SHARE = 0.7;
/** After this many ticks with nothing new, a picker gets half of its share. There is a limit to how weary each kind grows. */
const MOST_WEARINESS = { grid: 8, others: 3 };
const PATIENCE = 300;
/** The odds of going one kept state further back from a pick, since the last moves before it may have been wrong. */
const GOING_BACK = 0.25;
/** Its lenses are made anew after this many moves at most, and sooner at first or when a new variable is found. */
const MOST_MOVES_UNREVIEWED = 1000;
const FEWEST_MOVES_UNREVIEWED = 30;

/** Something that picks states, with the ticks that have gone into its picks in all, and since one led to anything new. */
interface Picker<T> {
  effort: number;
  barren: number;
  pick(chance: Chance): Entry<T>;
}

/**
 * The states that are worth going on from: the best in each cell of several grids, each with a lens of its own, and those
 * that hold records. Every state is offered to all of them, so each goes on from what the others have found.
 */
export class Archive<T> {
  /** In the order found. The first is where the search began, and is always kept. */
  entries: Entry<T>[] = [];
  private readonly grids: Grid<T>[];
  private readonly records: Records<T>;
  /** Picks any state on the way to the favourite, to be played to the end. */
  private readonly playouts: Picker<T> = {
    effort: 0,
    barren: 0,
    pick: (chance) => {
      const line = [this.favourite];
      for (let at = line[0].parent; at; at = at.parent) line.push(at);
      return chance.pick(line);
    },
  };
  /** What made the last pick. */
  private picker: Picker<T>;
  /** The last kept state of the line in hand. */
  private latest: Entry<T> | undefined;
  private reviewedAt = 0;
  private knownVariables = 0;
  private replaceAt = 0;

  /** `drop` is given each item that is no longer kept. */
  constructor(
    private readonly trends: Trends,
    private readonly chance: Chance,
    private readonly room: number,
    private readonly drop: (item: T) => void,
  ) {
    this.grids = KINDS.map((kind) => new Grid<T>(this.newLens(kind)));
    this.records = new Records(trends, this.grids[0].lens);
    this.picker = this.records;
  }

  /** Nothing new has been seen for a long while, through any lens. */
  get isStale(): boolean {
    return this.grids.every(({ barren, lens }) => barren > PATIENCE || lens.kind.period[0] > 0);
  }

  /** What the picks come from most of late has as its champion. */
  get favourite(): Entry<T> {
    const { grids, chance } = this;
    return grids[chance.weighted(grids.map(({ barren }, i) => KINDS[i].share / (1 + barren / PATIENCE)))].champion;
  }

  /** The last pick is for a run that goes on until the game ends. */
  get wantsLongRun(): boolean {
    return this.picker === this.playouts;
  }

  /** For each lens, the state that has come furthest at a fair cost. */
  champions(): Entry<T>[] {
    return this.grids.map(({ champion }) => champion);
  }

  /** Keeps the next state of the line in hand, if anything has a use for it. Gives what it is to the last picker. */
  offer(sighting: Sighting, signs: readonly Sign[], itemOf: () => T): Standing | "record" {
    let entry: Entry<T> | undefined;
    const entryOf = (): Entry<T> => {
      entry ??= this.keep(sighting, itemOf());
      return entry;
    };
    let standing: Standing = "equal";
    for (const grid of this.trends.omens.holdIn(sighting.reading) ? [] : this.grids) {
      const each = grid.offer(sighting, entryOf);
      if (grid === this.picker) standing = each;
    }
    for (const sign of signs) this.records.credit(sign, entryOf());
    if (!this.records.offer(sighting, entryOf) && signs.length === 0) return standing;
    if (!(this.picker instanceof Grid)) this.picker.barren = 0;
    return "record";
  }

  /** Nothing follows the end of a game, so its signs go to the last state before it that is kept. */
  creditEnding(signs: readonly Sign[]): void {
    for (const sign of signs) this.records.credit(sign, this.latest as Entry<T>);
  }

  /** A state to go on from. Call `begin` for each run from it. */
  pick(): Entry<T> {
    const { chance, grids, records, playouts } = this;
    this.tidy();
    const pickers = records.size > 0 ? [...grids, records, playouts] : [...grids, playouts];
    this.picker = pickers.reduce((a, b) => (b.effort < a.effort ? b : a));
    let entry = this.picker.pick(chance);
    if (!chance.odds(GOING_BACK)) return entry;
    this.wearOut(entry, 1);
    do entry = entry.parent ?? entry;
    while (chance.odds(0.6));
    return entry;
  }

  /** A new line of play begins at a kept state. */
  begin(entry: Entry<T>): void {
    this.latest = entry;
    for (const grid of this.grids) grid.begin(entry);
  }

  /** A run from a state has taken so many ticks. `wear` is more than 1 if it went badly. */
  charge(entry: Entry<T>, ticks: number, wear: number): void {
    const { picker } = this;
    entry.runs += wear;
    const weariness = Math.min(
      picker instanceof Grid ? MOST_WEARINESS.grid : MOST_WEARINESS.others,
      1 + picker.barren / PATIENCE,
    );
    picker.barren += ticks;
    picker.effort +=
      picker instanceof Grid
        ? (ticks * weariness) / KINDS[this.grids.indexOf(picker)].share
        : (ticks * weariness) / (picker === this.records ? RECORDS_SHARE : PLAYOUTS_SHARE);
    this.wearOut(entry, wear);
  }

  /** Keeps it in focus and within its room. Any state but the first may be dropped, so call it between runs. */
  tidy(): void {
    const { moves, of } = this.trends;
    const due = of.length > this.knownVariables ? moves / 20 : moves / 3;
    const wait = Math.max(
      FEWEST_MOVES_UNREVIEWED,
      Math.min(of.length > this.knownVariables ? 100 : MOST_MOVES_UNREVIEWED, due),
    );
    if (moves - this.reviewedAt >= wait) this.review();
    if (this.entries.length > this.room) this.sweep();
  }

  private wearOut(entry: Entry<T>, wear: number): void {
    for (const grid of this.grids) grid.wearOut(entry, wear);
  }

  private keep({ reading, changed, scenes, ticks, moves, inputs, line, habit }: Sighting, item: T): Entry<T> {
    this.latest = { reading, changed, scenes, ticks, moves, inputs, line, habit, item, parent: this.latest, runs: 0 };
    this.entries.push(this.latest);
    return this.latest;
  }

  private newLens(kind: LensKind, seed = this.chance.below(1 << 30)): Lens {
    return new Lens(this.trends, kind, seed);
  }

  /** Brings each lens up to date with what has been learnt, and now and then puts a new guess in the place of one. */
  private review(): void {
    const { grids, trends, chance } = this;
    this.reviewedAt = trends.moves;
    this.knownVariables = trends.of.length;
    if (trends.moves >= this.replaceAt) {
      const at = chance.weighted(grids.map(({ barren }) => 1 + barren / PATIENCE));
      grids[at] = new Grid(this.newLens(KINDS[at]), grids[at].effort);
      this.replaceAt = trends.moves + Math.min(MOST_MOVES_UNREVIEWED, trends.moves / 2);
    }
    const hopeful = this.entries.filter(({ reading }) => !trends.omens.holdIn(reading));
    for (const grid of grids) grid.refocus(this.newLens(grid.lens.kind, grid.lens.seed), hopeful);
    this.records.refocus(grids[0].lens);
  }

  /** Drops the states that hold no cell, and the least of the cells if that does not free enough. */
  private sweep(): void {
    const { grids, records, entries, room } = this;
    const kept = new Set<Entry<T>>();
    for (let most = room / 2; kept.size === 0 || kept.size > 0.7 * room; most *= 0.8) {
      kept.clear();
      kept.add(entries[0]);
      records.thin(Math.ceil(4 * most));
      for (const [i, grid] of grids.entries()) grid.thin(Math.ceil(most * Math.min(1, KINDS[i].share / 3)));
      for (const { cells } of [...grids, records]) for (const { owner } of cells) kept.add(owner);
    }
    for (const entry of entries) {
      // A parent comes before its children, so it already leads to one that is kept.
      if (entry.parent && !kept.has(entry.parent)) entry.parent = entry.parent.parent;
      if (!kept.has(entry)) this.drop(entry.item);
    }
    this.entries = entries.filter((entry) => kept.has(entry));
  }
}
