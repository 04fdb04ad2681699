import { DeckStore } from "@amberdeck/runtime/browser";
import { type DeckState, NEW_DECK } from "@amberdeck/runtime/state";

/** Deck state that the exported carts of one origin share. Where it cannot be kept, the game goes on and says so. */
export class SavedDeck {
  private readonly store = new DeckStore("amberdeck-player");
  /** Carries the deck across a restart when storage does not. */
  private latest = NEW_DECK;
  private usable = true;

  constructor(private readonly warn: (message: string) => void) {}

  async load(): Promise<DeckState> {
    if (this.usable) this.latest = await this.store.load().catch((error) => this.giveUp(error));
    return this.latest;
  }

  async save(state: DeckState): Promise<void> {
    this.latest = state;
    if (this.usable) await this.store.save(state).catch((error) => this.giveUp(error));
  }

  private giveUp(error: Error): DeckState {
    this.usable = false;
    this.warn(`Progress is not being saved: ${error.message}`);
    return this.latest;
  }
}
