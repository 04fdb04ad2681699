import {
  attachKeyButton,
  attachNub,
  type Bindable,
  type Bindings,
  type Controls,
  keyboardLayout,
  keyName,
} from "@amberdeck/runtime/browser";
import type { DeckKey } from "@amberdeck/runtime/input";
import { element } from "./page.ts";

const HANDS: Readonly<Record<string, readonly (readonly DeckKey[])[]>> = {
  left: [
    ["QUOTE", "LAMBDA", "EQ", "ATOM"],
    ["APPLY", "INFO", "LINK", "BACK"],
    ["CAR", "CDR", "CONS", "NIL"],
    ["SYS", "TERM", "EVAL"],
  ],
  right: [
    ["PAD-1", "PAD-2", "PAD-3"],
    ["PAD-4", "PAD-5", "PAD-6"],
    ["PAD-7", "PAD-8", "PAD-9"],
    ["ENTER", "PAD-0"],
  ],
};
const DIRECTIONS: readonly Bindable[] = ["POINT-UP", "POINT-LEFT", "POINT-DOWN", "POINT-RIGHT"];

/** The deck's keys and nub on the page: the controls for a finger, and the legend for a keyboard. */
export async function showKeypad(controls: Controls, bindings: Bindings): Promise<void> {
  const layout = await keyboardLayout();
  const pcKey = (target: Bindable): string => keyName(bindings[target][0] ?? "", layout);
  for (const [hand, rows] of Object.entries(HANDS)) {
    for (const key of rows.flat()) {
      const button = element(hand).appendChild(document.createElement("button"));
      button.dataset.key = key;
      button.append(key, " ", Object.assign(document.createElement("kbd"), { textContent: pcKey(key) }));
      attachKeyButton(button, controls, key);
      controls.subscribe(() => button.setAttribute("data-down", String(controls.isDown(key))));
    }
  }
  attachNub(element("nub"), controls);
  element("point-keys").textContent = `Trackpoint: ${DIRECTIONS.map(pcKey).join(" ")},\nor click the display`;
}
