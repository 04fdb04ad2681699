import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { CartError, fileText, parseJson } from "@amberdeck/emulator/cart";
import {
  type DeckState,
  DeckStateError,
  deckFromJson,
  NEW_DECK,
  type StoredDeck,
  writeDeck,
} from "@amberdeck/runtime/state";
import { describeAt } from "../terminal/excerpt.ts";
import { EXIT, Failure } from "../terminal/failure.ts";
import { withLock } from "./lock.ts";
import { readWhole } from "./read.ts";
import { realPathOf } from "./real-path.ts";
import { removeDrafts, writeWhole } from "./write.ts";

/** Deck state in a JSON file, which need not exist yet. A file that cannot be understood is never written. */
export class DeckFile {
  /** What the file held when it was opened, or after the last `update`. */
  state: DeckState;
  private isSwept = false;

  constructor(private readonly path: string) {
    this.state = this.parse(this.read()).state;
  }

  /** Writes what `change` makes of the state that the file holds now, with no other run's write in between. */
  async update(change: (stored: DeckState) => DeckState): Promise<void> {
    const target = realPathOf(this.path);
    mkdirSync(dirname(target), { recursive: true });
    const tryToWrite = (): boolean => {
      if (!this.isSwept) removeDrafts(target);
      this.isSwept = true;
      const text = this.read();
      const { state, revision } = this.parse(text);
      const changed = change(state);
      if (this.read() !== text) return false;
      writeWhole(this.path, writeDeck({ revision: revision + 1, state: changed }));
      this.state = changed;
      return true;
    };
    while (!(await withLock(target, tryToWrite)));
  }

  private read(): string | undefined {
    return existsSync(this.path) ? this.understand(() => fileText(this.path, readWhole(this.path))) : undefined;
  }

  private parse(text: string | undefined): StoredDeck {
    return text === undefined
      ? { revision: 0, state: NEW_DECK }
      : this.understand(() => deckFromJson(parseJson(this.path, text)));
  }

  private understand<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof DeckStateError || error instanceof CartError)) throw error;
      const place = error instanceof CartError ? error : this.path;
      const refusal = new CartError(`${error.message} (the file was left as it is)`, place);
      throw new Failure(describeAt(refusal, new Map()), EXIT.wrongCall);
    }
  }
}
