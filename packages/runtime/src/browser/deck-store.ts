import { type IDBPDatabase, openDB } from "idb";
import pLimit from "p-limit";
import { type DeckState, NEW_DECK, readDeck, type StoredDeck, withChange, writeDeck } from "../state/index.ts";

const STORE = "deck";
const KEY = "state";

function parse(text: string | undefined): StoredDeck {
  return text === undefined ? { revision: 0, state: NEW_DECK } : readDeck(text);
}

/**
 * Deck state in IndexedDB, as the text of a deck file. Each write is of a whole state, after checking the revision:
 * once another tab has written, this one's changes are added to that tab's. What cannot be read is never overwritten.
 * Calls take effect in the order made.
 */
export class DeckStore {
  private readonly queue = pLimit(1);
  private database: IDBPDatabase | undefined;
  private seen: StoredDeck = { revision: 0, state: NEW_DECK };

  constructor(private readonly name: string) {}

  /** The state for a new run to start from. */
  load(): Promise<DeckState> {
    return this.inTurn(async (database) => {
      this.seen = parse(await database.get(STORE, KEY));
      return this.seen.state;
    });
  }

  /** Keeps the run's state. Gives true if another tab has written since `load`, so that the stored deck has more. */
  save(state: DeckState): Promise<boolean> {
    return this.inTurn(async (database) => {
      const { seen } = this;
      const { store, done } = database.transaction(STORE, "readwrite");
      const stored = parse(await store.get(KEY));
      const behind = stored.revision !== seen.revision;
      const revision = stored.revision + 1;
      const text = writeDeck({ revision, state: behind ? withChange(stored.state, seen.state, state) : state });
      await Promise.all([store.put(text, KEY), done]);
      this.seen = { revision: behind ? seen.revision : revision, state };
      return behind;
    });
  }

  private inTurn<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    return this.queue(async () => {
      this.database ??= await openDB(this.name, 1, { upgrade: (database) => void database.createObjectStore(STORE) });
      return work(this.database);
    });
  }
}
