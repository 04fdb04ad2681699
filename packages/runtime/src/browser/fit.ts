export const SCREEN_WIDTH = 1024;
export const SCREEN_HEIGHT = 600;

export interface Fit {
  /** Device pixels to a deck pixel: a whole number whenever one fits, unless a small box is to be filled. */
  readonly scale: number;
  readonly cssWidth: number;
  readonly cssHeight: number;
}

/** Layout rounds to 1/64 of a CSS pixel, which must not cost a whole step of scale. */
const ROUNDING = 0.05;

/**
 * The size of the display in a box of CSS pixels, at a device pixel ratio. With `fillsSmallBox`, a box that is smaller
 * than 1024 x 600 is filled even on a dense screen, where a whole scale could leave half of a phone unused.
 */
export function fitDisplay(width: number, height: number, ratio: number, fillsSmallBox = false): Fit {
  const room = Math.min(((width + ROUNDING) * ratio) / SCREEN_WIDTH, ((height + ROUNDING) * ratio) / SCREEN_HEIGHT);
  const filling = Math.min(width / SCREEN_WIDTH, height / SCREEN_HEIGHT) * ratio;
  const scale = room >= 1 && !(fillsSmallBox && room < ratio) ? Math.floor(room) : filling;
  return { scale, cssWidth: (SCREEN_WIDTH * scale) / ratio, cssHeight: (SCREEN_HEIGHT * scale) / ratio };
}
