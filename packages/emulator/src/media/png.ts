import { PHOSPHORS, SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { encode } from "fast-png";

const SIZE = { width: SCREEN_WIDTH, height: SCREEN_HEIGHT };

/** The canonical frame, given at a bit a pixel, as a PNG in black and amber. */
export function framePng(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const palette = [[0, 0, 0], [...PHOSPHORS.amber]];
  return Uint8Array.from(encode({ ...SIZE, data: packed, depth: 1, channels: 1, palette }));
}

/** A picture the size of the screen, such as a presented frame with its overlay. */
export function rgbaPng(rgba: Uint8Array | Uint8ClampedArray): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(encode({ ...SIZE, data: rgba }));
}
