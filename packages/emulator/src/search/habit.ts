import type { CartKey } from "@amberdeck/runtime/input";
import type { Action, Session } from "../session/index.ts";
import type { Chance } from "./chance.ts";
import { heldKeys, type Move } from "./moves.ts";

/** How far back a run may look for moves to repeat is 2 to the power of up to this. */
const FURTHEST_BACK = 7;

/** The moves that changed something on the way to a state, last first. States share what they have in common. */
export interface Habit {
  readonly before: Habit | undefined;
  readonly move: Move;
  /** The keys that were down after it. */
  readonly held: readonly CartKey[];
}

/** Moves that were once made with some keys down, to be made from the state in hand. */
export function movesAgain(moves: readonly Move[], held: readonly CartKey[], session: Session): Move[] {
  if (moves.length === 0) return [];
  const [[first, ...rest], ...later] = moves;
  const now = heldKeys(session);
  const regrip: Action[] = [
    ...now.flatMap((key): Action | [] => (held.includes(key) ? [] : { kind: "up", key })),
    ...held.flatMap((key): Action | [] => (now.includes(key) ? [] : { kind: "down", key })),
  ];
  return [[{ ...first, actions: [...regrip, ...first.actions] }, ...rest], ...later];
}

/**
 * Some of the moves that led to the state in hand, to be made again from there. What has brought a line this far, such
 * as a running jump or a round of trade, may well take it further.
 */
export function repeatOf(habit: Habit | undefined, session: Session, chance: Chance): Move[] {
  const moves: Move[] = [];
  let at = habit;
  for (let back = 1 + chance.below(2 << chance.below(FURTHEST_BACK)); at && back > 0; back--, at = at.before)
    moves.push(at.move);
  return movesAgain(moves.reverse(), at?.held ?? [], session);
}
