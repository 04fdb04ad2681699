// The strip under the display: row 74 again, in the PC's keys.
import type { KeyHint } from "../display/index.ts";
import type { Bindable } from "./bindings.ts";

const GESTURES = { tap: "", "double-tap": "twice: ", "long-press": "hold: " };

export function hintText({ gesture = "tap", label }: KeyHint): string {
  return GESTURES[gesture] + label;
}

export interface KeyLegendEntry {
  /** The names of PC keys. */
  readonly keys: readonly string[];
  readonly text: string;
}

/** Keys that do the same thing share an entry. `mouse` is given where a mouse can work the trackpoint. */
export function keyLegend(
  hints: readonly KeyHint[],
  pcKey: (key: Bindable) => string,
  mouse?: { readonly isCaptured: boolean },
): KeyLegendEntry[] {
  const actions = new Map<string, Set<string>>();
  for (const hint of hints.filter(({ label }) => label !== "")) {
    actions.set(hintText(hint), new Set([...(actions.get(hintText(hint)) ?? []), ...hint.keys]));
  }
  const entries = [...actions].map(([text, keys]) => ({ keys: [...keys].map((key) => pcKey(key as Bindable)), text }));
  if (!mouse) return entries;
  return [
    ...entries,
    mouse.isCaptured ? { keys: ["Esc"], text: "frees the mouse" } : { keys: ["Click"], text: "to steer" },
  ];
}
