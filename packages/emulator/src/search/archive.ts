import { clamp } from "@amberdeck/runtime/kit";
import { Breakthroughs, type Feat, type Retracing } from "./breakthroughs.ts";
import type { Chance } from "./chance.ts";
import type { Foothold, Sighting } from "./foothold.ts";
import { LensGrid, type Standing } from "./grid.ts";
import type { Habit } from "./habit.ts";
import { Lens } from "./lens.ts";
import { LENS_KINDS, type LensKind } from "./lens-kinds.ts";
import { Records, type Sign } from "./records.ts";
import type { Trends } from "./trends.ts";

/** Their shares of the search's ticks, on the same scale as the `share` of a kind of lens. */
const RECORDS_SHARE = 1.5;
const PLAYOUTS_SHARE = 0.7;
/** After this many ticks with nothing new, a picker gets half of its share. */
const PATIENCE = 300;
/** However long a picker finds nothing, its share is divided by no more than this. */
const MOST_WEARINESS = { grid: 8, others: 3 };
const MOST_HUNGER = 30;
/** The odds of going back from a pick to the kept state before it, since the last moves before it may have been wrong. */
const GOING_BACK = { first: 0.25, further: 0.6 };
/** The moves until its lenses are made anew: all the moves so far divided by `ofMoves`, but within these bounds. */
const REVIEWS = { fewest: 30, usually: { ofMoves: 3, most: 1000 }, afterNewVariable: { ofMoves: 20, most: 100 } };

/** Something that picks states, with the ticks that have gone into its picks in all, and since one led to anything new. */
interface Picker<T> {
  effort: number;
  barren: number;
  pick(chance: Chance): Foothold<T>;
}

/**
 * The states that are worth going on from: the best in each cell of several grids, each with a lens of its own, and those
 * that hold records. Every state is offered to all of them, so each goes on from what the others have found.
 */
export class Archive<T> {
  /** In the order found. The first is where the search began, and is always kept. */
  entries: Foothold<T>[] = [];
  /** The ticks since anything new was seen. The mere passing of time does not count as new. */
  barren = 0;
  private readonly grids: LensGrid<T>[];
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
  private readonly breakthroughs = new Breakthroughs<T>();
  /** What made the last pick. */
  private picker: Picker<T>;
  /** The last kept state of the line in hand. */
  private latest: Foothold<T> | undefined;
  private reviewedAt = 0;
  private knownVariables = 0;
  private replaceAt = 0;

  /** `drop` is given each item that is no longer kept. */
  constructor(
    private readonly trends: Trends,
    private readonly chance: Chance,
    /** The most states that it keeps between runs. */
    public room: number,
    private readonly drop: (item: T) => void,
    retraces: boolean,
  ) {
    this.grids = LENS_KINDS.map((kind) => new LensGrid<T>(this.newLens(kind)));
    this.records = new Records(trends, this.grids[0].lens, (feat, { habit }) => {
      if (retraces) this.noteFeat(feat, habit);
    });
    this.picker = this.records;
  }

  /** The champion of one of the grids, likeliest of one that is still finding much. */
  get favourite(): Foothold<T> {
    const { grids, chance } = this;
    return grids[chance.weighted(grids.map(({ barren, lens }) => lens.kind.share / (1 + barren / PATIENCE)))].champion;
  }

  /** The last pick is for a run that goes on until the game ends. */
  get wantsLongRun(): boolean {
    return this.picker === this.playouts;
  }

  /** For each lens, the state that has come furthest at a fair cost. */
  champions(): Foothold<T>[] {
    return this.grids.map(({ champion }) => champion);
  }

  /** Keeps the next state of the line in hand, if anything has a use for it. Gives what it is to the last picker. */
  offer(sighting: Sighting, signs: readonly Sign[], itemOf: () => T): Standing | "record" {
    let entry: Foothold<T> | undefined;
    const entryOf = (): Foothold<T> => {
      entry ??= this.keep(sighting, itemOf());
      return entry;
    };
    let standing: Standing = "equal";
    for (const grid of this.trends.omens.holdIn(sighting.reading) ? [] : this.grids) {
      const each = grid.offer(sighting, entryOf);
      if (grid === this.picker) standing = each;
      if (each === "new" && (grid.lens.kind.period[0] === 0 || sighting.changed.length > 0)) this.barren = 0;
    }
    for (const sign of signs) this.records.credit(sign, entryOf());
    if (!this.records.offer(sighting, entryOf) && signs.length === 0) return standing;
    if (!(this.picker instanceof LensGrid)) this.picker.barren = 0;
    return "record";
  }

  /** Nothing follows the end of a game, so its signs go to the last state before it that is kept. */
  creditEnding(signs: readonly Sign[]): void {
    for (const sign of signs) this.records.credit(sign, this.latest as Foothold<T>);
  }

  /** The line in hand has just done something that none had, by these moves. */
  noteFeat(feat: Feat, way: Habit | undefined): void {
    if (way) this.breakthroughs.note(feat, way, this.latest as Foothold<T>, this.trends.moves);
  }

  /** A line that ended in a feat, with a small change. Call `begin` at its start. */
  pickRetracing(): Retracing<T> | undefined {
    this.tidy();
    return this.breakthroughs.next(this.chance);
  }

  /** A state to go on from. Call `begin` for each run from it. */
  pick(): Foothold<T> {
    const { chance, grids, records, playouts } = this;
    this.tidy();
    const pickers = records.size > 0 ? [...grids, records, playouts] : [...grids, playouts];
    this.picker = pickers.reduce((a, b) => (b.effort < a.effort ? b : a));
    let entry = this.picker.pick(chance);
    if (!chance.odds(GOING_BACK.first)) return entry;
    this.wearOut(entry, 1);
    do entry = entry.parent ?? entry;
    while (chance.odds(GOING_BACK.further));
    return entry;
  }

  /** A new line of play begins at a kept state. */
  begin(entry: Foothold<T>): void {
    this.latest = entry;
    for (const grid of this.grids) grid.begin(entry);
  }

  /** A run from a state has taken so many ticks. `wear` is more than 1 if it went badly. */
  charge(entry: Foothold<T>, ticks: number, wear: number): void {
    const { picker } = this;
    entry.runs += wear;
    const weariness = Math.min(
      picker instanceof LensGrid ? MOST_WEARINESS.grid : MOST_WEARINESS.others,
      1 + picker.barren / PATIENCE,
    );
    picker.barren += ticks;
    this.barren += ticks;
    picker.effort += (ticks * weariness) / this.shareOf(picker);
    this.wearOut(entry, wear);
  }

  /** Keeps it in focus and within its room. Any state but the first may be dropped, so call it between runs. */
  tidy(): void {
    const { moves, of } = this.trends;
    const { most, ofMoves } = of.length > this.knownVariables ? REVIEWS.afterNewVariable : REVIEWS.usually;
    const wait = clamp(moves / ofMoves, REVIEWS.fewest, most);
    if (moves - this.reviewedAt >= wait) this.review();
    if (this.entries.length > this.room) this.makeRoom();
  }

  private shareOf(picker: Picker<T>): number {
    if (picker instanceof LensGrid) return picker.lens.kind.share;
    return picker === this.records ? RECORDS_SHARE : PLAYOUTS_SHARE;
  }

  private wearOut(entry: Foothold<T>, wear: number): void {
    for (const grid of this.grids) grid.wearOut(entry, wear);
  }

  private keep({ reading, changed, surfaces, ticks, moves, inputs, lineHash, habit }: Sighting, item: T): Foothold<T> {
    this.latest = {
      reading,
      changed,
      surfaces,
      ticks,
      moves,
      inputs,
      lineHash,
      habit,
      item,
      parent: this.latest,
      runs: 0,
    };
    this.entries.push(this.latest);
    return this.latest;
  }

  private newLens(kind: LensKind, hunger = 1): Lens {
    return new Lens(this.trends, kind, this.chance.below(1 << 30), hunger);
  }

  /** Brings each lens up to date with what has been learnt, and now and then puts a new guess in the place of one. */
  private review(): void {
    const { grids, trends, chance } = this;
    this.reviewedAt = trends.moves;
    this.knownVariables = trends.of.length;
    if (trends.moves >= this.replaceAt) {
      const at = chance.weighted(grids.map(({ barren }) => 1 + barren / PATIENCE));
      const { lens, barren, effort } = grids[at];
      // A lens that has seen all that it can gives way to one that tells more stages apart.
      const hunger = barren > 2 * PATIENCE ? Math.min(MOST_HUNGER, 3 * lens.hunger) : Math.max(1, lens.hunger / 2);
      grids[at] = new LensGrid(this.newLens(lens.kind, hunger), effort);
      this.replaceAt = trends.moves + Math.min(REVIEWS.usually.most, trends.moves / 2);
    }
    const hopeful = this.entries.filter(({ reading }) => !trends.omens.holdIn(reading));
    for (const grid of grids) {
      const { kind, seed, hunger } = grid.lens;
      grid.refocus(new Lens(trends, kind, seed, hunger), hopeful);
    }
    this.records.refocus(grids[0].lens);
  }

  /** Drops the states that hold no cell, and the least of the cells if that does not free enough. */
  private makeRoom(): void {
    const { grids, records, entries, room } = this;
    const kept = new Set<Foothold<T>>();
    for (let most = room / 2; kept.size === 0 || kept.size > 0.7 * room; most *= 0.8) {
      kept.clear();
      kept.add(entries[0]);
      records.thin(Math.ceil(4 * most));
      for (const grid of grids) grid.thin(Math.ceil(most * Math.min(1, grid.lens.kind.share / 3)));
      for (const { cells } of [...grids, records]) for (const { owner } of cells) kept.add(owner);
    }
    for (const owner of this.breakthroughs.owners) kept.add(owner);
    for (const entry of entries) {
      // A parent comes before its children, so it already leads to one that is kept.
      if (entry.parent && !kept.has(entry.parent)) entry.parent = entry.parent.parent;
      if (!kept.has(entry)) this.drop(entry.item);
    }
    this.entries = entries.filter((entry) => kept.has(entry));
  }
}
