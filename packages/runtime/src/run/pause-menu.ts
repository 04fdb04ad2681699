import type { KeyHint } from "../display/index.ts";
import type { DeckKey } from "../input/keys.ts";

export type PauseChoice = "resume" | "abort" | "restart";

export const PAUSE_LABELS: Readonly<Record<PauseChoice, string>> = {
  resume: "RESUME",
  abort: "ABORT THE SURFACE",
  restart: "RESTART THE CART",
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

export const MENU_HINTS: readonly KeyHint[] = Object.freeze([
  { keys: ["PAD-2", "PAD-8"], label: "CHOOSE" },
  { keys: ["EVAL"], label: "DO IT" },
  { keys: ["BACK", "SYS"], label: "RESUME" },
]);
