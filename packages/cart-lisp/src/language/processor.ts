import { census, History, Untracked } from "@amberdeck/runtime/snapshot";
import type { Hooks } from "./debug/probe.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { SourcePlaces } from "./program/places.ts";
import { MemoryMeter } from "./vm/memory.ts";
import { CallStack } from "./vm/stack.ts";
import { StepMeter } from "./vm/steps.ts";

/** What all the machines on one deck share: one stack, one budget of steps, one limit on memory and one history. */
export class Processor extends Untracked {
  readonly limits: Limits;
  readonly history = new History();
  readonly steps: StepMeter;
  readonly memory: MemoryMeter;
  readonly stack: CallStack;
  readonly places = new SourcePlaces();
  /** What a debugger or a profiler has attached. */
  hooks: Hooks = {};

  constructor(
    /** Gives the object under which all live data is. */
    private readonly root: () => object,
    limits?: Partial<Limits>,
  ) {
    super();
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.steps = new StepMeter(this.limits.steps);
    this.memory = new MemoryMeter(this.limits.memory, this.steps, () => this.liveBytes());
    this.stack = new CallStack(this.limits.depth);
  }

  /** Begins a fresh budget of steps, and forgets the peak depth. */
  startBudget(): void {
    this.history.touch(this.memory);
    this.steps.start();
    this.stack.setPeak(0);
    this.stack.renew();
  }

  /** Runs something on a budget of its own, which counts toward neither the steps used nor the peak depth. */
  withBudget<T>(action: () => T): T {
    const { peak } = this.stack;
    this.history.touch(this.memory);
    try {
      return this.steps.aside(action);
    } finally {
      this.stack.setPeak(peak);
    }
  }

  /** The live data, in model bytes. It walks all of it. */
  liveBytes(): number {
    return census([this.root(), this.stack.live()]);
  }
}
