import { type DeckState, NEW_DECK, readDeck } from "@amberdeck/runtime/state";
import { ask } from "../../machine/client.ts";
import { restart } from "../../machine/loading.ts";
import { downloadDeck, replaceDeck } from "../../machine/stored-deck.ts";
import { askChoice, messageOf, pickFiles, toast } from "../../widgets/index.ts";

const MAX_DECK_BYTES = 32 * 1024 * 1024;

/** Another deck is another machine, so the cart starts again on it. */
async function swapDeck(state: DeckState, done: string): Promise<void> {
  // Both wait their turn, so that no tick of the old run is stored between them.
  const [old] = await Promise.all([ask(() => replaceDeck(state)), restart()]);
  toast(done, {
    kind: "warning",
    action: { label: "Undo", run: () => swapDeck(old, "The earlier deck state is back.") },
  });
}

export async function exportDeck(): Promise<void> {
  downloadDeck((await ask((machine) => machine.inspect(["deck"]))).deck);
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
  await swapDeck(state, `Deck state is now that of ${file.name}.`);
}

export async function resetDeck(): Promise<void> {
  const message = "Credits, reputation, and every cart's outcomes and saved values go, and the cart restarts.";
  if (await askChoice({ title: "Reset deck state?", message, choices: ["Reset"] })) {
    await swapDeck(NEW_DECK, "Deck state was reset.");
  }
}
