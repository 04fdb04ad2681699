// Tells the files that this folder's encoders make from other files of the same formats.
import { OVERLAY_COLOUR, PHOSPHORS, SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { CartError, decodeRgba } from "../cart/index.ts";
import { startsWith } from "./bytes.ts";
import { GifRecorder } from "./gif.ts";
import { framePng, rgbaPng } from "./png.ts";
import { WavRecorder } from "./wav.ts";

/** The signature and the header chunk, which gives the size and the kind of pixel. */
const PNG_HEADER_BYTES = 33;
/** Those, and a palette of two colours. */
const FRAME_HEADER_BYTES = PNG_HEADER_BYTES + 18;
const [PNG_SIZE_START, PNG_SIZE_END] = [16, 24];
const WAV_HEADER_BYTES = 44;
const WAV_FORMAT = [8, 40] as const;

function blankFrame(): Uint8Array {
  return framePng(new Uint8Array((SCREEN_WIDTH * SCREEN_HEIGHT) / 8));
}

async function isOverlaidFrame(bytes: Uint8Array): Promise<boolean> {
  const blank = rgbaPng(new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 4));
  if (!startsWith(bytes, blank.subarray(0, PNG_HEADER_BYTES))) return false;
  const colours = [[0, 0, 0], PHOSPHORS.amber, OVERLAY_COLOUR].flatMap((colour) => [...colour, 255]);
  const known = new Uint32Array(Uint8Array.from(colours).buffer);
  try {
    const { rgba } = await decodeRgba("", bytes);
    return new Uint32Array(Uint8Array.from(rgba).buffer).every((pixel) => known.includes(pixel));
  } catch (error) {
    if (error instanceof CartError) return false;
    throw error;
  }
}

/** Whether this is a PNG of the deck's screen, with or without the overlay, that nobody has drawn on. */
export async function isFramePng(bytes: Uint8Array): Promise<boolean> {
  return startsWith(bytes, blankFrame().subarray(0, FRAME_HEADER_BYTES)) || isOverlaidFrame(bytes);
}

/** Whether this is a PNG of another size than the screen, and so can never have been a shot. */
export function isOtherPicture(bytes: Uint8Array): boolean {
  const blank = blankFrame();
  const hasStart = (length: number): boolean => startsWith(bytes, blank.subarray(0, length));
  return bytes.length > PNG_HEADER_BYTES && hasStart(PNG_SIZE_START) && !hasStart(PNG_SIZE_END);
}

/** Whether this GIF has the screen's size and the recorder's palette. */
export function isRunGif(bytes: Uint8Array): boolean {
  const withoutEnd = new GifRecorder().finish().subarray(0, -1);
  return startsWith(bytes, withoutEnd);
}

/** Whether this WAV has the recorder's format, no tags, and a whole number of ticks. */
export function isRunWav(bytes: Uint8Array): boolean {
  const format = new WavRecorder().finish().subarray(...WAV_FORMAT);
  const tickBytes = SAMPLES_PER_TICK * Int16Array.BYTES_PER_ELEMENT;
  return startsWith(bytes.subarray(...WAV_FORMAT), format) && bytes.length % tickBytes === WAV_HEADER_BYTES;
}
