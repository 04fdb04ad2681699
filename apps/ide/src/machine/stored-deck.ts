import { DeckStore } from "@amberdeck/runtime/browser";
import { type DeckState, NEW_DECK, writeDeck } from "@amberdeck/runtime/state";
import { download, messageOf, toast } from "../widgets/index.ts";

const store = new DeckStore("amberdeck-deck");

/** A run that began without the stored deck must not write over it. */
let loaded = false;
let toldOfOtherTab = false;

export function downloadDeck(state: DeckState): void {
  download("deck.json", writeDeck({ revision: 0, state }), "application/json");
}

export async function loadDeck(): Promise<DeckState> {
  toldOfOtherTab = false;
  try {
    const state = await store.load();
    loaded = true;
    return state;
  } catch (error) {
    loaded = false;
    toast(`The stored deck is left as it is, and this run is not saved: ${messageOf(error)}`, { kind: "warning" });
    return NEW_DECK;
  }
}

export async function saveDeck(state: DeckState): Promise<void> {
  if (!loaded) return;
  try {
    if (!(await store.save(state)) || toldOfOtherTab) return;
    toldOfOtherTab = true;
    toast("Another tab has played on this deck too. What both earned is kept, and shows here after a restart.");
  } catch (error) {
    const action = { label: "Download it", run: () => downloadDeck(state) };
    toast(`Deck state could not be saved: ${messageOf(error)}`, { kind: "error", action });
  }
}

/** Puts a whole state in the stored one's place, and gives the one that was there. */
export async function replaceDeck(state: DeckState): Promise<DeckState> {
  const old = await store.load();
  await store.save(state);
  return old;
}
