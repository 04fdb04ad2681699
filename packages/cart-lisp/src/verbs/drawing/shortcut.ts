// Sprites and texts are most of the verb calls of a game, and of a playtest's time. Reading a call by its declaration
// costs more than charging for it does, so the usual calls of those two verbs are read here, in one function.

import { ALIGNS, type Align, MAX_SCALE, MIRROR_X, MIRROR_Y, type Pen, PLAIN } from "@amberdeck/runtime/display";
import { Pair, type Value } from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { isAllowed, KnownNames, type Verb } from "../declare/index.ts";
import { isFiniteNumber, penOf } from "./options.ts";

export const FLIPS = { x: MIRROR_X, y: MIRROR_Y, xy: MIRROR_X | MIRROR_Y };

/** A call's position and its usual options. Every call fills in this one object, and nothing keeps it. */
const usual = {
  ink: PLAIN.ink,
  shade: PLAIN.shade,
  size: PLAIN.size,
  angle: PLAIN.angle,
  font: PLAIN.font,
  outline: PLAIN.outline,
  x: 0,
  y: 0,
  scale: 1,
  align: "top-left" as Align,
  invert: false,
  fade: 0,
  frame: 0,
  flip: 0,
};

/** Those of both verbs, and then those that only a sprite has. */
const OPTIONS = new KnownNames(["scale", "align", "invert", "fade", "frame", "flip"]);
const SHARED_OPTIONS = 4;
const ALIGN_NAMES = new KnownNames(ALIGNS);
const FLIP_NAMES = new KnownNames(Object.keys(FLIPS));
const FLIP_BITS = Object.values(FLIPS);

function readOption(option: number, value: Value): boolean {
  switch (option) {
    case 0:
      if (typeof value !== "number" || (value | 0) !== value || value < 1 || value > MAX_SCALE) return false;
      usual.scale = value | 0;
      return true;
    case 1: {
      const align = ALIGN_NAMES.indexOf(value);
      if (align >= 0) usual.align = ALIGNS[align];
      return align >= 0;
    }
    case 2:
      usual.invert = value !== null;
      return true;
    case 3:
      if (!isFiniteNumber(value)) return false;
      usual.fade = value;
      return true;
    case 4:
      if (!isFiniteNumber(value)) return false;
      usual.frame = Math.floor(value);
      return true;
    default: {
      const flip = value === null ? -1 : FLIP_NAMES.indexOf(value);
      usual.flip = flip >= 0 ? FLIP_BITS[flip] : 0;
      return flip >= 0 || value === null;
    }
  }
}

/** Reads from the position to the end of the call, and says whether all of that was usual. */
function readUsual(values: readonly Value[], at: number, end: number, isSprite: boolean): boolean {
  const first = values[at];
  const isVec = first instanceof Pair;
  const x = isVec ? first.car : first;
  const y = isVec ? first.cdr : at + 1 < end ? values[at + 1] : null;
  if (!isFiniteNumber(x) || !isFiniteNumber(y)) return false;
  usual.x = Math.floor(x);
  usual.y = Math.floor(y);
  usual.scale = 1;
  usual.align = "top-left";
  usual.invert = false;
  usual.fade = usual.frame = usual.flip = 0;
  for (let next = at + (isVec ? 1 : 2); next < end; next += 2) {
    const option = OPTIONS.indexOf(values[next]);
    if (option < 0 || (option >= SHARED_OPTIONS && !isSprite) || next + 1 === end) return false;
    if (!readOption(option, values[next + 1])) return false;
  }
  return true;
}

/**
 * Gives a verb a quicker way through its usual calls. `draw` gets the first argument, and gives false if that is not
 * usual. Any other call, and so every call that is wrong, goes to the verb as it is declared.
 */
export function withShortcut(
  declared: Verb,
  what: "sprite" | "text",
  draw: (cx: CartContext, pen: Pen, subject: Value, call: Readonly<typeof usual>) => boolean,
): Verb {
  const isSprite = what === "sprite";
  return {
    ...declared,
    bind(cx) {
      const inFull = declared.bind(cx);
      return (values, at, count, machine) => {
        const isInPlace = isAllowed("drawing", cx.deck.chassis.activity, cx.deck.router.top.def.kind);
        if (!isInPlace || count < 2 || !readUsual(values, at + 1, at + count, isSprite)) {
          return inFull(values, at, count, machine);
        }
        const pen = penOf(cx);
        pen.allowance = machine.steps.left;
        if (!draw(cx, pen, values[at], usual)) return inFull(values, at, count, machine);
        machine.charge(pen.takeWork());
        return null;
      };
    },
  };
}
