import type { Cart } from "@amberdeck/emulator/cart";
import { Session, type TickEffects } from "@amberdeck/emulator/session";
import { type Game, Referee, USUAL_MAX_TICKS } from "@amberdeck/lab/playtest";
import { contextOf } from "../../packages/emulator/src/session/run-state.ts";

/**
 * Lets the `random` bot play one seed over and over, with new dice of its own each time, until `isEnough` says so of a
 * tick or of the game that this tick ended. Gives the ticks that it took, or undefined if the budget ran out.
 */
export function playRandomly(
  cart: Cart,
  { seed, budget, draws }: { readonly seed: number; readonly budget: number; readonly draws: () => boolean },
  isEnough: (effects: TickEffects, ended: Game | undefined, spent: number) => boolean,
): number | undefined {
  const session = new Session(cart, { seed, bot: "random", painting: false });
  session.start();
  const start = session.snapshot();
  for (let game = 0, spent = 0; spent < budget; game++) {
    start.restore();
    const { dice } = contextOf(session.deck.main);
    session.deck.chassis.history.touch(dice.bot);
    dice.bot.seed(game);
    session.deck.chassis.skipsDrawing = !draws();
    const referee = new Referee(session, undefined);
    while (referee.ending === null && session.ticks < USUAL_MAX_TICKS && spent++ < budget) {
      const effects = session.tick();
      referee.see(effects);
      if (isEnough(effects, referee.ending === null ? undefined : referee.result(game), spent)) return spent;
    }
  }
  return undefined;
}
