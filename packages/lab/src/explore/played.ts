import type { Cart } from "@amberdeck/emulator/cart";
import { searcher } from "@amberdeck/emulator/players";
import { type Replay, replaySteps } from "@amberdeck/emulator/replay";
import type { Step } from "@amberdeck/emulator/search";
import { type RunSetup, Session } from "@amberdeck/emulator/session";

/** Play that has already happened. */
export interface Played {
  readonly setup: RunSetup;
  readonly steps: readonly Step[];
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
