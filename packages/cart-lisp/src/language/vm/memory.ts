import { epoch, type Tracked } from "@amberdeck/runtime/snapshot";
import { BudgetError } from "../errors.ts";
import { PAIR_BYTES } from "../values.ts";
import { budgetExceeded, type StepMeter } from "./steps.ts";

/** The most room handed out at once. It keeps the counter a small integer. */
const MOST_ROOM = 1 << 29;
/** However full the heap, this part of the limit may be allocated between two censuses, or each cons would take one. */
const SLACK = 1 / 16;
/** A census costs a step for so many live bytes, counted in whole parts of the limit: a small heap pays nothing. */
const CENSUS_BYTES_PER_STEP = 16;
const CENSUS_PARTS = 8;

/** Charges memory before it is allocated. When the charges pass the limit, a census finds what is really live. */
export class MemoryMeter implements Tracked<number> {
  stamp = epoch.now;
  /** The model bytes that may be allocated before the next census. */
  room: number;
  /** No list that ends can be longer. */
  readonly longestList: number;

  constructor(
    readonly limit: number,
    private readonly steps: StepMeter,
    private readonly census: () => number,
  ) {
    this.room = Math.min(MOST_ROOM, limit) | 0;
    this.longestList = Math.min(MOST_ROOM, (limit * (1 + SLACK)) / PAIR_BYTES) | 0;
  }

  allocate(bytes: number): void {
    if (bytes <= this.room) this.room -= bytes | 0;
    else this.collect(bytes);
  }

  /** Ends a walk along a circular list as its step budget would, without the wait. */
  checkListLength(length: number): void {
    if (length > this.longestList) throw budgetExceeded("This list is circular.");
  }

  exhausted(): BudgetError {
    const hint = `A cart may keep ${this.limit / (1024 * 1024)} MB of data. Look for something that only ever grows.`;
    return new BudgetError("out of memory", { hint });
  }

  save(): number {
    return this.room;
  }

  restore(room: number): void {
    this.room = room;
  }

  private collect(bytes: number): void {
    const live = bytes <= this.limit ? this.census() : 0;
    if (!(live + bytes <= this.limit)) throw this.exhausted();
    this.room = Math.min(MOST_ROOM, Math.max(this.limit - live - bytes, this.limit * SLACK)) | 0;
    const part = this.limit / CENSUS_PARTS;
    if (live >= part) this.steps.charge((Math.floor(live / part) * part) / CENSUS_BYTES_PER_STEP);
  }
}
