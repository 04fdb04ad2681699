import type { DeckKey } from "@amberdeck/runtime/input";
import { controls } from "../player.ts";

function distance({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: PointerEvent): number {
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** The key under a thumb, or in the corner between two arrows, both. */
function keysAt(pad: HTMLElement, event: PointerEvent): DeckKey[] {
  const near = [...pad.querySelectorAll<HTMLElement>("[data-live]")]
    .map((button) => ({ key: button.dataset.key as DeckKey, box: button.getBoundingClientRect() }))
    .filter(({ box }) => distance(box, event) < box.height * 0.75);
  const under = near.filter(({ box }) => distance(box, event) === 0);
  const isCorner = near.length === 2 && near[0].box.x !== near[1].box.x && near[0].box.y !== near[1].box.y;
  return (under.length === 0 && isCorner ? near : under).map(({ key }) => key);
}

/**
 * While `isWanted`, a thumb works the keys in `pad` as it would a gamepad's cross: it can roll from one to the next
 * without lifting, and it keeps its key if it drifts off the edge.
 */
export function attachSliding(pad: HTMLElement, isWanted: () => boolean): void {
  const held = new Map<number, readonly DeckKey[]>();
  const hold = ({ pointerId }: PointerEvent, keys: readonly DeckKey[]): void => {
    const source = (key: DeckKey): string => `thumb:${pointerId}:${key}`;
    for (const key of held.get(pointerId) ?? []) if (!keys.includes(key)) controls.release(source(key));
    for (const key of keys) controls.press(source(key), key);
    held.set(pointerId, keys);
  };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || !isWanted()) return;
    // The button under the thumb must not take it for itself.
    event.stopPropagation();
    event.preventDefault();
    pad.setPointerCapture(event.pointerId);
    hold(event, keysAt(pad, event));
  };
  pad.addEventListener("pointerdown", press, { capture: true });
  pad.addEventListener("pointermove", (event) => {
    const keys = held.has(event.pointerId) ? keysAt(pad, event) : [];
    if (keys.length > 0) hold(event, keys);
  });
  for (const end of ["pointerup", "pointercancel"] as const) {
    pad.addEventListener(end, (event) => {
      hold(event, []);
      held.delete(event.pointerId);
    });
  }
}
