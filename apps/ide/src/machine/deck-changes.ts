import type { DeckCause, EarlierDeck } from "@amberdeck/runtime/browser";
import { type DeckState, readDeck } from "@amberdeck/runtime/state";
import { toast } from "../widgets/index.ts";
import { ask } from "./client.ts";
import { restart } from "./loading.ts";
import { useMachine } from "./store.ts";
import { deckStore, downloadDeck } from "./stored-deck.ts";

let dismissOffer: (() => void) | undefined;

/** Only the latest change is offered, since undoing an earlier one would undo those after it too. */
function offerUndo(message: string, kept: EarlierDeck | undefined, kind: "info" | "warning"): void {
  dismissOffer?.();
  const action = kept && kept.cause !== "damage" ? { label: "Undo", run: () => restoreDeck(kept) } : undefined;
  const aside = kept?.cause === "damage" ? " The damaged record is kept in its history." : "";
  dismissOffer = toast(message + aside, { kind, action });
}

/** A run cannot change decks midway, so the cart starts again on the new one. */
export async function replaceDeck(state: DeckState, cause: DeckCause, done: string): Promise<void> {
  // Both wait their turn, so that no tick of the old run is stored between them.
  const [kept] = await Promise.all([ask(() => deckStore.replace(state, cause)), restart()]);
  offerUndo(done, kept, "warning");
}

export async function restoreDeck({ text }: EarlierDeck): Promise<void> {
  await replaceDeck(readDeck(text).state, "restore", "The earlier deck state is back.");
}

const OTHER_TAB = "Another tab has played on this deck too. What both earned is kept, and shows here after a restart.";

/** Tells the author of what a run does to the stored deck, beyond adding to it. */
export function followStoring(): void {
  useMachine.subscribe(({ storing }, before) => {
    if (storing === before.storing) return;
    const { failure, isShared, kept } = storing;
    if (failure) {
      const action = { label: "Download it", run: async () => downloadDeck(await ask((host) => host.deck())) };
      toast(`Deck state could not be saved: ${failure}`, { kind: "error", action });
    }
    if (isShared && !before.storing.isShared) toast(OTHER_TAB);
    if (kept?.cause === "rewind") offerUndo("The stored deck went back with the run.", kept, "info");
  });
}
