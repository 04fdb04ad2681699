import type { DeckKey } from "../input/index.ts";
import type { Controls } from "./controls.ts";

const MOUSE = "mouse";

/**
 * Makes the mouse the trackpoint. A click captures it if `wanted`; from then on it moves the trackpoint and its button
 * works EVAL, until Esc. Gives the way to stop.
 */
export function attachMouse(display: HTMLElement, controls: Controls, wanted: () => boolean): () => void {
  const attached = new AbortController();
  const options = { signal: attached.signal };
  const page = display.ownerDocument;
  const captured = (): boolean => page.pointerLockElement === display;

  const press = (event: PointerEvent): void => {
    if (event.button !== 0 || event.pointerType !== "mouse") return;
    if (captured()) controls.press(MOUSE, "EVAL");
    // Browsers refuse for a moment after Esc. The mouse then stays free, as it plainly is, and the next click asks again.
    else if (wanted()) display.requestPointerLock()?.catch(() => undefined);
  };
  const move = (event: MouseEvent): void => {
    if (captured()) controls.move(event.movementX, event.movementY);
  };
  const release = (): void => controls.release(MOUSE);

  display.addEventListener("pointerdown", press, options);
  display.addEventListener("mousemove", move, options);
  page.addEventListener("pointerup", release, options);
  page.addEventListener("pointerlockchange", release, options);
  return () => {
    attached.abort();
    release();
  };
}

/** Calls `hold` as a finger or the mouse goes down on `element` and as it moves, and `release` when it lifts. */
function whileHeld(element: HTMLElement, hold: (event: PointerEvent) => void, release: () => void): () => void {
  const attached = new AbortController();
  const options = { signal: attached.signal };
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    // Focus stays where it is, so the PC's keys go on working the deck.
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    hold(event);
  };
  const move = (event: PointerEvent): void => {
    if (element.hasPointerCapture(event.pointerId)) hold(event);
  };
  element.style.touchAction = "none";
  element.addEventListener("pointerdown", press, options);
  element.addEventListener("pointermove", move, options);
  for (const end of ["pointerup", "lostpointercapture"]) element.addEventListener(end, release, options);
  return () => {
    attached.abort();
    release();
  };
}

/** Makes a button on the page a deck key: held while it is pressed, and tapped when a keyboard activates it. */
export function attachKeyButton(button: HTMLElement, controls: Controls, key: DeckKey): () => void {
  const source = `button:${key}`;
  const press = (): void => controls.press(source, key);
  const release = (): void => controls.release(source);
  const activate = (event: MouseEvent): void => {
    if (event.detail !== 0) return;
    press();
    release();
  };
  const detach = whileHeld(button, press, release);
  button.addEventListener("click", activate);
  return () => {
    button.removeEventListener("click", activate);
    detach();
  };
}

/** A pressure up to this does not move the trackpoint. */
export const DEAD_ZONE = 0.15;

/** Pixels a tick. */
const FULL_SPEED = 32;

/** The trackpoint's speed under a pressure of up to 1. It grows with the square, so that a light touch is precise. */
export function speedUnder(x: number, y: number): [number, number] {
  const pressure = Math.hypot(x, y);
  if (pressure <= DEAD_ZONE) return [0, 0];
  const past = (Math.min(1, pressure) - DEAD_ZONE) / (1 - DEAD_ZONE);
  const speed = (FULL_SPEED * past * (past + 0.25)) / 1.25 / pressure;
  return [x * speed, y * speed];
}

let nubsAttached = 0;

/**
 * Makes a round element a pressure nub: the further from its centre it is held, the faster the trackpoint moves. Its
 * CSS variables `--lean-x` and `--lean-y` run from -1 to 1, for drawing the cap. Gives the way to stop.
 */
export function attachNub(nub: HTMLElement, controls: Controls): () => void {
  // Each nub is a source of its own, so that two can be held at once.
  const source = `nub:${nubsAttached++}`;
  const show = (x: number, y: number): void => {
    nub.style.setProperty("--lean-x", x.toFixed(2));
    nub.style.setProperty("--lean-y", y.toFixed(2));
  };
  const hold = (event: PointerEvent): void => {
    const box = nub.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * 2 - 1;
    const y = ((event.clientY - box.top) / box.height) * 2 - 1;
    const beyondRim = Math.max(1, Math.hypot(x, y));
    controls.lean(source, ...speedUnder(x, y));
    show(x / beyondRim, y / beyondRim);
  };
  return whileHeld(nub, hold, () => {
    controls.release(source);
    show(0, 0);
  });
}
