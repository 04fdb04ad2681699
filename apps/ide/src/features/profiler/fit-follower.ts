import { type CartFit, Gauge, type MeasuredRun } from "@amberdeck/emulator/fit";
import { type Action, SetupError } from "@amberdeck/emulator/session";
import type { RunInput } from "@amberdeck/emulator/timeline";

/** `follow` stops after about this long, so that the readings grow as it catches up and an edit does not wait. */
const SLICE_MS = 250;

export interface FitReading {
  /** The main cart first. */
  readonly carts: readonly CartFit[];
  /** The last tick that has been measured, and how many more are waiting. */
  readonly tick: number;
  readonly behind: number;
  /** The error that ended the measured run, if one has. */
  readonly error: string | undefined;
}

/** The worker's side of the cost meter: plays the run's input on the model of the deck. */
export class FitFollower {
  private gauge: Gauge | undefined;
  private run: MeasuredRun | undefined;
  private waiting: (readonly Action[])[] = [];
  /** Why the edited cart cannot take the run's setup or input. */
  private refusal: string | undefined;

  follow({ start, ticks }: RunInput): FitReading {
    const until = performance.now() + SLICE_MS;
    this.waiting = start ? [...ticks] : this.waiting.concat(ticks);
    try {
      if (start) {
        this.run = this.refusal = undefined;
        this.gauge = new Gauge(start.cart);
        this.run = this.gauge.start("this run", start.setup);
      }
      let played = 0;
      while (played < this.waiting.length && !this.error && performance.now() < until)
        this.run?.tick(this.waiting[played++]);
      this.waiting.splice(0, played);
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      this.refusal = error.message;
    }
    const { gauge, run, error } = this;
    if (error) this.waiting = [];
    return { carts: gauge?.carts() ?? [], tick: run?.session.ticks ?? 0, behind: this.waiting.length, error };
  }

  private get error(): string | undefined {
    return this.refusal ?? this.run?.session.error?.message;
  }
}
