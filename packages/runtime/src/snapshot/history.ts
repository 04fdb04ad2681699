import { hostBytes } from "./host-bytes.ts";
import { epoch, type Tracked, Untracked } from "./tracked.ts";

/** An object as it was, or will be, at another time. */
export interface Saved {
  readonly object: Tracked;
  readonly copy: unknown;
  readonly stamp: number;
}

/** A state that can be gone back to, in any order and as often as wanted. */
export interface Snapshot {
  /** Puts every object back in place, so whoever holds one of them holds it still. */
  restore(): void;
  /** Says that it will not be restored again. Its memory is kept until this is called. */
  release(): void;
  /** About how much of the host's memory it takes, apart from the objects that it keeps alive. */
  hostBytes(): number;
}

/**
 * Hears of an object just before it is written, once after each `rearm`. `slot` is the part that is written, or
 * `undefined` for all of it. Gives true to hear of the object's next write too.
 */
export type Watcher = (object: Tracked, slot: unknown) => boolean;

/** A snapshot's place in the tree of all snapshots, where its parent is the one that the state came from. */
class Moment {
  readonly epoch = ++epoch.now;
  readonly children = new Set<Moment>();
  isReleased = false;
  /** The present state comes from it. */
  isPast = true;

  constructor(
    public parent: Moment | undefined,
    /**
     * The objects that differ between this moment and its parent. The present state lies on one side of that link, and
     * these copies hold the other side. Crossing the link swaps each copy with the object's present state.
     */
    public differences: Saved[],
  ) {
    parent?.children.add(this);
  }
}

function savedNow(object: Tracked): Saved {
  return { object, copy: object.save(), stamp: object.stamp };
}

function putBack({ object, copy, stamp }: Saved): void {
  object.restore(copy);
  object.stamp = stamp;
}

/** The moments to cross on the way from one to another: up to the ancestor that they share, and then down. */
function wayBetween(from: Moment, to: Moment): Moment[] {
  const up: Moment[] = [];
  const down: Moment[] = [];
  for (let a = from, b = to; a !== b; ) {
    if (a.epoch > b.epoch) {
      up.push(a);
      a = a.parent as Moment;
    } else {
      down.push(b);
      b = b.parent as Moment;
    }
  }
  return up.concat(down.reverse());
}

/**
 * An undo log. The first write to an object after a snapshot saves that object, and an object made since is never
 * saved. So taking a snapshot costs nothing, and going back costs what changed on the way.
 */
export class History extends Untracked {
  /** A write to an object with a lower stamp must go through `noteWrite`. */
  gate = 0;
  /** The snapshot that the present comes from. */
  private base: Moment | undefined = undefined;
  private log: Saved[] = [];
  private readonly watchers: Watcher[] = [];

  /** The objects that have been written since the last snapshot or restore, as they were then. */
  get written(): readonly Saved[] {
    return this.log;
  }

  /** To be called before an object is changed. */
  touch(object: Tracked, slot?: unknown): void {
    if (object.stamp < this.gate) this.noteWrite(object, slot);
  }

  noteWrite(object: Tracked, slot: unknown): void {
    if (this.base !== undefined && object.stamp < this.base.epoch) this.log.push(savedNow(object));
    let isWatched = false;
    for (const watcher of this.watchers) isWatched = watcher(object, slot) || isWatched;
    object.stamp = isWatched ? this.gate - 1 : this.gate;
  }

  /** Gives the way to stop watching. */
  watch(watcher: Watcher): () => void {
    this.watchers.push(watcher);
    this.rearm();
    return () => void this.watchers.splice(this.watchers.indexOf(watcher), 1);
  }

  /**
   * Makes sure that watchers hear of the next write to every object. Gives a time that is earlier than the stamp of any
   * object written or made from now on.
   */
  rearm(): number {
    // The stamp just under the gate is kept for watched objects.
    epoch.now += 2;
    this.gate = epoch.now;
    return this.gate - 2;
  }

  snapshot(): Snapshot {
    const moment = this.mark();
    return {
      restore: () => this.restore(moment),
      release: () => this.release(moment),
      hostBytes: () => moment.differences.reduce((sum, { copy }) => sum + hostBytes(copy), 0),
    };
  }

  /** Runs `work`, and then undoes whatever it did, however it ends. */
  tentatively<T>(work: () => T): T {
    const moment = this.mark();
    try {
      return work();
    } finally {
      this.restore(moment);
      this.release(moment);
    }
  }

  private mark(): Moment {
    this.base = new Moment(this.base, this.log);
    this.log = [];
    this.rearm();
    return this.base;
  }

  private restore(target: Moment): void {
    if (target.isReleased) throw new Error("this snapshot has been released, and cannot be restored");
    const from = this.base as Moment;
    for (const saved of from === target ? this.log : this.travel(from, target)) putBack(saved);
    this.log = [];
    this.base = target;
    this.rearm();
    this.tidy(from);
  }

  /** Gives each object's state at the end of the way. However often it differs on the way, it is written only once. */
  private travel(from: Moment, to: Moment): Iterable<Saved> {
    const reached = new Map(this.log.map((saved) => [saved.object, saved]));
    for (const moment of wayBetween(from, to)) {
      const { differences } = moment;
      moment.isPast = !moment.isPast;
      for (let i = 0; i < differences.length; i++) {
        const beyond = differences[i];
        differences[i] = reached.get(beyond.object) ?? savedNow(beyond.object);
        reached.set(beyond.object, beyond);
      }
    }
    return reached.values();
  }

  private release(moment: Moment): void {
    if (moment.isReleased) return;
    moment.isReleased = true;
    this.tidy(moment);
  }

  /** Takes a released moment out of the tree, unless the tree still branches there. */
  private tidy(from: Moment): void {
    for (let moment: Moment | undefined = from; moment?.isReleased; moment = moment.parent) {
      const heirs = moment.children.size + (moment === this.base ? 1 : 0);
      if (heirs > 1) return;
      moment.parent?.children.delete(moment);
      if (heirs === 1) this.bypass(moment);
      moment.differences = [];
      if (heirs === 1) return;
    }
  }

  /**
   * Removes a moment from which only one state follows, either a child or the present, and joins that state to the
   * moment's parent.
   */
  private bypass(moment: Moment): void {
    const { parent, children } = moment;
    const [child] = children;
    children.clear();
    moment.parent = undefined;
    if (child === undefined) {
      this.log = joinPast(parent, moment.differences, this.log);
      this.base = parent;
      return;
    }
    child.differences = child.isPast
      ? joinPast(parent, moment.differences, child.differences)
      : joinElsewhere(moment.differences, child.differences);
    child.parent = parent;
    parent?.children.add(child);
  }
}

/**
 * Joins the saved objects of two stretches of the past. An object that was stamped since `start` is left out of the
 * later stretch, because the earlier one has saved it already, or it did not exist at `start`.
 */
function joinPast(start: Moment | undefined, earlier: Saved[], later: readonly Saved[]): Saved[] {
  if (start === undefined) return [];
  for (const saved of later) if (saved.stamp < start.epoch) earlier.push(saved);
  return earlier;
}

/**
 * Joins the saved objects of two stretches that lead away from the present. Where both have an object, the later state
 * wins.
 */
function joinElsewhere(earlier: readonly Saved[], later: readonly Saved[]): Saved[] {
  return [...new Map([...earlier, ...later].map((saved) => [saved.object, saved])).values()];
}
