import { type DeckState, NEW_DECK, readDeck } from "@amberdeck/runtime/state";
import { ask } from "../../machine/client.ts";
import { replaceDeck } from "../../machine/deck-changes.ts";
import { deckStore, downloadDeck } from "../../machine/stored-deck.ts";
import { askChoice, messageOf, pickFiles } from "../../widgets/index.ts";

const MAX_DECK_BYTES = 32 * 1024 * 1024;

export async function exportDeck(): Promise<void> {
  // It waits its turn, so that the tick in flight is stored first.
  downloadDeck(await ask(() => deckStore.load()));
}

export async function importDeck(): Promise<void> {
  const [file] = await pickFiles({ accept: ".json" });
  if (!file) return;
  if (file.size > MAX_DECK_BYTES) throw new Error(`${file.name}: a deck file may be 32 MB, and this is larger.`);
  let state: DeckState;
  try {
    ({ state } = readDeck(await file.text()));
  } catch (error) {
    throw new Error(`${file.name}: ${messageOf(error)}`);
  }
  await replaceDeck(state, "import", `Deck state is now that of ${file.name}.`);
}

export async function resetDeck(): Promise<void> {
  const message =
    "Credits, reputation, and every cart's outcomes and saved values go into the history, and the cart restarts.";
  if (await askChoice({ title: "Reset deck state?", message, choices: ["Reset"] })) {
    await replaceDeck(NEW_DECK, "reset", "Deck state was reset.");
  }
}
