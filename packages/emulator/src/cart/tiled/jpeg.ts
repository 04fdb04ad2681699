import { decode } from "jpeg-js";
import type { Image } from "../art/image.ts";
import { decoding } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import { type ArtBudget, checkImageSize } from "../limits.ts";

/** The markers of the segments that give the size of a baseline or a progressive picture. */
const FRAME_MARKERS = [0xffc0, 0xffc1, 0xffc2];

/** The library tells a picture's size only once it has decoded it, which is too late to refuse a huge one. */
function sizeOf(bytes: Uint8Array): { width: number; height: number } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = 2; at + 9 <= bytes.length; at += 2 + view.getUint16(at + 2)) {
    if (FRAME_MARKERS.includes(view.getUint16(at)))
      return { height: view.getUint16(at + 5), width: view.getUint16(at + 7) };
  }
  throw new Error("it has no picture in it");
}

/** Backdrops in Tiled are often photographs or paintings, saved this way. */
export function decodeJpeg({ path, bytes }: CartFile, budget: ArtBudget): Image {
  return decoding(path, "a JPEG", () => {
    const size = sizeOf(bytes);
    checkImageSize(path, size.width, size.height);
    budget.spend(path, size.width * size.height);
    const { width, height, data } = decode(bytes, {
      useTArray: true,
      maxResolutionInMP: (size.width * size.height + 1) / 1e6,
    });
    return { width, height, rgba: data };
  });
}
