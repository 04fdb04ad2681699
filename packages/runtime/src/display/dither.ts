const BAYER = [
  [0, 8, 2, 10],
  [12, 4, 14, 6],
  [3, 11, 1, 9],
  [15, 7, 13, 5],
];

/** The dither is a square of 4 x 4 pixels, so it works in sixteenths. */
export const ALL_SIXTEENTHS = 16;

const KEPT = Int32Array.from({ length: (ALL_SIXTEENTHS + 1) * 4 }, (_, index) => {
  const nibble = BAYER[index & 3].reduce((bits, rank) => (bits << 1) | (rank >= index >> 2 ? 1 : 0), 0);
  return nibble * 0x11111111;
});

/** A level, clamped to 0..1, in whole sixteenths. */
export function sixteenths(level: number): number {
  return Math.round(Math.min(1, Math.max(0, level)) * ALL_SIXTEENTHS) | 0;
}

/**
 * Which of 32 pixels in screen row `y` are kept when the dither takes so many sixteenths. They start from any multiple
 * of 4, with the leftmost in the top bit.
 */
export function keptBits(taken: number, y: number): number {
  return KEPT[(taken << 2) | (y & 3)];
}
