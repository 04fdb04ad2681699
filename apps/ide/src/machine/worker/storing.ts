import type { LiveRun } from "@amberdeck/emulator/live";
import { DeckStore } from "@amberdeck/runtime/browser";
import { DECK_DATABASE, type Storing } from "../protocol.ts";

const store = new DeckStore(DECK_DATABASE);

/** Stores what a run has changed. It is done in the worker, because the cart may have to run while the deck is locked. */
export async function storeDeck(run: LiveRun): Promise<Storing | undefined> {
  const change = run.takeDeckChange();
  // A run that began without the stored deck must not write it.
  if (!change || !run.beganOnDeck) return undefined;
  let isShared = false;
  try {
    const kept = await store.revise((stored) => {
      const revised = change.onto(stored);
      ({ isShared } = revised);
      return revised;
    });
    return { isShared, kept };
  } catch (error) {
    change.miss();
    return { failure: error instanceof Error ? error.message || error.name : String(error) };
  }
}
