import { DeckFault } from "../fault/index.ts";
import { epoch, type Traced, type Tracked, type Walk } from "../snapshot/index.ts";
import type { ByteString } from "../text/index.ts";
import type { CartValue } from "./cart-tier.ts";
import type { Deck } from "./deck.ts";
import type { MountedCart } from "./mounted-cart.ts";
import type { OpenSurface } from "./router/open-surface.ts";

const MOST_JOBS = 100_000;
const TIMER_BYTES = 64;

export interface TaskDef {
  /** Gives the ticks between runs. */
  readonly period: CartValue;
  readonly run: CartValue;
}

export class Timer implements Traced, Tracked<[due: number, over: boolean]> {
  readonly kind = "timer";
  stamp = epoch.now;
  over = false;

  constructor(
    readonly cart: MountedCart,
    readonly fn: CartValue,
    /** The surface whose handler made it. It waits while that is covered, and goes when that pops. */
    readonly owner: OpenSurface | null,
    readonly madeAt: number,
    public due: number,
  ) {}

  trace(walk: Walk): number {
    walk.visit(this.fn);
    walk.visit(this.owner);
    return TIMER_BYTES;
  }

  save(): [number, boolean] {
    return [this.due, this.over];
  }

  restore([due, over]: [number, boolean]): void {
    this.due = due;
    this.over = over;
  }
}

export interface Task {
  readonly kind: "task";
  readonly cart: MountedCart;
  readonly name: ByteString;
  readonly period: number;
  due: number;
  over: boolean;
}

/** The background: the timers and tasks of every cart, oldest first. */
export class Scheduler {
  private jobs: (Timer | Task)[] = [];
  /** The tasks that are running, by cart and by name. */
  private readonly tasks = new Map<MountedCart, Map<ByteString, Task>>();

  constructor(private readonly deck: Deck) {}

  pending(): (Timer | Task)[] {
    return this.jobs.filter((job) => !job.over && !(job.kind === "timer" && job.owner?.closed));
  }

  after(cart: MountedCart, ticks: number, fn: CartValue): Timer {
    const { clock, chassis } = this.deck;
    if (this.jobs.length >= MOST_JOBS) throw new DeckFault("more than 100,000 timers are waiting");
    const timer = new Timer(cart, fn, chassis.owner, clock, clock + ticks);
    this.jobs.push(timer);
    return timer;
  }

  cancel(timer: Timer): void {
    this.deck.chassis.history.touch(timer);
    timer.over = true;
  }

  isRunning(cart: MountedCart, name: ByteString): boolean {
    return this.tasks.get(cart)?.has(name) ?? false;
  }

  startTask(cart: MountedCart, name: ByteString, period: number): void {
    this.stopTask(cart, name);
    const task: Task = { kind: "task", cart, name, period, due: this.deck.clock + period, over: false };
    this.tasks.set(cart, (this.tasks.get(cart) ?? new Map()).set(name, task));
    this.jobs.push(task);
  }

  stopTask(cart: MountedCart, name: ByteString): void {
    const task = this.tasks.get(cart)?.get(name);
    if (task) task.over = true;
    this.tasks.get(cart)?.delete(name);
  }

  /** Drops the jobs of a cart that leaves the deck. */
  forget(cart: MountedCart): void {
    this.jobs = this.jobs.filter((job) => job.cart !== cart);
    this.tasks.delete(cart);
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
    const { cart, name } = task;
    if (task.due > this.deck.clock) return;
    task.due += task.period;
    const def = cart.defs.task.find(name);
    if (def) cart.handle(def.run, [], null);
    else this.stopTask(cart, name);
  }

  private visitTimer(timer: Timer): void {
    const { clock, router, chassis } = this.deck;
    if (timer.owner?.closed) {
      this.cancel(timer);
    } else if (timer.owner !== null && timer.owner !== router.top) {
      chassis.history.touch(timer);
      if (timer.madeAt < clock) timer.due++;
    } else if (timer.due <= clock) {
      this.cancel(timer);
      timer.cart.handle(timer.fn, [], timer.owner);
    }
  }
}
