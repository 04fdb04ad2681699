import type { Cart } from "../cart/index.ts";
import type { Action, RunSetup } from "../session/index.ts";
import type { Timeline } from "./timeline.ts";

/** What a follower needs in order to play the same run. */
export interface RunInput {
  /** Given when it must begin again from tick 0. */
  readonly start?: { readonly cart: Cart; readonly setup: RunSetup };
  /** The actions of each tick after those that it has been told of. */
  readonly ticks: readonly (readonly Action[])[];
}

/** Tells the cost meter, which plays the run again on another thread, what is new on a timeline. */
export class RunFeed {
  private cart: Cart | undefined;
  private setup = "";
  private told: (readonly Action[])[] = [];

  /** `afresh` is for a follower that has been told nothing. */
  next({ session, tape, cursor }: Timeline, afresh: boolean): RunInput {
    // In the past the session may be on code that has been edited since.
    const cart = cursor < tape.reached ? (this.cart ?? session.cart) : session.cart;
    const setup = JSON.stringify(session.setup);
    const goesOn =
      !afresh &&
      cart === this.cart &&
      setup === this.setup &&
      this.told.length <= Math.max(0, tape.reached) &&
      this.told.every((actions, i) => actions === tape.inputOf(i + 1));
    if (!goesOn) this.told = [];
    this.cart = cart;
    this.setup = setup;
    const from = this.told.length;
    for (let tick = from + 1; tick <= tape.reached; tick++) this.told.push(tape.inputOf(tick));
    return { start: goesOn ? undefined : { cart, setup: session.setup }, ticks: this.told.slice(from) };
  }
}
