import { showData } from "./data.ts";
import { cartState, type DeckState } from "./deck-state.ts";

/** One line of what a commit did to deck state. */
export interface StateChange {
  /** `credits`, `reputation`, or `saved KEY`. */
  readonly what: string;
  /** Null for a value that was not saved before. */
  readonly from: string | null;
  readonly to: string;
}

export function stateChanges(before: DeckState, after: DeckState, cartKey: string): StateChange[] {
  const old = new Map(cartState(before, cartKey).saved.map(({ key, value }) => [key, showData(value)]));
  return [
    { what: "credits", from: String(before.credits), to: String(after.credits) },
    { what: "reputation", from: String(before.reputation), to: String(after.reputation) },
    ...cartState(after, cartKey).saved.map(({ key, value }) => ({
      what: `saved ${key}`,
      from: old.get(key) ?? null,
      to: showData(value),
    })),
  ].filter(({ from, to }) => from !== to);
}
