import { RandomStream } from "@amberdeck/cart-lisp/language";
import type { Step } from "@amberdeck/emulator/search";
import type { RunError, Session, TickEffects } from "@amberdeck/emulator/session";
import type { Deck } from "@amberdeck/runtime";
import type { Tracked } from "@amberdeck/runtime/snapshot";

/** Each tick earns this many steps of drawing, so a cart that draws little draws in every tick. */
const STEPS_EARNED = 150;
/** A tick that does not draw also earns this share of its own work. */
const SHARE_EARNED = 0.15;

/** What the deck has still to do, which drawing can add to with `emit`, `after` or `start-task`. */
function choresOf({ bus, scheduler }: Deck): number {
  return bus.pending.length + scheduler.pending().length;
}

/** Drawing has dice of its own, and the deck's own parts hold the picture. */
function isForDrawing(object: Tracked, deck: Deck): boolean {
  const parts: Tracked[] = [deck, deck.run, deck.chassis.frame, ...deck.carts, ...deck.router.stack];
  return object instanceof RandomStream || parts.includes(object);
}

/**
 * Leaves drawing out of most ticks of a search, where it is often nine tenths of the work. It watches the ticks that do
 * draw, and stops leaving it out if drawing ever changes the game.
 */
export class DrawingRation {
  /** Drawing has changed the game, so the states that were reached without it may be false. */
  matters = false;
  private credit = 0;
  /** The last tick should have drawn, and did not. */
  private isOwed = false;

  constructor(private readonly session: Session) {}

  tick(actions: Step["actions"] | undefined): TickEffects {
    const { session } = this;
    const { chassis } = session.deck;
    if (this.credit >= 0 || this.matters) {
      const effects = this.watching(() => session.tick(actions));
      this.credit = Math.min(0, this.credit + STEPS_EARNED - (effects.redrawn ? effects.work : 0));
      this.isOwed = false;
      return effects;
    }
    chassis.skipsDrawing = true;
    const effects = session.tick(actions);
    chassis.skipsDrawing = false;
    this.credit += STEPS_EARNED + SHARE_EARNED * effects.work;
    this.isOwed = effects.redrawn;
    return effects;
  }

  /** Does the drawing that the last tick left out, and undoes it. Gives its error, if it has one. */
  catchUp(): RunError | null {
    const { session, isOwed } = this;
    this.isOwed = false;
    return isOwed ? session.tentatively(() => this.watching(() => session.evaluate("nil").error)) : null;
  }

  private watching<T>(work: () => T): T {
    if (this.matters) return work();
    const { deck } = this.session;
    const { chassis } = deck;
    let chores: number | undefined;
    const stop = chassis.history.watch((object) => {
      if (chassis.activity !== "draw" && chassis.activity !== "hud") return true;
      chores ??= choresOf(deck);
      this.matters ||= !isForDrawing(object, deck);
      return false;
    });
    try {
      return work();
    } finally {
      stop();
      this.matters ||= chores !== undefined && chores !== choresOf(deck);
    }
  }
}
