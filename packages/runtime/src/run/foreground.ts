import { CONTENT_HEIGHT, CONTENT_WIDTH, type KeyHint } from "../display/index.ts";
import type { KeyPress } from "../input/gestures.ts";
import type { CartKey } from "../input/keys.ts";
import { clamp } from "../kit/index.ts";
import { TICK_MS } from "../pace/index.ts";
import { ascii, type ByteString, sliceBytes } from "../text/index.ts";
import type { CartValue } from "./cart-tier.ts";
import type { Deck } from "./deck.ts";
import type { SurfaceCommand } from "./router/surface.ts";

const LONGEST_LABEL = 512;

/** The cart came back to root and has put nothing there, so the system shows the last outcome. */
export function isIdleRoot({ router }: Deck): boolean {
  return router.top === router.root && router.hasLeftRoot && router.root.view.isEmpty;
}

function labelOf(deck: Deck, command: SurfaceCommand): CartValue {
  const { top } = deck.router;
  return top.cart.call(command.label, [], "label", top);
}

/** The keys that do something now. It evaluates the labels of the top surface's commands. */
export function keyHints(deck: Deck): KeyHint<ByteString>[] {
  if (isIdleRoot(deck)) return [{ keys: ["EVAL"], label: ascii("PLAY AGAIN") }];
  const { commands, controls } = deck.router.top.def;
  const hints: KeyHint<ByteString>[] = controls.map(({ keys, label }) => ({ keys, label }));
  for (const command of commands) {
    const label = labelOf(deck, command);
    if (label === null) continue;
    const text = deck.router.top.cart.tier.print(label);
    // A slice keeps the whole alive, and hints are no part of the counted heap.
    if (text.length > LONGEST_LABEL) deck.charge(text.length);
    hints.push({ keys: [command.key], gesture: command.gesture, label: sliceBytes(text, 0, LONGEST_LABEL) });
  }
  return hints;
}

export function legalKeys(deck: Deck): CartKey[] {
  return [...new Set(keyHints(deck).flatMap(({ keys }) => keys as CartKey[]))];
}

/** What gets the keys that no command takes. */
export function keyHandler(deck: Deck): CartValue {
  const { top, root } = deck.router;
  return top === root ? deck.main.tier.global(ascii("on-key")) : top.def.onKey;
}

function dispatch(deck: Deck, { key, gesture, repeats }: KeyPress): void {
  const { top } = deck.router;
  if (key === "EVAL" && isIdleRoot(deck)) {
    deck.enter();
    return;
  }
  const command = top.def.commands.find(
    (each) =>
      each.key === key && each.gesture === gesture && (each.repeats || !repeats) && labelOf(deck, each) !== null,
  );
  if (repeats && !command) return;
  const { cart } = top;
  if (command) {
    cart.handle(command.run, [], top);
  } else if (gesture === "tap") {
    const args = [cart.tier.symbol(ascii(key)), cart.tier.symbol(ascii("tap")), Math.fround(deck.clock * TICK_MS)];
    cart.handle(keyHandler(deck), args, top);
  } else {
    // The gesture's command is disabled, so its presses count as the taps that they would have been.
    dispatch(deck, { key, gesture: "tap" });
    if (gesture === "double-tap" && deck.router.isReady) dispatch(deck, { key, gesture: "tap" });
  }
}

/** The top surface's part of a tick: its commands in the order pressed, or its `on-tick`. */
export function playTop(deck: Deck): void {
  const { router, input, clock } = deck;
  const { top } = router;
  if (!router.isReady) {
    input.dx = input.dy = 0;
  } else if (top.def.kind === "experience") {
    input.readControls();
    top.pointerX = clamp(top.pointerX + input.dx, 0, CONTENT_WIDTH - 1);
    top.pointerY = clamp(top.pointerY + input.dy, 0, CONTENT_HEIGHT - 1);
    top.cart.handle(top.def.onTick, [], top);
  } else {
    if (isIdleRoot(deck)) input.dropEarlier("EVAL", clock);
    while (router.isReady) {
      const press = input.nextPress(top.def.commands, clock);
      if (press === null) return;
      dispatch(deck, press);
    }
  }
}
