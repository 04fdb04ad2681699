import { DeckFault, didYouMeanName } from "../fault/index.ts";
import { type ByteString, toText } from "../text/index.ts";

/** A cart's definitions of one kind, by name, in the order defined. */
export class Registry<T> {
  private readonly entries = new Map<ByteString, T>();

  constructor(readonly noun: string) {}

  get size(): number {
    return this.entries.size;
  }

  find(name: ByteString): T | undefined {
    return this.entries.get(name);
  }

  get(name: ByteString): T {
    const entry = this.entries.get(name);
    if (entry === undefined)
      throw new DeckFault(`no ${this.noun} is named ${toText(name)}${didYouMeanName(name, this.names())}`);
    return entry;
  }

  set(name: ByteString, entry: T): void {
    this.entries.set(name, entry);
  }

  delete(name: ByteString): void {
    this.entries.delete(name);
  }

  /** Moves an entry to the end of the order. */
  putLast(name: ByteString): void {
    const entry = this.entries.get(name);
    if (entry !== undefined && this.entries.delete(name)) this.entries.set(name, entry);
  }

  names(): IterableIterator<ByteString> {
    return this.entries.keys();
  }

  values(): IterableIterator<T> {
    return this.entries.values();
  }
}
