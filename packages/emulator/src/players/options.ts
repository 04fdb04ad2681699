import { movesOf } from "../search/guide.ts";
import { jobsDue } from "../search/insides.ts";
import { type Move, offeredPresses, possiblePresses, pressMove, wait } from "../search/moves.ts";
import type { Session } from "../session/index.ts";

const LONGEST_WAIT = 400;
/** How long it waits for a tween, or where there is nothing to press. */
const SHORT_WAIT = 5;

/** Every move of a game of turns: the cart's own list, or else each press, and a wait if anything is on its way. */
export function optionsOf(session: Session): Move[] {
  const listed = movesOf(session);
  if (listed) return listed;
  const due = jobsDue(session).map(({ ticks }) => ticks);
  if (session.deck.tweens.count > 0) due.push(SHORT_WAIT);
  // While time matters, a press that is not offered would only be one more way to wait.
  const presses = due.length > 0 ? offeredPresses(session) : possiblePresses(session);
  const moves = presses.map((press) => pressMove(session, press));
  if (due.length === 0) return moves.length > 0 ? moves : [[wait(SHORT_WAIT)]];
  const soonest = due.reduce((least, ticks) => Math.min(least, ticks), LONGEST_WAIT);
  return [...moves, [wait(Math.max(1, soonest))]];
}
