import type { Cart } from "../cart/index.ts";
import { Session, SetupError } from "../session/index.ts";
import type { Timeline } from "../timeline/index.ts";

const essence = (session: Session): string =>
  JSON.stringify({ ...session.report(), log: null, steps: null, mayHaveSeenHiddenState: undefined });

/**
 * Whether a timeline's input alone, on `cart`, leads to what the deck shows and holds at the cursor. No report shows
 * the cart's globals, so the Lisp `expected` must be true there too.
 */
export function replaysAlike({ session, tape, cursor }: Timeline, cart: Cart, expected?: string): boolean {
  const fresh = new Session(cart, session.setup);
  try {
    fresh.start();
    for (let tick = 1; tick <= cursor; tick++) fresh.tick(tape.inputOf(tick));
  } catch (error) {
    if (error instanceof SetupError) return false;
    throw error;
  }
  if (essence(fresh) !== essence(session)) return false;
  const seen = expected === undefined ? undefined : fresh.peek(expected, (value) => value !== null);
  return !seen || (!seen.error && seen.value);
}
