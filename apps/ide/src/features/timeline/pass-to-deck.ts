import type { KeyboardEvent } from "react";
import { focusDisplay, useKeys } from "../../machine/input.ts";

/** Escape closes tooltips, and the others press a button. */
const KEPT = { slider: ["Escape"], button: ["Escape", "Space", "Enter", "NumpadEnter"] };

/** The timeline keeps the focus after it is used. A deck key that it has no use for goes to the display all the same. */
export function passToDeck({ nativeEvent: event, currentTarget }: KeyboardEvent): void {
  const { target, code } = event;
  if (event.defaultPrevented || event.ctrlKey || event.altKey || event.metaKey) return;
  // React also bubbles the keys of a menu that lies outside the element.
  if (!(target instanceof HTMLElement) || target instanceof HTMLInputElement || !currentTarget.contains(target)) return;
  const isBound = Object.values(useKeys.getState().bindings).some((codes) => codes.includes(code));
  if (!isBound || KEPT[target.role === "slider" ? "slider" : "button"].includes(code)) return;
  event.preventDefault();
  focusDisplay();
  document.activeElement?.dispatchEvent(new globalThis.KeyboardEvent("keydown", { code }));
}
