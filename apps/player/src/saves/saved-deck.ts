import { Session } from "@amberdeck/emulator/session";
import type { PageCart } from "@amberdeck/exporter";
import { type DeckCause, DeckStore } from "@amberdeck/runtime/browser";
import {
  type CartState,
  cartState,
  type DeckState,
  DeckStateError,
  NEW_DECK,
  NewerDeckError,
  readDeck,
} from "@amberdeck/runtime/state";
import { claimSaves, pageAddress } from "./owner-list.ts";
import { readSave } from "./save-file.ts";
import { type Owner, viewOf, withView } from "./save-owners.ts";

/** The save as it was before a reset, an import or the undoing of one. */
export interface EarlierSave {
  readonly cause: DeckCause;
  readonly time: number;
  readonly state: DeckState;
}

/** The store has words for a save that it cannot read, and for being full. The browser's own are no use to a player. */
function reasonOf(error: Error): string {
  const isInWords = error instanceof DeckStateError || error.cause instanceof DOMException;
  return isInWords ? error.message : "this browser does not let the game keep it here.";
}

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
  /** Why the stored deck cannot be used, if it cannot. */
  private fault: Error | undefined;

  constructor(
    private readonly page: PageCart,
    private readonly warn: (message: string) => void,
  ) {}

  get isKept(): boolean {
    return this.fault === undefined;
  }

  async load(): Promise<DeckState> {
    if (this.isKept) this.latest = await this.read().catch((error) => this.giveUp(error));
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
    if (this.isKept) await this.store.update(remembering).catch((error) => this.giveUp(error));
    if (!isMade) this.latest = change(this.latest);
  }

  /** Puts `save` in the place of this page's own, which goes into the history. Other games keep what they have saved. */
  async replace(save: DeckState, cause: DeckCause): Promise<void> {
    if (this.fault instanceof DeckStateError && !(this.fault instanceof NewerDeckError)) {
      await this.store.replace(NEW_DECK, cause);
      this.fault = undefined;
      await this.load();
    }
    // Each cart gets a record, if only an empty one, or it would start from a version 1 page's save again.
    const whole = Object.freeze({ ...save, carts: this.page.provenances.map(({ name }) => cartState(save, name)) });
    if (this.isKept)
      await this.store.revise((stored) => ({ state: withView(stored, this.owners ?? [], whole), cause }));
    this.latest = whole;
  }

  /** The latest first. */
  async earlier(): Promise<EarlierSave[]> {
    const kept = this.isKept ? await this.store.history() : [];
    return kept
      .filter(({ cause }) => cause !== "damage")
      .map(({ cause, time, text }) => ({
        cause,
        time,
        state: viewOf(readDeck(text).state, this.owners ?? [], this.resembles),
      }));
  }

  /** The save in a file's text. It throws, with a sentence for the player, if that is no save of this game. */
  saveIn(text: string): DeckState {
    const names = this.page.provenances.map(({ name }) => name);
    return readSave(text, names, this.resembles);
  }

  private async read(): Promise<DeckState> {
    const stored = await this.store.load();
    // Every shared link has the IDE's address, which therefore says nothing of whose game it is.
    const address = this.page.settings.ideAddress ? undefined : pageAddress();
    this.owners ??= await claimSaves(this.page.provenances, address, (key) => this.resembles(cartState(stored, key)));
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
    this.fault = error;
    this.warn(`Progress is not being saved: ${reasonOf(error)}`);
    return this.latest;
  }
}
