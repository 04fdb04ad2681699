import type { GoalState, MissionRecord, Purse } from "../state/deck-state.ts";
import type { ByteString } from "../text/index.ts";
import type { CartValue } from "./cart-tier.ts";

interface Reward {
  readonly currency: keyof Purse;
  /** Gives a whole number. */
  readonly amount: CartValue;
  /** Paid when earned, instead of being held in escrow. */
  readonly onComplete: boolean;
}

export interface GoalDef {
  readonly name: ByteString;
  readonly role: "primary" | "optional";
  readonly text: ByteString;
  readonly latent: boolean;
  readonly requires: readonly ByteString[];
  /** If it lists no phases, the test must hold in all of them. */
  readonly hold: { readonly test: CartValue; readonly phases: readonly ByteString[] } | null;
  readonly rewards: readonly Reward[];
}

/** All of a mission that a commit can change. It is a value, so that a failed commit is undone by keeping the old. */
export interface MissionProgress {
  /** By goal, in the mission's order. */
  readonly states: readonly GoalState[];
  readonly escrow: Purse;
  /** The mission as deck state last recorded it. */
  readonly record: MissionRecord | null;
}

export const EMPTY_PURSE: Purse = Object.freeze({ credits: 0, reputation: 0 });

export function canComplete(goals: readonly GoalDef[], states: readonly GoalState[], index: number): boolean {
  const isDone = (name: ByteString): boolean => states[goals.findIndex((goal) => goal.name === name)] === "done";
  return states[index] === "open" && goals[index].requires.every(isDone);
}

/** The open `hold` goals that ending now would complete, each after those that it requires. */
export function heldGoals(goals: readonly GoalDef[], states: readonly GoalState[]): number[] {
  const done = new Set(goals.filter((_, i) => states[i] === "done").map(({ name }) => name));
  const isDue = ({ name, hold, requires }: GoalDef, i: number): boolean =>
    hold !== null && states[i] === "open" && !done.has(name) && requires.every((each) => done.has(each));
  const held: number[] = [];
  for (let next = goals.findIndex(isDue); next >= 0; next = goals.findIndex(isDue)) {
    done.add(goals[next].name);
    held.push(next);
  }
  return held;
}
