import { attachKeyButton, type Bindable } from "@amberdeck/runtime/browser";
import type { DeckKey } from "@amberdeck/runtime/input";
import { create, element } from "../page.ts";
import { controls } from "../player.ts";
import { keyLabel } from "./label.ts";
import { ARROWS } from "./offered.ts";

const HANDS: Readonly<Record<string, readonly (readonly DeckKey[])[]>> = {
  "lisp-keys": [
    ["QUOTE", "LAMBDA", "EQ", "ATOM"],
    ["APPLY", "INFO", "LINK", "BACK"],
    ["CAR", "CDR", "CONS", "NIL"],
    ["SYS", "TERM", "EVAL"],
  ],
  "pad-keys": [
    ["PAD-1", "PAD-2", "PAD-3"],
    ["PAD-4", "PAD-5", "PAD-6"],
    ["PAD-7", "PAD-8", "PAD-9"],
    ["ENTER", "PAD-0"],
  ],
};

/** A button that works a deck key, and is lit while the key is down. */
export function keyButton(key: DeckKey): HTMLButtonElement {
  const button = create("button", { className: "key" });
  button.dataset.key = key;
  attachKeyButton(button, controls, key);
  controls.subscribe(() => button.setAttribute("data-down", String(controls.isDown(key))));
  return button;
}

/** Fills in the whole keypad, as the deck has it. Each key names its PC key, and an arrow is an arrow on any screen. */
export function buildKeypad(pcKey: (key: Bindable) => string): void {
  for (const [hand, rows] of Object.entries(HANDS)) {
    for (const key of rows.flat()) {
      const button = element(hand).appendChild(keyButton(key));
      button.append(
        keyLabel("span", key),
        " ",
        create("kbd", { className: pcKey(key) === ARROWS[key] ? "" : "pc" }, pcKey(key)),
      );
    }
  }
}
