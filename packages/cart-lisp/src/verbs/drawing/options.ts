import { ALIGNS, INKS, type Pen } from "@amberdeck/runtime/display";
import type { Value } from "../../language/index.ts";
import { flag } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { p } from "../declare/index.ts";

/** The options of sprites, texts and links. */
export const INKING = {
  ink: p.optional(p.choice("ink", INKS), "lit"),
  shade: p.optional(p.number("shade"), 1),
  fade: p.optional(p.number("fade"), 0),
};

/** Those of sprites and texts. */
export const STYLE = {
  align: p.optional(p.choice("align", ALIGNS), "top-left"),
  invert: p.optional(flag("invert"), false),
  ...INKING,
};

export function isFiniteNumber(value: Value): value is number {
  return typeof value === "number" && Number.isFinite(value);
}

export function penOf({ deck }: CartContext): Pen {
  return deck.screen.display.composer.pen;
}
