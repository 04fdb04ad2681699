const CHUNK = 100;

/** The last items of a growing list. It is a value, and shares its chunks, so a snapshot holds it for nothing. */
export class Tail<T> {
  constructor(
    private readonly limit: number,
    private readonly chunks: readonly (readonly T[])[] = [],
    private readonly open: readonly T[] = [],
  ) {
    Object.freeze(this);
  }

  with(items: readonly T[]): Tail<T> {
    if (items.length === 0) return this;
    const open = this.open.concat(items.slice(-this.limit));
    if (open.length < CHUNK) return new Tail(this.limit, this.chunks, open);
    const chunks = [...this.chunks];
    while (open.length >= CHUNK) chunks.push(open.splice(0, CHUNK));
    return new Tail(this.limit, chunks.slice(-Math.ceil(this.limit / CHUNK)), open);
  }

  items(): T[] {
    return [...this.chunks.flat(), ...this.open].slice(-this.limit) as T[];
  }
}
