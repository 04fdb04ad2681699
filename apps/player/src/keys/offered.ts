import type { Listening } from "@amberdeck/emulator/session";
import { hintText } from "@amberdeck/runtime/browser";
import type { KeyHint } from "@amberdeck/runtime/display";
import type { DeckKey } from "@amberdeck/runtime/input";

export const ARROWS: Readonly<Partial<Record<string, string>>> = {
  "PAD-2": "↑",
  "PAD-4": "←",
  "PAD-6": "→",
  "PAD-8": "↓",
};

export interface OfferedKey {
  readonly key: DeckKey;
  /** Empty if the cart does not say what it does. */
  readonly label: string;
  /** A key that does nothing just now is not shown, but keeps its place, so that the others stay under the thumb. */
  readonly isLive: boolean;
}

/** A control's other keys do the same as its first, so one button is enough. Arrows are kept, since they come in sets. */
function keysWorthAButton({ keys }: KeyHint): string[] {
  const arrows = ARROWS[keys[0]] ? keys.filter((key) => ARROWS[key]) : [];
  return [...arrows, ...keys.filter((key) => !ARROWS[key]).slice(0, 1)];
}

/**
 * A thumb rests on the last key, and may still be tapping it when another surface comes up. So EVAL is last on every
 * surface, and BACK, which often gives a game up, is first.
 */
const rank = (key: DeckKey): number => (key === "EVAL" ? 1 : key === "BACK" ? -1 : 0);

/** The keys for a touch screen. Between BACK and EVAL, they are in the order in which the surface declares them. */
export function offeredKeys(hints: readonly KeyHint[], { commanded, heard }: Listening): OfferedKey[] {
  const keys = new Set([...commanded, ...hints.flatMap(keysWorthAButton), ...heard] as DeckKey[]);
  const ranked = [...keys].sort((a, b) => rank(a) - rank(b));
  return ranked.map((key) => {
    const own = hints.filter((hint) => hint.keys.includes(key));
    const label = [...new Set(own.filter(({ label }) => label !== "").map(hintText))].join(" · ");
    return { key, label, isLive: own.length > 0 || heard.some((each) => each === key) };
  });
}
