import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import pLimit from "p-limit";
import {
  type DeckState,
  DeckStateError,
  isSame,
  NEW_DECK,
  NewerDeckError,
  readDeck,
  type StoredDeck,
  writeDeck,
} from "../state/index.ts";
import { storageError } from "./storage-error.ts";

const STORE = "deck";
const KEY = "state";

const HISTORY_VERSION = 1;
/**
 * These limits apply to each cause separately, so that many small edits never push out the deck from before a reset.
 */
const MOST_KEPT = 20;
const MOST_KEPT_CHARACTERS = 8_000_000;

/** Why a deck went into the history. `shared` is a run that wrote over a value which another player had saved. */
export type DeckCause = "reset" | "import" | "restore" | "edit" | "rewind" | "shared" | "damage";

/** The stored deck as it was just before something replaced it. */
export interface EarlierDeck {
  readonly version: typeof HISTORY_VERSION;
  readonly cause: DeckCause;
  readonly time: number;
  /** A deck file, unless the cause is damage. */
  readonly text: string;
}

type Records = IDBPObjectStore<unknown, [typeof STORE], typeof STORE, "readwrite">;

/** A damaged record may be of any type. */
function textOf(record: unknown): string {
  return typeof record === "string" ? record : JSON.stringify(record);
}

function parse(record: unknown): StoredDeck {
  return record === undefined ? { revision: 0, state: NEW_DECK } : readDeck(textOf(record));
}

/** The history's keys are `["history", version, cause, serial]`. An empty array sorts after any string or number. */
function historyKeys(...cause: DeckCause[]): IDBKeyRange {
  const start = ["history", HISTORY_VERSION, ...cause];
  return IDBKeyRange.bound(start, [...start, []]);
}

async function keep(records: Records, cause: DeckCause, text: string): Promise<EarlierDeck> {
  const kept: EarlierDeck = { version: HISTORY_VERSION, cause, time: Date.now(), text };
  let cursor = await records.openCursor(historyKeys(cause), "prev");
  const serial = cursor ? Number((cursor.key as unknown[]).at(-1)) + 1 : 0;
  for (let count = 2, characters = text.length; cursor; cursor = await cursor.continue(), count++) {
    characters += (cursor.value as EarlierDeck).text.length;
    if (count > MOST_KEPT || characters > MOST_KEPT_CHARACTERS) await cursor.delete();
  }
  await records.put(kept, ["history", HISTORY_VERSION, cause, serial]);
  return kept;
}

/** A change to the stored deck. With a cause, the deck that it replaces goes into the history. */
interface DeckWrite {
  readonly state: DeckState;
  readonly cause?: DeckCause;
}

/**
 * Deck state in IndexedDB, as the text of a deck file, with its history. The history lies beside it in the same object
 * store, so that pages exported earlier can still open the database. Calls take effect in the order made.
 */
export class DeckStore {
  private readonly queue = pLimit(1);
  private database: IDBPDatabase | undefined;

  constructor(private readonly name: string) {}

  /** Throws a `DeckStateError` if the record cannot be read. */
  load(): Promise<DeckState> {
    return this.inTurn(async (database) => parse(await database.get(STORE, KEY)).state);
  }

  /** Stores what `change` makes of the stored deck, with no other writer in between. A record that cannot be read stays. */
  async update(change: (stored: DeckState) => DeckState): Promise<void> {
    await this.revise((stored) => ({ state: change(stored) }));
  }

  /** As `update`. Gives what went into the history, if anything did. */
  revise(change: (stored: DeckState) => DeckWrite): Promise<EarlierDeck | undefined> {
    return this.writing(async (records) => {
      const stored = parse(await records.get(KEY));
      const { state, cause } = change(stored.state);
      if (isSame(state, stored.state)) return undefined;
      await records.put(writeDeck({ revision: stored.revision + 1, state }), KEY);
      return cause && keep(records, cause, writeDeck(stored));
    });
  }

  /** Puts a whole deck in the stored one's place, even if that is damaged. A newer Amberdeck's deck is left alone. */
  async replace(state: DeckState, cause: DeckCause): Promise<EarlierDeck | undefined> {
    try {
      return await this.revise(() => ({ state, cause }));
    } catch (error) {
      if (!(error instanceof DeckStateError) || error instanceof NewerDeckError) throw error;
      return this.writing(async (records) => {
        const kept = await keep(records, "damage", textOf(await records.get(KEY)));
        await records.put(writeDeck({ revision: 1, state }), KEY);
        return kept;
      });
    }
  }

  /** The latest first. */
  history(): Promise<EarlierDeck[]> {
    return this.inTurn(async (database) => {
      const kept: EarlierDeck[] = await database.getAll(STORE, historyKeys());
      return kept.reverse().sort((a, b) => b.time - a.time);
    });
  }

  private writing<T>(work: (records: Records) => Promise<T>): Promise<T> {
    return this.inTurn(async (database) => {
      const { store, done } = database.transaction(STORE, "readwrite");
      const [result] = await Promise.all([work(store), done]).catch((error: unknown) => {
        throw storageError(error);
      });
      return result;
    });
  }

  private inTurn<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    return this.queue(async () => {
      this.database ??= await openDB(this.name, 1, { upgrade: (database) => void database.createObjectStore(STORE) });
      return work(this.database);
    });
  }
}
