import { GifWriter } from "omggif";

/** A GIF of two frames, the first of which has these rows of indexes. 0 is black, and 1 is white. */
export function gif(rows, options = {}) {
  const [width, height] = [rows[0].length, rows.length];
  const bytes = [];
  const writer = new GifWriter(bytes, width, height, { palette: [0, 0xffffff, 0x222222, 0xdddddd] });
  writer.addFrame(0, 0, width, height, rows.flat(), options);
  writer.addFrame(0, 0, 1, 1, [0]);
  return Uint8Array.from(bytes.slice(0, writer.end()));
}
