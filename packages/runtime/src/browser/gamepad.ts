import type { DeckKey } from "../input/index.ts";
import type { Controls } from "./controls.ts";
import { speedUnder } from "./pointer.ts";

/** In the order of the standard layout's buttons, with their names on an Xbox pad. */
export const GAMEPAD_BUTTONS: readonly (readonly [name: string, key: DeckKey])[] = [
  ["A", "EVAL"],
  ["B", "BACK"],
  ["X", "CAR"],
  ["Y", "CDR"],
  ["LB", "CONS"],
  ["RB", "APPLY"],
  ["LT", "NIL"],
  ["RT", "INFO"],
  ["View", "ENTER"],
  ["Menu", "SYS"],
  ["L3", "QUOTE"],
  ["R3", "LAMBDA"],
  ["Up", "PAD-2"],
  ["Down", "PAD-8"],
  ["Left", "PAD-4"],
  ["Right", "PAD-6"],
];

type Pad = Pick<Gamepad, "axes" | "buttons">;

/** Works the keys from every pad's buttons, and the two trackpoints from its sticks. Call it on each animation frame. */
export function pollGamepads(
  controls: Controls,
  pads: readonly (Pad | null)[] = navigator.getGamepads?.() ?? [],
): void {
  GAMEPAD_BUTTONS.forEach(([name, key], index) => {
    if (pads.some((pad) => pad?.buttons[index]?.pressed)) controls.press(`gamepad:${name}`, key);
    else controls.release(`gamepad:${name}`);
  });
  for (const axis of [0, 2]) {
    const tilt = (at: number): number => pads.reduce((sum, pad) => sum + (pad?.axes[at] ?? 0), 0);
    controls.lean(`gamepad:stick-${axis}`, ...speedUnder(tilt(axis), tilt(axis + 1)));
  }
}
