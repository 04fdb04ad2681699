import type { Chance } from "./chance.ts";
import { K } from "./knobs.ts";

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

  /** `share` weighs it against other tracks. */
  constructor(public share = 1) {}

  /** One on which nearly every sighting is a discovery is only noise, such as a falling thing's place. */
  get sense(): number {
    return 1 - this.items.length / (this.sightings + K.smooth);
  }

  get weight(): number {
    const { sense } = this;
    return (this.share * Math.max(0.02, sense * sense)) / (1 + this.fruitless / K.patience);
  }

  add(item: T, at = this.items.length): void {
    this.items.splice(at, 0, item);
    if (at === this.items.length - 1) this.fruitless = 0;
  }

  /** Counts an item as the latest discovery. */
  renew(item: T): void {
    this.items.splice(this.items.lastIndexOf(item), 1);
    this.add(item);
  }

  /** The least worn of a few items, drawn mostly from the end. `reach` is the odds of looking twice as far back. */
  pick(chance: Chance, reach: number, draws: number, wearOf: (item: T) => number): T {
    const { items } = this;
    let span = 1 + Math.floor(this.fruitless / K.widen);
    while (span < items.length && chance.odds(reach)) span *= 2;
    const draw = (): T => items[items.length - 1 - chance.below(Math.min(span, items.length))];
    let best = draw();
    for (let i = 1; i < draws; i++) {
      const other = draw();
      if (wearOf(other) < wearOf(best)) best = other;
    }
    this.fruitless++;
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

  /** There must be one. */
  pick(chance: Chance): Track<T> {
    return this.all[chance.weighted(this.all.map(({ weight }) => (K.sharp ? weight * Math.sqrt(weight) : weight)))];
  }
}
