export const SCREEN_WIDTH = 1024;
export const SCREEN_HEIGHT = 600;

/** A cell's side, in pixels. */
export const CELL = 8;
export const COLS = SCREEN_WIDTH / CELL;
/** The rows between the two of the chrome. They are numbered from 1. */
export const CONTENT_ROWS = SCREEN_HEIGHT / CELL - 2;

export const CONTENT_TOP = 8;
export const CONTENT_WIDTH = COLS * CELL;
export const CONTENT_HEIGHT = CONTENT_ROWS * CELL;
export const CONTENT_BOTTOM = CONTENT_TOP + CONTENT_HEIGHT;

/** A lit pixel in RGB565. Every other pixel is 0. */
export const LIT_565 = 0xe504;

/** A packed frame has a bit a pixel, row by row, with the leftmost pixel in a byte's top bit, as in a 1-bit PNG. */
export const PACKED_BYTES = (SCREEN_WIDTH * SCREEN_HEIGHT) / 8;

export type SurfaceKind = "mode" | "tactical" | "experience";
