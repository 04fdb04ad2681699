import { SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { CartError, decodeRgba, isSameBytes } from "../cart/index.ts";
import { rgbaPng } from "./png.ts";

export interface FrameDifference {
  /** One line for a person: how many pixels differ and where, or why none could be compared. */
  readonly summary: string;
  /** A PNG: pixels that went dark are red, new ones green, and the rest is dimmed. Absent if there is no comparing. */
  readonly image?: Uint8Array<ArrayBuffer>;
}

// Pixels as little-endian words: alpha, blue, green, red.
const BLACK = 0xff000000;
const DIMMED = 0xff0c3044;
const LOST = 0xff4040ff;
const GAINED = 0xff60ff40;
const BOUNDS = 0xffff9040;
const BOUNDS_GAP = 6;

function words(rgba: Uint8Array): Uint32Array {
  return new Uint32Array(Uint8Array.from(rgba).buffer);
}

/** Draws a box around the change, since one pixel among 614,400 is hard to find. */
function outline(picture: Uint32Array, left: number, top: number, right: number, bottom: number): void {
  for (let y = Math.max(0, top); y <= Math.min(bottom, SCREEN_HEIGHT - 1); y++) {
    for (let x = Math.max(0, left); x <= Math.min(right, SCREEN_WIDTH - 1); x++) {
      if (x === left || x === right || y === top || y === bottom) picture[y * SCREEN_WIDTH + x] = BOUNDS;
    }
  }
}

function comparePixels(expected: Uint32Array, actual: Uint32Array): FrameDifference | null {
  let [count, left, top, right, bottom] = [0, SCREEN_WIDTH, SCREEN_HEIGHT, 0, 0];
  const picture = actual.map((pixel, i) => {
    if (pixel === expected[i]) return pixel === BLACK ? BLACK : DIMMED;
    count++;
    left = Math.min(left, i % SCREEN_WIDTH);
    right = Math.max(right, i % SCREEN_WIDTH);
    bottom = Math.floor(i / SCREEN_WIDTH);
    top = Math.min(top, bottom);
    return pixel === BLACK ? LOST : GAINED;
  });
  if (count === 0) return null;
  outline(picture, left - BOUNDS_GAP, top - BOUNDS_GAP, right + BOUNDS_GAP, bottom + BOUNDS_GAP);
  const summary =
    count === 1
      ? `1 pixel differs, at (${left}, ${top})`
      : `${count} pixels differ, between (${left}, ${top}) and (${right}, ${bottom})`;
  return { summary, image: rgbaPng(new Uint8Array(picture.buffer)) };
}

/** Compares two PNGs of the screen with no tolerance, however each was encoded. Null if every pixel is the same. */
export async function compareFrames(expected: Uint8Array, actual: Uint8Array): Promise<FrameDifference | null> {
  if (isSameBytes(expected, actual)) return null;
  try {
    const { width, height, rgba } = await decodeRgba("expected.png", expected);
    if (width !== SCREEN_WIDTH || height !== SCREEN_HEIGHT) {
      return { summary: `the expected image is ${width} x ${height}, not ${SCREEN_WIDTH} x ${SCREEN_HEIGHT}` };
    }
    return comparePixels(words(rgba), words((await decodeRgba("actual.png", actual)).rgba));
  } catch (error) {
    if (error instanceof CartError) return { summary: `${error.file}: ${error.message}` };
    throw error;
  }
}
