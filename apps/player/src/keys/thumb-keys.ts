import { DECK_KEYS } from "@amberdeck/runtime/input";
import { create, element } from "../page.ts";
import { keyButton } from "./keypad.ts";
import { keyLabel } from "./label.ts";
import { ARROWS, type OfferedKey } from "./offered.ts";

/** PAD-1 to PAD-9 go under the left thumb, each in its place on the pad. The other keys go under the right. */
const placeOnPad = (key: string): number => Number(/^PAD-([1-9])$/.exec(key)?.[1] ?? 0);

/** The layouts arrange arrows freely, but keep digits as the pad has them. */
function shapeOf(onPad: readonly OfferedKey[]): "none" | "few" | "cross" | "grid" {
  if (onPad.length === 0) return "none";
  if (onPad.some(({ key }) => !ARROWS[key])) return "grid";
  return onPad.length < 4 ? "few" : "cross";
}

/** The buttons of a touch screen. Each is made once and then only hidden, so that none is taken from under a finger. */
export class ThumbKeys {
  private readonly buttons = new Map(DECK_KEYS.map((key) => [key, keyButton(key)]));

  constructor() {
    for (const [key, button] of this.buttons) {
      const place = placeOnPad(key);
      if (place) button.style.gridArea = `${Math.ceil(place / 3)} / ${((place - 1) % 3) + 1}`;
      element(place ? "arrows" : "actions").append(button);
    }
  }

  show({ offered, rows }: { readonly offered: readonly OfferedKey[]; readonly rows: number }): void {
    const onPad = offered.filter(({ key }) => placeOnPad(key));
    const actions = offered.length - onPad.length;
    const areDigits = offered.some(({ key }) => /^PAD-[01379]$/.test(key));
    for (const button of this.buttons.values()) {
      button.hidden = true;
      button.removeAttribute("data-live");
    }
    offered.forEach(({ key, label, isLive }, order) => {
      const button = this.buttons.get(key) as HTMLButtonElement;
      const sign = (areDigits ? undefined : ARROWS[key]) ?? /^PAD-(\d)$/.exec(key)?.[1];
      const [large, small] = sign ? [sign, label] : label ? [label, key] : [key, ""];
      button.replaceChildren(
        sign ? create("b", { className: "sign" }, sign) : keyLabel("b", large),
        " ",
        keyLabel("small", small),
      );
      button.ariaLabel = `${label} ${key}`.trim();
      button.hidden = false;
      button.toggleAttribute("data-live", isLive);
      if (!placeOnPad(key)) button.style.order = String(order);
    });
    element("arrows").dataset.shape = shapeOf(onPad);
    const columns = actions <= 2 ? 1 : Math.max(2, Math.ceil(actions / rows));
    const emptyPlaces = Math.ceil(actions / columns) * columns - actions;
    element("actions").style.setProperty("--columns", String(columns));
    element("actions").style.setProperty("--last-span", String(1 + emptyPlaces));
  }
}
