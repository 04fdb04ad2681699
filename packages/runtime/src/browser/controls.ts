import type { DeckInput, DeckKey } from "../input/index.ts";

/**
 * Merges every device into the deck's keys and trackpoint, and keeps what happened until a tick takes it. A `source`
 * names one finger, PC key, button or stick; a deck key is down while any source holds it.
 */
export class Controls {
  private readonly holders = new Map<string, DeckKey>();
  private readonly leans = new Map<string, readonly [number, number]>();
  private readonly listeners = new Set<() => void>();
  private waiting: DeckInput[] = [];
  private dx = 0;
  private dy = 0;

  /** A source that already holds a key presses nothing, so a repeating PC key is one press. */
  press(source: string, key: DeckKey): void {
    if (this.holders.has(source)) return;
    const wasDown = this.isDown(key);
    this.holders.set(source, key);
    if (!wasDown) this.record("down", key);
  }

  /** Lets go of whatever the source holds: a key, or its pressure on the trackpoint. */
  release(source: string): void {
    this.leans.delete(source);
    const key = this.holders.get(source);
    this.holders.delete(source);
    if (key && !this.isDown(key)) this.record("up", key);
  }

  /** Releases each source whose name starts with `prefix`. */
  releaseAll(prefix = ""): void {
    for (const source of [...this.holders.keys(), ...this.leans.keys()]) {
      if (source.startsWith(prefix)) this.release(source);
    }
  }

  /** Moves the trackpoint once. Fractions of a pixel are carried. */
  move(dx: number, dy: number): void {
    this.dx += dx;
    this.dy += dy;
  }

  /** Moves the trackpoint by this much each tick, until the source is released. */
  lean(source: string, dx: number, dy: number): void {
    this.leans.set(source, [dx, dy]);
  }

  isDown(key: DeckKey): boolean {
    return this.down().includes(key);
  }

  down(): DeckKey[] {
    return [...new Set(this.holders.values())];
  }

  /** One tick's input. */
  take(): DeckInput[] {
    for (const [dx, dy] of this.leans.values()) this.move(dx, dy);
    const input = this.waiting;
    this.waiting = [];
    // Adding zero turns -0 into 0, which a replay could not tell apart.
    const dx = Math.trunc(this.dx) + 0;
    const dy = Math.trunc(this.dy) + 0;
    this.move(-dx, -dy);
    if (dx !== 0 || dy !== 0) input.push({ kind: "point", dx, dy });
    return input;
  }

  /** Drops what no tick has taken, for a deck that starts anew. Keys that are still held go down again. */
  forget(): void {
    this.waiting = this.down().map((key) => ({ kind: "down", key }));
    this.dx = 0;
    this.dy = 0;
  }

  /** Calls `listener` whenever a key goes down or up. Gives the way to stop. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private record(kind: "down" | "up", key: DeckKey): void {
    this.waiting.push({ kind, key });
    for (const listener of this.listeners) listener();
  }
}
