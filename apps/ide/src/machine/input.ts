import {
  type Bindable,
  type Bindings,
  Controls,
  type KeyboardLayout,
  keyboardLayout,
  keyName,
  loadBindings,
  saveBindings,
} from "@amberdeck/runtime/browser";
import { create } from "zustand";
import { preferences } from "../workbench/index.ts";

/** Every device's way into the deck. */
export const controls = new Controls();

interface Keys {
  readonly bindings: Bindings;
  readonly layout?: KeyboardLayout;
}

export const useKeys = create<Keys>(() => ({ bindings: loadBindings(preferences) }));

void keyboardLayout().then((layout) => useKeys.setState({ layout }));

/** What is stored, since another tab may have changed it; or this tab's own, if the browser stores nothing. */
function latestBindings(): Bindings {
  return loadBindings(preferences, useKeys.getState().bindings);
}

addEventListener("storage", () => useKeys.setState({ bindings: latestBindings() }));

export function changeBindings(change: (bindings: Bindings) => Bindings): void {
  const bindings = change(latestBindings());
  useKeys.setState({ bindings });
  saveBindings(preferences, bindings);
}

/** The names of the PC keys that work `target`, the main one first. */
export function pcKeys({ bindings, layout }: Keys, target: Bindable): string[] {
  return bindings[target].map((code) => keyName(code, layout));
}

/** Gives the PC's keys to the deck. */
export function focusDisplay(): void {
  document.querySelector<HTMLElement>(".display-canvas")?.focus();
}
