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

  async update(change: (stored: DeckState) => DeckState): Promise<void> {
    let isMade = false;
    const remembering = (stored: DeckState): DeckState => {
      this.latest = change(stored);
      isMade = true;
      return this.latest;
    };
    if (this.usable) await this.store.update(remembering).catch((error) => this.giveUp(error));
    if (!isMade) remembering(this.latest);
  }

  private giveUp(error: Error): DeckState {
    this.usable = false;
    this.warn(`Progress is not being saved: ${error.message}`);
    return this.latest;
  }
}
