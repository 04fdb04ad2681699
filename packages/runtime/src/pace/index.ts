export const TICKS_A_SECOND = 20;
export const TICK_MS = 1000 / TICKS_A_SECOND;

/** A slow machine may catch up this many ticks at once. A longer gap was a pause, and is not made up for. */
const MOST_OWED = 4;

/** Turns the times of a monitor's frames into 20 ticks a second, carrying the remainder. */
export class Pace {
  private last: number | undefined;
  private carriedMs = 0;

  /** How many ticks fall due at `now`, in milliseconds on any steady clock. */
  due(now: number): number {
    this.carriedMs += Math.max(0, now - (this.last ?? now));
    this.last = now;
    const owed = Math.floor(this.carriedMs / TICK_MS);
    this.carriedMs -= owed * TICK_MS;
    return owed > MOST_OWED ? 1 : owed;
  }

  /** Forgets the time that has passed, as after a pause. */
  reset(): void {
    this.last = undefined;
    this.carriedMs = 0;
  }
}
