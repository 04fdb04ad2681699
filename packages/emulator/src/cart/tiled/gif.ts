import { GifReader } from "omggif";
import type { Image } from "../art/image.ts";
import { decoding } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import { type ArtBudget, checkImageSize } from "../limits.ts";

const WIDEST_CODE = 12;
const MOST_CODES = 1 << WIDEST_CODE;
/** The library keeps a record for each frame, and a frame can be as short as 12 bytes. */
const COST_OF_A_BYTE = 16;

/** The bytes of a frame's blocks, each of which starts with its length. */
function* bytesOf(blocks: Uint8Array): Generator<number> {
  for (let at = 0; blocks[at] > 0; at += 1 + blocks[at]) yield* blocks.subarray(at + 1, at + 1 + blocks[at]);
}

/**
 * How many pixels a frame's LZW codes stand for, or NaN if one is used before it is defined. The library does not look
 * for that fault, and would go round for ever.
 */
function countPixels(data: Uint8Array): number {
  const firstWidth = data[0] + 1;
  if (firstWidth < 2 || firstWidth > WIDEST_CODE) return Number.NaN;
  const clear = 1 << data[0];
  const lengths = new Uint16Array(MOST_CODES).fill(1);
  let [pixels, bits, held] = [0, 0, 0];
  let [width, next, previous] = [firstWidth, clear + 2, clear];
  for (const byte of bytesOf(data.subarray(1))) {
    bits |= byte << held;
    for (held += 8; held >= width; ) {
      const code = bits & ((1 << width) - 1);
      bits >>= width;
      held -= width;
      if (code === clear + 1) return pixels;
      if (code === clear) {
        [width, next] = [firstWidth, clear + 2];
      } else {
        if (previous !== clear && next < MOST_CODES) {
          lengths[next++] = lengths[previous] + 1;
          if (next >= 1 << width && width < WIDEST_CODE) width++;
        }
        if (code >= next) return Number.NaN;
        pixels += lengths[code];
      }
      previous = code;
    }
  }
  return pixels;
}

/** A GIF's first frame, which is what Tiled shows. */
export function decodeGif({ path, bytes }: CartFile, budget: ArtBudget): Image {
  return decoding(path, "a GIF", () => {
    budget.spend(path, bytes.length * COST_OF_A_BYTE);
    const reader = new GifReader(bytes);
    const { width, height } = reader;
    checkImageSize(path, width, height);
    budget.spend(path, width * height);
    const frame = reader.frameInfo(0);
    const fits = frame.x + frame.width <= width && frame.y + frame.height <= height;
    const data = bytes.subarray(frame.data_offset, frame.data_offset + frame.data_length);
    if (!fits || countPixels(data) !== frame.width * frame.height) throw new Error("its picture is damaged");
    const rgba = new Uint8Array(width * height * 4);
    reader.decodeAndBlitFrameRGBA(0, rgba);
    return { width, height, rgba };
  });
}
