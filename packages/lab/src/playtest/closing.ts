// People save as soon as they see that they have won or lost, which is often before the cart has given its outcome.
import { type Action, type Session, tap } from "@amberdeck/emulator/session";
import { isDeckKey } from "@amberdeck/runtime/input";
import { isWon } from "./measure.ts";
import type { Referee } from "./referee.ts";

/** Ten seconds. */
const LONGEST_CLOSING = 200;

/** What the keys do at present, in a form that can be compared. */
export function offerOf(session: Session): string {
  return JSON.stringify(session.hints());
}

function offeredKeys(session: Session): string[] {
  return [...new Set(session.hints().flatMap(({ keys }) => keys))];
}

/**
 * What each further tick must take to end a game that is already decided, or undefined if the game is still open. It
 * waits, and presses a key only if that has become the only one. A win that comes so is a win. Any other end counts only
 * if the player had no choice left, since a game that is left to itself is usually lost.
 *
 * `offerBefore` is `offerOf` the session before the last key that the player pressed. The session is left as it was.
 */
export function closingOf(session: Session, referee: Referee, offerBefore: string): Action[][] | undefined {
  const hadNoChoice = offeredKeys(session).length <= 1 && offerOf(session) !== offerBefore;
  const timers = session.inspect().jobs.filter(({ kind, waiting }) => kind === "timer" && !waiting);
  return session.tentatively(() => {
    const trial = referee.copy();
    const ticks: Action[][] = [];
    let answered = offerBefore;
    while (trial.ending === null && ticks.length < LONGEST_CLOSING) {
      const [key, ...others] = session.top.isReady && offerOf(session) !== answered ? offeredKeys(session) : [];
      const actions = others.length === 0 && isDeckKey(key) ? tap(key) : [];
      if (actions.length > 0) answered = offerOf(session);
      ticks.push(actions);
      trial.see(session.tick(actions));
    }
    const wasDue = timers.some(({ ticksLeft }) => Math.abs(ticksLeft - ticks.length) <= 1);
    return trial.ending === "finished" && (hadNoChoice || wasDue || isWon(trial.result(0))) ? ticks : undefined;
  });
}
