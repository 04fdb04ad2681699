import type { CartKey } from "./keys.ts";

type Gesture = "tap" | "double-tap" | "long-press";

/** What may follow the key of a command. A `repeat` is a tap that comes again while the key is held. */
export const GESTURES = ["tap", "double-tap", "long-press", "repeat"] as const;

export const LONG_PRESS_TICKS = 10;
export const DOUBLE_TAP_TICKS = 5;

export interface KeyEdge {
  readonly key: CartKey;
  readonly down: boolean;
  readonly tick: number;
}

export interface KeyPress {
  readonly key: CartKey;
  readonly gesture: Gesture;
  /** A press that has this comes from a key that is being held. Only a command that has it too takes such a press. */
  readonly repeats?: boolean;
}

interface Unfinished {
  readonly key: CartKey;
  /** What the press turns out to be if nothing else happens by `deadline`. Null while only a release can settle it. */
  becomes: Gesture | null;
  deadline: number;
}

function binds(commands: readonly KeyPress[], key: CartKey, gesture: Gesture): boolean {
  return commands.some((command) => command.key === key && command.gesture === gesture);
}

/** Tells taps from long-presses and double-taps. A key with neither bound is a tap the moment it goes down. */
export class Gestures {
  private readonly unfinished: Unfinished[] = [];

  get hasUnfinished(): boolean {
    return this.unfinished.length > 0;
  }

  clear(): void {
    this.unfinished.length = 0;
  }

  /**
   * Removes and gives the oldest press whose gesture is now known, given that all input before tick `before` has been
   * seen.
   */
  settled(before: number): KeyPress | null {
    for (let i = 0; i < this.unfinished.length; i++) {
      const { key, becomes, deadline } = this.unfinished[i];
      if (becomes === null || deadline >= before) continue;
      this.unfinished.splice(i, 1);
      return { key, gesture: becomes };
    }
    return null;
  }

  /** What a held key gives when it is due to repeat. A long-press goes first, and so does a tap that has been waiting. */
  repeat(key: CartKey): KeyPress | null {
    const at = this.unfinished.findIndex((press) => press.key === key);
    if (at < 0) return { key, gesture: "tap", repeats: true };
    if (this.unfinished[at].becomes === "long-press") return null;
    this.unfinished.splice(at, 1);
    return { key, gesture: "tap" };
  }

  take({ key, down, tick }: KeyEdge, commands: readonly KeyPress[]): KeyPress | null {
    const at = this.unfinished.findIndex((press) => press.key === key);
    if (at < 0) {
      if (!down) return null;
      const long = binds(commands, key, "long-press");
      if (!long && !binds(commands, key, "double-tap")) return { key, gesture: "tap" };
      this.unfinished.push({ key, becomes: long ? "long-press" : null, deadline: tick + LONG_PRESS_TICKS });
      return null;
    }
    const press = this.unfinished[at];
    const heldLong = press.becomes === "long-press" && tick >= press.deadline;
    if (!down && !heldLong && binds(commands, key, "double-tap")) {
      press.becomes = "tap";
      press.deadline = tick + DOUBLE_TAP_TICKS;
      return null;
    }
    this.unfinished.splice(at, 1);
    return { key, gesture: down ? "double-tap" : heldLong ? "long-press" : "tap" };
  }
}
