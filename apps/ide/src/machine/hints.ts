import type { KeyHint } from "@amberdeck/runtime/display";

const GESTURES = { tap: "", "double-tap": "twice: ", "long-press": "hold: " };

export function hintText({ gesture = "tap", label }: KeyHint): string {
  return GESTURES[gesture] + label;
}
