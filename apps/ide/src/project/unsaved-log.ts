import { type ByteString, fromBytes, toBytes } from "@amberdeck/runtime/text";

const PREFIX = "amberdeck.unsaved.";
const FORMAT = 1;
/** About what a browser lets `localStorage` hold. More is not worth the time to try. */
const MOST_BYTES = 4 * 1024 * 1024;

export interface Unsaved {
  readonly path: string;
  /** Absent if the file was deleted. */
  readonly bytes?: Uint8Array;
  /** The revisions that it may replace: the last one saved, and any whose save was under way. */
  readonly bases: readonly string[];
}

interface Page {
  format: number;
  changes: { path: string; bases: readonly string[]; latin1?: ByteString }[];
}

type Shelf = Pick<Storage, "length" | "key" | "getItem" | "setItem" | "removeItem">;

/**
 * What a tab has changed in a project and not yet saved. A closing tab gets no time for IndexedDB or the network,
 * so this is written to `localStorage` with the keystroke itself.
 */
export class UnsavedLog {
  private readonly prefix: string;

  /** `storage` is a function because a browser that denies storage throws at the very mention of it. */
  constructor(
    project: string,
    private readonly tab: string,
    private readonly storage: () => Shelf,
  ) {
    this.prefix = `${PREFIX}${project}.`;
  }

  /** Gives whether the changes would outlive the tab. */
  write(unsaved: readonly Unsaved[]): boolean {
    if (unsaved.reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0) > MOST_BYTES) return false;
    const changes = unsaved.map(({ path, bases, bytes }) => ({ path, bases, latin1: bytes && fromBytes(bytes) }));
    try {
      if (changes.length === 0) this.storage().removeItem(this.prefix + this.tab);
      else this.storage().setItem(this.prefix + this.tab, JSON.stringify({ format: FORMAT, changes } satisfies Page));
      return true;
    } catch {
      return changes.length === 0;
    }
  }

  /** Whether no other tab has left anything. */
  get isEmpty(): boolean {
    return this.keys().length === 0;
  }

  /** Takes over what other tabs left. What this version cannot read is counted, and left as it is. */
  take(): { unsaved: Unsaved[]; refused: number } {
    const found = { unsaved: [] as Unsaved[], refused: 0 };
    for (const key of this.keys()) {
      const changes = readPage(this.storage().getItem(key) ?? "");
      if (changes) {
        found.unsaved.push(...changes);
        this.storage().removeItem(key);
      } else found.refused++;
    }
    return found;
  }

  private keys(): string[] {
    try {
      const storage = this.storage();
      const all = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
      return all.filter((key) => key.startsWith(this.prefix) && key !== this.prefix + this.tab);
    } catch {
      return [];
    }
  }
}

function readPage(text: string): Unsaved[] | undefined {
  try {
    const { format, changes }: Page = JSON.parse(text);
    if (format !== FORMAT) return undefined;
    return changes.map(({ path, bases, latin1 }) => ({
      path,
      bases,
      bytes: latin1 === undefined ? undefined : toBytes(latin1),
    }));
  } catch {
    return undefined;
  }
}
