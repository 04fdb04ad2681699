import type { Cart } from "@amberdeck/emulator/cart";
import { searcher } from "@amberdeck/emulator/players";
import { type Replay, replaySteps } from "@amberdeck/emulator/replay";
import type { Step } from "@amberdeck/emulator/search";
import { type RunSetup, Session } from "@amberdeck/emulator/session";

export const USUAL_TICKS = 1_000_000;
/** The `find` that stands for a win of any game: a mission's success, or the result that the outcome lists first. */
export const WIN = "win";

/** Play that has already happened. */
export interface Played {
  readonly setup: RunSetup;
  readonly steps: readonly Step[];
}

/** What to explore. It is plain data, and with the cart it decides the whole result. */
export interface ExplorePlan {
  readonly setup: RunSetup;
  /** The budget. */
  readonly ticks: number;
  /** Each is `WIN`, a figure such as `result.success`, or Lisp in brackets. The search stops when it has them all. */
  readonly finds?: readonly string[];
  /** The search begins after these steps, which every replay then starts with. They cost no budget. */
  readonly opening?: readonly Step[];
  /** The search also starts from every moment of these. */
  readonly from?: readonly Played[];
  /** Spends nothing on dead ends or on what was reached, and reports no errors. */
  readonly findsOnly?: boolean;
}

/** Turns what each tick took, from tick 1 on, into steps. */
export function stepsOfTicks(ticks: Iterable<Step["actions"]>): Step[] {
  return joined(Array.from(ticks, (actions) => ({ actions, ticks: 1 })));
}

/** The same play, with each wait made part of the step before it. */
export function joined(steps: readonly Step[]): Step[] {
  const result: Step[] = [];
  for (const step of steps) {
    const last = result.at(-1);
    if (!last || step.actions.length > 0) result.push(step);
    else result[result.length - 1] = { actions: last.actions, ticks: last.ticks + step.ticks };
  }
  return result;
}

/** Plays a replay to learn its input, its bots' moves included. Throws a `SetupError` if the cart cannot start so. */
export function playedIn(cart: Cart, replay: Replay): Played {
  const session = new Session(cart, { ...replay.setup, painting: false, searcher });
  function* taken(): Generator<Step["actions"]> {
    for (const step of replaySteps(session, replay)) if (step.kind === "tick") yield session.tick(step.actions).actions;
  }
  session.start();
  return { setup: replay.setup, steps: stepsOfTicks(taken()) };
}
