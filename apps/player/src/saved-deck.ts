import { Session } from "@amberdeck/emulator/session";
import type { PageCart } from "@amberdeck/exporter";
import { DeckStore } from "@amberdeck/runtime/browser";
import { type CartState, cartState, type DeckState, NEW_DECK } from "@amberdeck/runtime/state";
import { claimSaves } from "./owner-list.ts";
import { type Owner, viewOf, withView } from "./save-owners.ts";

/**
 * The deck that the exported carts of one origin share, as this page's carts see it. Where it cannot be kept, the game
 * goes on and says so.
 */
export class SavedDeck {
  private readonly store = new DeckStore("amberdeck-player");
  private owners: readonly Owner[] | undefined;
  private outcomeNames: ReadonlySet<string> | undefined;
  /** Carries the deck across a restart when storage does not. */
  private latest = NEW_DECK;
  private usable = true;

  constructor(
    private readonly page: PageCart,
    private readonly warn: (message: string) => void,
  ) {}

  async load(): Promise<DeckState> {
    if (this.usable) this.latest = await this.read().catch((error) => this.giveUp(error));
    return this.latest;
  }

  async update(change: (stored: DeckState) => DeckState): Promise<void> {
    const { owners = [] } = this;
    let isMade = false;
    const remembering = (stored: DeckState): DeckState => {
      this.latest = change(viewOf(stored, owners, this.resembles));
      isMade = true;
      return withView(stored, owners, this.latest);
    };
    if (this.usable) await this.store.update(remembering).catch((error) => this.giveUp(error));
    if (!isMade) this.latest = change(this.latest);
  }

  private async read(): Promise<DeckState> {
    const stored = await this.store.load();
    this.owners ??= await claimSaves(this.page.provenances, (key) => this.resembles(cartState(stored, key)));
    return viewOf(stored, this.owners, this.resembles);
  }

  /** Only an outcome's commit saves anything, so a record that shares no outcome with this game is another's. */
  private readonly resembles = ({ schemas }: CartState): boolean => {
    if (schemas.length === 0) return true;
    this.outcomeNames ??= this.declaredOutcomes();
    return schemas.some(({ name }) => this.outcomeNames?.has(name));
  };

  private declaredOutcomes(): Set<string> {
    const session = new Session(this.page.cart, { painting: false });
    session.start();
    return new Set(session.deckState.carts.flatMap(({ schemas }) => schemas.map(({ name }) => name)));
  }

  private giveUp(error: Error): DeckState {
    this.usable = false;
    this.warn(`Progress is not being saved: ${error.message}`);
    return this.latest;
  }
}
