import { Decompress } from "fflate";

/** Deflate expands by at most 1,032 times, so a slice of this size overshoots by at most 4 MB. */
const SLICE = 4096;

/** Unpacks zlib or gzip data that must come to `size` bytes, and stops as soon as it is known to be longer. */
export function inflateExactly(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let length = 0;
  const stream = new Decompress((chunk) => {
    if (length + chunk.length > size) throw new Error(`its data unpacks to more than the ${size} bytes it declares`);
    bytes.set(chunk, length);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += SLICE) {
    stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
  }
  if (length < size) throw new Error("its data is cut short");
  return bytes;
}
