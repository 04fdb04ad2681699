/** What one pixel of a picture does to the screen. */
export const TRANSPARENT = 0;
export const BLACK = 1;
export const LIT = 2;

/** A 1-bit picture with its mask, a byte a pixel, row by row: what files and `defsprite` make before it is compiled. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}
