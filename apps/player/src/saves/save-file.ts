// A player's save is a deck file, so `amberdeck run --deck` and the IDE open it too.
import { type DeckState, readDeck } from "@amberdeck/runtime/state";
import type { Resemblance } from "./save-owners.ts";

/** Far more than the saved values and outcomes of any page's carts. */
export const LARGEST_SAVE_BYTES = 32 * 1024 * 1024;

/** The part of a deck file that belongs to the carts called `names`. A file that holds only other games is refused. */
export function readSave(text: string, names: readonly string[], resembles: Resemblance): DeckState {
  const { state } = readDeck(text);
  const carts = state.carts.filter((cart) => names.includes(cart.key) && resembles(cart));
  if (state.carts.length > 0 && !carts.some(({ key }) => key === names[0])) {
    throw new Error(`this is the save of another game, called ${state.carts[0].key}`);
  }
  return { ...state, carts };
}
