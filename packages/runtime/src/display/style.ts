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

/** How a sprite or a text is drawn. Text is never flipped. */
export interface Style {
  /** `MIRROR_X` and `MIRROR_Y`, or 0. */
  readonly flip: number;
  readonly scale: number;
  readonly align: Align;
  readonly invert: boolean;
  readonly fade: number;
}

export const PLAIN: Style = Object.freeze({ flip: 0, scale: 1, align: "top-left", invert: false, fade: 0 });

// Comparing with each name is many times faster than a search of the list.

/** How far left of the anchor a picture of this width starts. */
export function alignX(align: Align, width: number): number {
  if (align === "top-left" || align === "left" || align === "bottom-left") return 0;
  return align === "center" || align === "top" || align === "bottom" ? width >> 1 : width;
}

/** How far above the anchor a picture of this height starts. */
export function alignY(align: Align, height: number): number {
  if (align === "top-left" || align === "top" || align === "top-right") return 0;
  return align === "center" || align === "left" || align === "right" ? height >> 1 : height;
}
