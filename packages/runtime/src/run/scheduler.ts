import { DeckFault } from "../fault/index.ts";
import type { OpenSurface } from "../router/open-surface.ts";
import type { CartValue } from "./cart-tier.ts";
import type { Deck } from "./deck.ts";

const MOST_JOBS = 100_000;

export interface TaskDef {
  /** Gives the ticks between runs. */
  readonly period: CartValue;
  readonly run: CartValue;
}

export interface Timer {
  readonly kind: "timer";
  readonly fn: CartValue;
  /** The surface whose handler made it. It waits while that is covered, and goes when that pops. */
  readonly owner: OpenSurface | null;
  readonly madeAt: number;
  due: number;
  over: boolean;
}

export interface Task {
  readonly kind: "task";
  readonly name: string;
  readonly period: number;
  due: number;
  over: boolean;
}

/** The background: timers and tasks, oldest first. */
export class Scheduler {
  private jobs: (Timer | Task)[] = [];
  private readonly tasks = new Map<string, Task>();

  constructor(private readonly deck: Deck) {}

  pending(): (Timer | Task)[] {
    return this.jobs.filter((job) => !job.over && !(job.kind === "timer" && job.owner?.closed));
  }

  after(ticks: number, fn: CartValue): Timer {
    const { clock, owner } = this.deck;
    if (this.jobs.length >= MOST_JOBS) throw new DeckFault("more than 100,000 timers are waiting");
    const timer: Timer = { kind: "timer", fn, owner, madeAt: clock, due: clock + ticks, over: false };
    this.jobs.push(timer);
    return timer;
  }

  isRunning(name: string): boolean {
    return this.tasks.has(name);
  }

  startTask(name: string, period: number): void {
    this.stopTask(name);
    const task: Task = { kind: "task", name, period, due: this.deck.clock + period, over: false };
    this.tasks.set(name, task);
    this.jobs.push(task);
  }

  stopTask(name: string): void {
    const task = this.tasks.get(name);
    if (task) task.over = true;
    this.tasks.delete(name);
  }

  /** A job made meanwhile waits for the next tick, so that a timer that sets itself again cannot hold up this one. */
  runDue(): void {
    const { jobs } = this;
    const count = jobs.length;
    let anyOver = false;
    for (let i = 0; i < count; i++) {
      const job = jobs[i];
      if (job.over) anyOver = true;
      else if (job.kind === "task") this.visitTask(job);
      else this.visitTimer(job);
    }
    if (anyOver) this.jobs = this.pending();
  }

  private visitTask(task: Task): void {
    const { deck } = this;
    if (task.due > deck.clock) return;
    task.due += task.period;
    const def = deck.defs.task.find(task.name);
    if (def) deck.handle(def.run, [], null);
    else this.stopTask(task.name);
  }

  private visitTimer(timer: Timer): void {
    const { deck } = this;
    if (timer.owner?.closed) {
      timer.over = true;
    } else if (timer.owner !== null && timer.owner !== deck.router.top) {
      if (timer.madeAt < deck.clock) timer.due++;
    } else if (timer.due <= deck.clock) {
      timer.over = true;
      deck.handle(timer.fn, [], timer.owner);
    }
  }
}
