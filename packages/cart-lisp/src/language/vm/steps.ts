import { BudgetError } from "../errors.ts";

/** The most fuel handed out at once. It keeps the loop's counter a small integer. */
const TANK = 1 << 29;
/** Compiling is not counted in steps, since code is only a cache; this much of its work is allowed for each step. */
const COMPILER_WORK_PER_STEP = 6;
const LEAST_COMPILER_WORK = 300_000_000;

export function budgetExceeded(hint = "A loop may never end, or a list may be circular."): BudgetError {
  return new BudgetError("instruction budget exceeded", { hint });
}

/**
 * Counts steps against a budget. A step is taken where the deck would take one. Work that the deck does not count is
 * only charged, so that the budget also bounds time.
 */
export class StepMeter {
  /** The steps that may be taken before `refuel` is needed. */
  fuel = 0;
  /** What was only charged, less what was only counted. */
  overhead = 0;
  /** What has been used, plus `fuel`. */
  private granted = 0;
  /** What macro expansion has used since the budget began: it has one budget for all of them. */
  private expansionSteps = 0;
  private compilerWork = 0;
  private expanding = false;
  /** How many separate budgets are running, one inside another. */
  asides = 0;

  constructor(private readonly limit: number) {}

  get used(): number {
    return this.granted - this.fuel;
  }

  /** The steps that the deck would count. */
  get taken(): number {
    return this.used - this.overhead;
  }

  get left(): number {
    return this.limit - this.used;
  }

  start(): void {
    this.setUsed(0);
    this.overhead = 0;
    this.expansionSteps = 0;
    this.compilerWork = 0;
  }

  take(steps: number): void {
    if (steps <= this.fuel) this.fuel -= steps | 0;
    else this.spend(this.used + steps);
  }

  /** Counts steps that the deck would take and that cost no time here, so the budget is not asked for them. */
  count(steps: number): void {
    this.overhead -= steps;
  }

  charge(steps: number): void {
    if (steps <= this.fuel) {
      this.fuel -= steps | 0;
      this.overhead += steps | 0;
      return;
    }
    const { used } = this;
    try {
      this.spend(used + steps);
    } finally {
      this.overhead += Math.max(0, this.used - used);
    }
  }

  /** Called when `fuel` has gone below zero. */
  refuel(): void {
    this.spend(this.used);
  }

  chargeCompiler(work: number): void {
    this.compilerWork += work;
    if (this.compilerWork > Math.max(LEAST_COMPILER_WORK, this.limit * COMPILER_WORK_PER_STEP)) {
      throw budgetExceeded("There is too much code to compile.");
    }
  }

  /** Runs something with a whole budget of its own, and leaves this one as it was. */
  aside<T>(run: () => T): T {
    const { used, overhead, expansionSteps, compilerWork, expanding } = this;
    this.start();
    this.expanding = false;
    this.asides++;
    try {
      return run();
    } finally {
      this.asides--;
      this.setUsed(used);
      this.overhead = overhead;
      this.expansionSteps = expansionSteps;
      this.compilerWork = compilerWork;
      this.expanding = expanding;
    }
  }

  /** Runs a macro, on the budget for expansion. */
  expansion<T>(run: () => T): T {
    if (this.expanding) return run();
    const { used, overhead } = this;
    this.setUsed(this.expansionSteps);
    this.expanding = true;
    this.asides++;
    try {
      return run();
    } finally {
      this.asides--;
      this.expanding = false;
      this.expansionSteps = this.used;
      this.setUsed(used);
      this.overhead = overhead;
    }
  }

  private spend(total: number): void {
    const within = total <= this.limit && Number.isFinite(total);
    if (within || Number.isFinite(this.limit)) this.setUsed(within ? Math.floor(total) : this.limit);
    if (!within) throw budgetExceeded();
  }

  private setUsed(used: number): void {
    this.fuel = Math.min(TANK, this.limit - used) | 0;
    this.granted = used + this.fuel;
  }
}
