import type { DeckKey } from "../input/index.ts";
import type { Controls } from "./controls.ts";
import { DEAD_ZONE, speedUnder } from "./pointer.ts";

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

type Pad = Pick<Gamepad, "axes" | "buttons" | "id" | "index" | "mapping">;

let isForbidden = false;

/**
 * A page's host may forbid gamepads, by a header or a frame's `allow`. Asking for them then throws, so after one
 * refusal they are not asked for again.
 */
function connectedPads(): readonly (Pad | null)[] {
  try {
    return isForbidden ? [] : (navigator.getGamepads?.() ?? []);
  } catch {
    isForbidden = true;
    return [];
  }
}

/** The axes of non-standard pads that have been seen at rest in the middle, as a stick's are. */
const centredAxes = new Set<string>();

/**
 * In a layout that the browser does not know, an axis may be a trigger, a throttle or a hat, which rest at an end.
 * Only the first two are commonly a stick, and each is trusted once it has been seen in the middle.
 */
function tiltOf({ axes, id, index, mapping }: Pad, axis: number): number {
  const tilt = axes[axis] ?? 0;
  if (mapping === "standard") return tilt;
  if (axis > 1) return 0;
  const key = `${index} ${id} ${axis}`;
  if (Math.abs(tilt) <= DEAD_ZONE) centredAxes.add(key);
  return centredAxes.has(key) ? tilt : 0;
}

/** Works the keys from every pad's buttons, and the two trackpoints from its sticks. Call it on each animation frame. */
export function pollGamepads(controls: Controls, pads: readonly (Pad | null)[] = connectedPads()): void {
  GAMEPAD_BUTTONS.forEach(([name, key], index) => {
    if (pads.some((pad) => pad?.buttons[index]?.pressed)) controls.press(`gamepad:${name}`, key);
    else controls.release(`gamepad:${name}`);
  });
  for (const axis of [0, 2]) {
    const tilt = (at: number): number => pads.reduce((sum, pad) => sum + (pad ? tiltOf(pad, at) : 0), 0);
    controls.lean(`gamepad:stick-${axis}`, ...speedUnder(tilt(axis), tilt(axis + 1)));
  }
}
