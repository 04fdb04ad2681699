import type { Unit } from "../compile/unit.ts";
import { type SpanMover, spanMover } from "./span-mover.ts";

export interface SourceBytes {
  readonly path: string;
  readonly bytes: Uint8Array;
}

const FEWEST_SWEPT = 4096;

/**
 * Keeps the places of all code that was ever loaded true of the latest text. Old code lives on in snapshots, and in
 * functions that a game made before an edit, and an editor can only show the text as it is now.
 */
export class SourcePlaces {
  private units: WeakRef<Unit>[] = [];
  private sweepAt = FEWEST_SWEPT;
  private readonly latest = new Map<string, Uint8Array>();
  /** From each older text to the latest of its file. */
  private movers = new WeakMap<Uint8Array, SpanMover>();

  /** Takes charge of a form that has just been read. */
  add(unit: Unit): void {
    this.update(unit);
    if (this.units.push(new WeakRef(unit)) < this.sweepAt) return;
    this.units = this.units.filter((each) => each.deref() !== undefined);
    this.sweepAt = Math.max(FEWEST_SWEPT, 2 * this.units.length);
  }

  /** Says that these files read like this now. */
  follow(sources: readonly SourceBytes[]): void {
    for (const { path, bytes } of sources) this.latest.set(path, bytes);
    this.movers = new WeakMap();
    for (const each of this.units) {
      const unit = each.deref();
      if (unit) this.update(unit);
    }
  }

  private update({ written }: Unit): void {
    const text = written && this.latest.get(written.spans[0].file);
    if (!written || !text || text === written.text) return;
    const move = this.movers.get(written.text) ?? spanMover(written.text, text);
    this.movers.set(written.text, move);
    for (const span of written.spans) move(span);
    written.text = text;
  }
}
