import type { Chance } from "./chance.ts";

/** A track's weight halves after this many picks with no discovery, and again after this many with no new item. */
const PATIENCE = 8;
const LONG_PATIENCE = 80;
/** For this many picks with no discovery, it looks one item further back. */
const PICKS_AN_ITEM = 6;

/**
 * Things of one kind in the order discovered, such as the places on a map or the values of a score. The latest are the
 * frontier, and a track that has long given nothing new is worth less time.
 */
export class Track<T> {
  readonly items: T[] = [];
  /** How often any of its items has been seen. */
  sightings = 0;
  /** The picks since its last discovery. */
  private fruitless = 0;
  /** The picks since it last had a new item, or led to a discovery elsewhere. */
  private sinceGrown = 0;

  /** `share` weighs it against other tracks. */
  constructor(public share = 1) {}

  /** From 0 to 1. It is low where nearly every sighting is new, which is only noise, such as a falling thing's place. */
  get sense(): number {
    return 1 - this.items.length / (this.sightings + 10);
  }

  get weight(): number {
    const { sense } = this;
    return (
      (this.share * Math.max(0.02, sense * sense)) /
      (1 + this.fruitless / PATIENCE) /
      (1 + this.sinceGrown / LONG_PATIENCE)
    );
  }

  add(item: T, at = this.items.length): void {
    this.items.splice(at, 0, item);
    if (at === this.items.length - 1) this.fruitless = 0;
    this.sinceGrown = 0;
  }

  /** Notes that one of its items has led to a discovery, though not on this track. */
  reward(): void {
    this.fruitless = Math.floor(this.fruitless * 0.7);
    this.sinceGrown = 0;
  }

  /** Counts an item as the latest discovery. */
  renew(item: T): void {
    this.items.splice(this.items.lastIndexOf(item), 1);
    this.items.push(item);
    this.fruitless = 0;
  }

  /** The least worn of a few items, drawn mostly from the end. `reach` is the odds of looking twice as far back. */
  pick(chance: Chance, reach: number, draws: number, wearOf: (item: T) => number): T {
    const { items } = this;
    let span = 1 + Math.floor(this.fruitless / PICKS_AN_ITEM);
    while (span < items.length && chance.odds(reach)) span *= 2;
    const draw = (): T => items[items.length - 1 - chance.below(Math.min(span, items.length))];
    let best = draw();
    for (let i = 1; i < draws; i++) {
      const other = draw();
      if (wearOf(other) < wearOf(best)) best = other;
    }
    this.fruitless++;
    this.sinceGrown++;
    return best;
  }
}

/** Tracks by a key, in the order begun. */
export class Tracks<Key, T> {
  readonly all: Track<T>[] = [];
  private readonly byKey = new Map<Key, Track<T>>();

  of(key: Key, share: number): Track<T> {
    let track = this.byKey.get(key);
    if (!track) {
      track = new Track(share);
      this.byKey.set(key, track);
      this.all.push(track);
    }
    track.share = Math.max(track.share, share);
    return track;
  }

  get weight(): number {
    return this.all.reduce((sum, { weight }) => sum + weight, 0);
  }

  /** There must be one. The weightier are favoured more than in proportion. */
  pick(chance: Chance): Track<T> {
    return this.all[chance.weighted(this.all.map(({ weight }) => weight * Math.sqrt(weight)))];
  }
}
