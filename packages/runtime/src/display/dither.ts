const BAYER = [
  [0, 8, 2, 10],
  [12, 4, 14, 6],
  [3, 11, 1, 9],
  [15, 7, 13, 5],
];

/** A shade counts the pixels of each 4 x 4 square that a fade leaves out. This one leaves out all. */
const GONE = 16;

const KEPT = Int32Array.from({ length: (GONE + 1) * 4 }, (_, index) => {
  const nibble = BAYER[index & 3].reduce((bits, rank) => (bits << 1) | (rank >= index >> 2 ? 1 : 0), 0);
  return nibble * 0x11111111;
});

/** The shade of a fade level, which is clamped to 0..1. */
export function shadeOf(level: number): number {
  return Math.round(Math.min(1, Math.max(0, level)) * GONE) | 0;
}

/**
 * The darker of a shade and a style's fade. It takes the whole style, because the engine would allocate to pass a
 * fraction alone.
 */
export function fadedShade(shade: number, style: { readonly fade: number }): number {
  return Math.max(shade, shadeOf(style.fade));
}

/** Which of 32 pixels in screen row `y` a shade keeps, from any multiple of 4, the leftmost in the top bit. */
export function keptBits(shade: number, y: number): number {
  return KEPT[(shade << 2) | (y & 3)];
}
