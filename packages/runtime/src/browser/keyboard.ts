import { isDeckKey } from "../input/index.ts";
import { type Bindings, boundTo, POINT_DIRECTIONS } from "./bindings.ts";
import type { Controls } from "./controls.ts";

const SOURCE = "keyboard:";

/** Pixels a tick. */
const KEY_POINT_SPEED = 12;

/**
 * Works the deck from the PC's keys while `display` has focus. An element also loses focus when its window does, so
 * switching windows releases the keys too. Gives the way to stop.
 */
export function attachKeyboard(display: EventTarget, controls: Controls, bindings: () => Bindings): () => void {
  const attached = new AbortController();
  const on = (type: string, listener: (event: KeyboardEvent) => void): void =>
    display.addEventListener(type, listener as EventListener, { signal: attached.signal });
  const releaseAll = (): void => controls.releaseAll(SOURCE);

  on("keydown", (event) => {
    // macOS sends no keyup for a key that is let go while Command is down.
    if (event.metaKey) releaseAll();
    const target = boundTo(bindings(), event.code);
    if (!target || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (isDeckKey(target)) return controls.press(SOURCE + event.code, target);
    const [x, y] = POINT_DIRECTIONS[target];
    controls.lean(SOURCE + event.code, x * KEY_POINT_SPEED, y * KEY_POINT_SPEED);
  });
  on("keyup", (event) => controls.release(SOURCE + event.code));
  on("blur", releaseAll);

  return () => {
    attached.abort();
    releaseAll();
  };
}
