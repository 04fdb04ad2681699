/** The bits of a flip. */
export const MIRROR_X = 1;
export const MIRROR_Y = 2;
