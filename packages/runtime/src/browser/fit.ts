export const SCREEN_WIDTH = 1024;
export const SCREEN_HEIGHT = 600;

export interface Fit {
  /** Device pixels to a deck pixel: a whole number whenever one fits. */
  readonly scale: number;
  readonly cssWidth: number;
  readonly cssHeight: number;
}

/** Layout rounds to 1/64 of a CSS pixel, which must not cost a whole step of scale. */
const ROUNDING = 0.05;

/** The size of the display in a box of CSS pixels, at a device pixel ratio. */
export function fitDisplay(width: number, height: number, ratio: number): Fit {
  const room = Math.min(((width + ROUNDING) * ratio) / SCREEN_WIDTH, ((height + ROUNDING) * ratio) / SCREEN_HEIGHT);
  const scale = room >= 1 ? Math.floor(room) : room;
  return { scale, cssWidth: (SCREEN_WIDTH * scale) / ratio, cssHeight: (SCREEN_HEIGHT * scale) / ratio };
}
