import { DeckStore } from "@amberdeck/runtime/browser";
import { type DeckState, DeckStateError, NewerDeckError, writeDeck } from "@amberdeck/runtime/state";
import { download, messageOf, toast } from "../widgets/index.ts";
import { runCommand } from "../workbench/index.ts";
import { DECK_DATABASE } from "./protocol.ts";

export const deckStore = new DeckStore(DECK_DATABASE);

export function downloadDeck(state: DeckState): void {
  download("deck.json", writeDeck({ revision: 0, state }), "application/json");
}

let dismissWarning: (() => void) | undefined;

/** The deck for a run to begin on. Undefined if it cannot be read, and that run is then not saved. */
export async function loadDeck(): Promise<DeckState | undefined> {
  dismissWarning?.();
  try {
    return await deckStore.load();
  } catch (error) {
    const isDamaged = error instanceof DeckStateError && !(error instanceof NewerDeckError);
    const action = isDamaged ? { label: "Reset it", run: () => runCommand("state.reset") } : undefined;
    const message = `The stored deck is left as it is, and this run is not saved: ${messageOf(error)}`;
    dismissWarning = toast(message, { kind: "warning", action });
    return undefined;
  }
}
