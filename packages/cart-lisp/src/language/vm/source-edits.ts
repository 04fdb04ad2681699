import type { Pair, Value } from "../values.ts";

/**
 * The pairs of source files that a cart has changed, such as those of a quoted list. Nearly all never are, so snapshots
 * leave them out, and keep this short list instead.
 */
export class SourceEdits {
  /** What each pair held when it was read. It only grows, since any snapshot may be restored. */
  private readonly originals = new Map<Pair, readonly [Value, Value]>();

  /** To be called before a pair is changed. */
  note(pair: Pair): void {
    if (pair.origin !== undefined && !this.originals.has(pair)) this.originals.set(pair, [pair.car, pair.cdr]);
  }

  save(fields: unknown[]): void {
    fields.push(this.originals.size);
    for (const pair of this.originals.keys()) fields.push(pair.car, pair.cdr);
  }

  restore(fields: readonly unknown[], from: number): number {
    const end = from + 1 + 2 * (fields[from] as number);
    let at = from + 1;
    for (const [pair, [car, cdr]] of this.originals) {
      pair.car = at < end ? (fields[at] as Value) : car;
      pair.cdr = at < end ? (fields[at + 1] as Value) : cdr;
      at += 2;
    }
    return end;
  }
}
