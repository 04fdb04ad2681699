import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { CartError, fileText, parseJson } from "@amberdeck/emulator/cart";
import {
  type DeckState,
  DeckStateError,
  deckFromJson,
  NEW_DECK,
  type StoredDeck,
  withChange,
  writeDeck,
} from "@amberdeck/runtime/state";
import { describeAt } from "../terminal/excerpt.ts";
import { EXIT, Failure } from "../terminal/failure.ts";
import { withLock } from "./lock.ts";
import { readWhole } from "./read.ts";
import { writeWhole } from "./write.ts";

/** Deck state in a JSON file, which need not exist yet. A file that cannot be understood is never written. */
export class DeckFile {
  /** The run's own state when it was last read or saved. */
  state: DeckState;
  /** The file's text when it held just that state, if it ever did. */
  private text: string | undefined;
  private revision: number;

  constructor(private readonly path: string) {
    this.text = this.read();
    ({ state: this.state, revision: this.revision } = this.parse(this.text));
  }

  /** If the file has had another revision or an edit by hand since, what the run changed is added to that. */
  save(state: DeckState): void {
    mkdirSync(dirname(this.path), { recursive: true });
    withLock(existsSync(this.path) ? realpathSync(this.path) : this.path, () => {
      const found = this.read();
      const other = found === undefined || found === this.text ? undefined : this.parse(found);
      this.revision = (other ?? { revision: this.revision }).revision + 1;
      const text = writeDeck({
        revision: this.revision,
        state: other ? withChange(other.state, this.state, state) : state,
      });
      writeWhole(this.path, text);
      this.text = other ? undefined : text;
      this.state = state;
    });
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
