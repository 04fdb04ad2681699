import type { CartKey } from "./keys.ts";

/** How long a key is held before its first repeat. */
const DELAY_TICKS = 6;
const PERIOD_TICKS = 2;

/** The keys that fire again for as long as they are held. */
export class Repeats {
  /** The tick of each key's next repeat. */
  private readonly due = new Map<CartKey, number>();

  clear(): void {
    this.due.clear();
  }

  /** Call it for a key that went down in `tick`. */
  begin(key: CartKey, tick: number): void {
    this.due.set(key, tick + DELAY_TICKS);
  }

  /** Gives each key that repeats in `tick` once, and then null. */
  next(tick: number, keys: { isDown(key: CartKey): boolean }): CartKey | null {
    for (const [key, due] of this.due) {
      if (!keys.isDown(key)) {
        this.due.delete(key);
      } else if (due <= tick) {
        this.due.set(key, tick + PERIOD_TICKS);
        return key;
      }
    }
    return null;
  }
}
