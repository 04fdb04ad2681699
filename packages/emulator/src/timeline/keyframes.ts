import type { Snapshot } from "@amberdeck/runtime/snapshot";
import type { Session } from "../session/index.ts";
import type { Tape } from "./tape.ts";

/** Two thirds of the 200 MB that a timeline may take: sizes are estimates, and the tape needs room too. */
export const KEYFRAME_BUDGET = 128_000_000;

const TICKS_APART = 20;

/** Heavy ticks get keyframes closer together: about this many steps apart. */
const WORK_APART = 1_000_000;

/** Weighing a keyframe costs about a step for so many of its bytes. */
const BYTES_A_STEP = 4;

/** The host's bytes for a model byte of live data that only a snapshot keeps alive. */
const HOST_FACTOR = 3;

export interface Keyframe {
  /** It holds the state after this tick; -1 is before loading. */
  readonly tick: number;
  readonly snapshot: Snapshot;
  /** The most that the data which only it keeps alive may take, and that with the snapshot's own size. */
  readonly keptBytes: number;
  readonly bytes: number;
  /** It holds an edit or an error that running the tape again would not bring back. */
  readonly pinned: boolean;
}

/** Snapshots along a tape, about one a second, thinned to a budget of bytes where they save the least work. */
export class Keyframes {
  private frames: Keyframe[] = [];
  /** The live data after loading. Most of it is art and constants, which all snapshots share. */
  private sharedBytes = Number.POSITIVE_INFINITY;

  constructor(
    private readonly tape: Tape,
    private readonly budget: number,
  ) {}

  get first(): number {
    return this.frames[0].tick;
  }

  get bytes(): number {
    return this.frames.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** The latest at or before a tick. */
  before(tick: number): Keyframe {
    return this.frames.findLast((frame) => frame.tick <= tick) ?? this.frames[0];
  }

  isDue(tick: number): boolean {
    const last = this.frames[this.frames.length - 1];
    const work = this.tape.workBetween(last.tick, tick);
    return tick === 0 || ((tick - last.tick >= TICKS_APART || work >= WORK_APART) && work * BYTES_A_STEP >= last.bytes);
  }

  /** Takes the place of any at or after its tick. `printedBytes` is the log that it keeps alive. */
  add(tick: number, session: Session, pinned: boolean, printedBytes: number): void {
    const liveBytes = session.liveBytes();
    if (tick === 0) this.sharedBytes = Math.min(this.sharedBytes, liveBytes);
    const keptBytes = HOST_FACTOR * Math.max(0, liveBytes - this.sharedBytes) + printedBytes;
    this.dropAfter(tick - 1);
    const snapshot = session.snapshot();
    this.frames.push({ tick, snapshot, pinned, keptBytes, bytes: snapshot.hostBytes() + keptBytes });
    while (this.frames.length > 2 && this.bytes > this.budget) this.drop(this.leastUseful());
  }

  dropAfter(tick: number): void {
    while (this.frames.length > 0 && this.frames[this.frames.length - 1].tick > tick) this.drop(this.frames.length - 1);
  }

  /** The next keyframe takes over the changes that this one held. */
  private drop(index: number): void {
    this.frames.splice(index, 1)[0].snapshot.release();
    const next = this.frames.at(index);
    if (next) this.frames[index] = { ...next, bytes: next.snapshot.hostBytes() + next.keptBytes };
  }

  /** When pinned ones fill half the budget, or nothing else is left, the oldest past goes. */
  private leastUseful(): number {
    const { frames, tape } = this;
    if (frames.reduce((sum, { pinned, bytes }) => sum + (pinned ? bytes : 0), 0) > this.budget / 2) return 0;
    let index = 0;
    let least = Number.POSITIVE_INFINITY;
    for (let i = 1; i < frames.length - 1; i++) {
      const gap = tape.workBetween(frames[i - 1].tick, frames[i + 1].tick);
      if (frames[i].pinned || gap >= least) continue;
      index = i;
      least = gap;
    }
    return index;
  }
}
