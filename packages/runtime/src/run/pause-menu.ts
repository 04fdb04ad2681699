import type { KeyHint } from "../display/index.ts";
import type { DeckKey } from "../input/keys.ts";
import { ascii, type ByteString } from "../text/index.ts";

export type PauseChoice = "resume" | "abort" | "restart";

export const PAUSE_LABELS: Readonly<Record<PauseChoice, ByteString>> = {
  resume: ascii("RESUME"),
  abort: ascii("ABORT THE SURFACE"),
  restart: ascii("RESTART THE CART"),
};

/** What SYS opens. */
export class PauseMenu {
  selected = 0;
  readonly choices: readonly PauseChoice[];

  constructor(canAbort: boolean) {
    this.choices = canAbort ? ["resume", "abort", "restart"] : ["resume", "restart"];
  }

  /** Gives the choice, once a key has made it. */
  press(key: DeckKey): PauseChoice | null {
    const count = this.choices.length;
    if (key === "PAD-2") this.selected = (this.selected + count - 1) % count;
    if (key === "PAD-8" || key === "CDR") this.selected = (this.selected + 1) % count;
    if (key === "EVAL" || key === "CAR" || key === "ENTER") return this.choices[this.selected];
    return key === "SYS" || key === "BACK" ? "resume" : null;
  }
}

export const MENU_HINTS: readonly KeyHint<ByteString>[] = Object.freeze([
  { keys: ["PAD-2", "PAD-8"], label: ascii("CHOOSE") },
  { keys: ["EVAL"], label: ascii("DO IT") },
  { keys: ["BACK", "SYS"], label: ascii("RESUME") },
]);
