import { DeckFault, didYouMean } from "../fault/index.ts";

/** A cart's definitions of one kind, by name, in the order defined. */
export class Registry<T> {
  private readonly entries = new Map<string, T>();

  constructor(readonly noun: string) {}

  get size(): number {
    return this.entries.size;
  }

  find(name: string): T | undefined {
    return this.entries.get(name);
  }

  get(name: string): T {
    const entry = this.entries.get(name);
    if (entry === undefined) throw new DeckFault(`no ${this.noun} is named ${name}${didYouMean(name, this.names())}`);
    return entry;
  }

  set(name: string, entry: T): void {
    this.entries.set(name, entry);
  }

  delete(name: string): void {
    this.entries.delete(name);
  }

  /** Moves an entry to the end of the order. */
  putLast(name: string): void {
    const entry = this.entries.get(name);
    if (entry !== undefined && this.entries.delete(name)) this.entries.set(name, entry);
  }

  names(): IterableIterator<string> {
    return this.entries.keys();
  }

  values(): IterableIterator<T> {
    return this.entries.values();
  }
}
