import { type Data, showData } from "./data.ts";
import { cartState, type DeckState } from "./deck-state.ts";

/** One line of what a commit did to deck state. */
export interface StateChange {
  /** `credits`, `reputation`, or `saved KEY`. */
  readonly what: string;
  /** Null for a value that was not saved before. */
  readonly from: string | null;
  readonly to: string;
}

/** A run keeps the changes of thousands of commits, and a saved value may take 64 KB. */
const LONGEST_SHOWN = 200;

function shortened(text: string): string {
  // Joining makes a new string, where a slice would keep all of the long one alive.
  return text.length > LONGEST_SHOWN ? [text.slice(0, LONGEST_SHOWN), "…"].join("") : text;
}

function savedChange(key: string, before: Data | undefined, after: Data): StateChange[] {
  if (before === after) return [];
  const [from, to] = [before === undefined ? null : showData(before), showData(after)];
  return from === to ? [] : [{ what: `saved ${key}`, from: from && shortened(from), to: shortened(to) }];
}

export function stateChanges(before: DeckState, after: DeckState, cartKey: string): StateChange[] {
  const paid = (["credits", "reputation"] as const)
    .filter((what) => before[what] !== after[what])
    .map((what) => ({ what, from: String(before[what]), to: String(after[what]) }));
  const [was, is] = [cartState(before, cartKey).saved, cartState(after, cartKey).saved];
  if (was === is) return paid;
  const old = new Map(was.map(({ key, value }) => [key, value]));
  return [...paid, ...is.flatMap(({ key, value }) => savedChange(key, old.get(key), value))];
}
