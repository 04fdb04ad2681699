import type { Session, TickEffects } from "../session/index.ts";
import { type Move, type Step, ticksUntilReady, wait } from "./moves.ts";

const STEPS_A_TICK = 20_000;

/** The ticks that so many steps count as. */
export function costOfSteps(steps: number): number {
  return Math.floor(steps / STEPS_A_TICK);
}

/** What a tick takes from a budget. One that ends in an error counts for all its work, or endless loops would take hours. */
export function costOfTick({ error, steps }: TickEffects): number {
  return error ? 1 + costOfSteps(steps) : 1;
}

/** A moment of play that can be returned to. Release it when it is no longer wanted. */
export interface Moment {
  restore(): void;
  release(): void;
}

/** A game as a search plays it. Whoever makes one keeps the budget, and watches the ticks for what is sought. */
export interface Player<M extends Moment = Moment> {
  readonly session: Session;
  /** The ticks run so far, on all lines of play together. */
  readonly spent: number;
  /** The budget is spent, or all that was sought has been found. */
  readonly isDone: boolean;
  /** The last step ended the game, neither with a win nor with an error. */
  readonly hasLost: boolean;
  /** Gives false if this line of play can go no further, as when the game has ended. */
  step(step: Step): boolean;
  save(): M;
}

/** What a cart tells a search about its game. Each function is asked about the session as it stands. */
export interface Guide {
  /** Higher is better. Undefined where the cart has no opinion. */
  score(): number | undefined;
  /** Whole moves, to try in place of single presses. Undefined where the cart lists none. */
  moves(): readonly Move[] | undefined;
}

/** Makes a move, and waits out any transition after it. Gives false if the line of play can go no further. */
export function makeMove(player: Player, move: Move): boolean {
  for (const step of move) if (!player.step(step)) return false;
  const ticks = ticksUntilReady(player.session);
  return ticks === 0 || player.step(wait(ticks));
}
