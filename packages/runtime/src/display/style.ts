import type { Vec } from "../kit/vec.ts";

/** In reading order, so that an index tells the column and the row. */
export const ALIGNS = [
  "top-left",
  "top",
  "top-right",
  "left",
  "center",
  "right",
  "bottom-left",
  "bottom",
  "bottom-right",
] as const;

export type Align = (typeof ALIGNS)[number];

export const INKS = ["lit", "black", "xor"] as const;

/** What becomes of the pixels of a sprite, a text or a link. */
export interface Inking {
  /** What a lit pixel does to the screen. */
  readonly ink: (typeof INKS)[number];
  /** How bright lit pixels are, from 0 to 1. The dither paints the rest of them black. */
  readonly shade: number;
  /** How many of all the pixels the dither leaves out, from 0 to 1. */
  readonly fade: number;
}

/** What sprites and texts share. */
export interface Style extends Inking {
  readonly scale: number;
  readonly align: Align;
  readonly invert: boolean;
}

/** A sprite is flipped, then stretched to `size` times `scale`, and then turned about the point that `align` names. */
export interface SpriteStyle extends Style {
  /** `MIRROR_X` and `MIRROR_Y`, or 0. */
  readonly flip: number;
  readonly size: Vec | null;
  /** In radians, clockwise. */
  readonly angle: number;
}

/** Draws a sprite or a text as it is. */
export const PLAIN = Object.freeze({
  ink: "lit",
  shade: 1,
  fade: 0,
  scale: 1,
  align: "top-left",
  invert: false,
  flip: 0,
  size: null,
  angle: 0,
  font: null,
  outline: false,
} as const);

// Comparing with each name is many times faster than a search of the list.

/** How many halves of a picture's width lie left of the anchor. */
export function halvesLeft(align: Align): number {
  if (align === "top-left" || align === "left" || align === "bottom-left") return 0;
  return align === "center" || align === "top" || align === "bottom" ? 1 : 2;
}

/** How many halves of a picture's height lie above the anchor. */
export function halvesAbove(align: Align): number {
  if (align === "top-left" || align === "top" || align === "top-right") return 0;
  return align === "center" || align === "left" || align === "right" ? 1 : 2;
}
