import { Controls } from "@amberdeck/runtime/browser";
import type { DeckInput, DeckKey } from "@amberdeck/runtime/input";
import { controls } from "./input.ts";

/** A script's input. It waits for the next tick however long that takes, and never starts the deck. */
export const scriptControls = new Controls();

/** The presses, made while the deck stood, of keys that are still held. */
let carried: DeckInput[] = [];

/** One tick's input. */
export function takeInput(): DeckInput[] {
  return [...carried.splice(0), ...controls.take(), ...scriptControls.take()];
}

export function heldKeys(): DeckKey[] {
  return [...controls.down(), ...scriptControls.down()];
}

/** Drops all that no tick has taken, for a deck that starts anew. */
export function forgetInput(): void {
  carried = [];
  controls.forget();
  scriptControls.forget();
}

/** For a deck that plays on after standing: the taps made meanwhile would all land in one tick. */
export function forgetTaps(): void {
  const pressed = [...carried, ...controls.take()].flatMap((input) => (input.kind === "down" ? input.key : []));
  carried = [...new Set(pressed)].filter((key) => controls.isDown(key)).map((key) => ({ kind: "down", key }));
}

/** Calls `listener` when a person presses a deck key. */
export function onPress(listener: () => void): void {
  let held = 0;
  controls.subscribe(() => {
    const isPress = controls.down().length > held;
    held = controls.down().length;
    if (isPress) listener();
  });
}
