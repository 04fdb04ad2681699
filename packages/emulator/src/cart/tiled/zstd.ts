import { Decompress } from "fzstd";

// A frame's header is laid out in RFC 8878, section 3.1.1.1.
const MAGIC = [0x28, 0xb5, 0x2f, 0xfd];
const [FLAGS, WINDOW] = [4, 5];
const SINGLE_SEGMENT = 0x20;
const DICTIONARY = 0x03;
const SMALLEST_WINDOW_BITS = 10;

/** Encoders make blocks of 128 kB, and split a few. Each costs the decoder a copy of its window. */
const mostBlocks = (size: number): number => 16 + size / 4096;

function declaredSize(frame: Uint8Array): number {
  const length = 1 << (frame[FLAGS] >> 6);
  const bytes = Array.from(frame.subarray(WINDOW, WINDOW + length));
  return bytes.reduceRight((size, byte) => size * 256 + byte, 0) + (length === 2 ? 256 : 0);
}

/** The decoder allocates whatever window a header asks for, though it needs none larger than the data. */
function withWindowFor(size: number, frame: Uint8Array): Uint8Array {
  const lastFrame = frame.findLastIndex((_, at) => MAGIC.every((byte, i) => frame[at + i] === byte));
  if (lastFrame !== 0 || frame[FLAGS] & DICTIONARY) throw new Error("its data is not one Zstandard frame");
  const bounded = Uint8Array.from(frame);
  if (!(frame[FLAGS] & SINGLE_SEGMENT)) {
    bounded[WINDOW] = Math.max(0, 32 - Math.clz32(size - 1) - SMALLEST_WINDOW_BITS) << 3;
  } else if (declaredSize(frame) !== size) {
    throw new Error(`its data unpacks to ${declaredSize(frame)} bytes, not ${size}`);
  }
  return bounded;
}

/** Unpacks Zstandard data that must come to `size` bytes, and stops as soon as it is known to be longer. */
export function unzstdExactly(frame: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let [length, blocks] = [0, 0];
  const stream = new Decompress((block) => {
    if (length + block.length > size) throw new Error(`its data unpacks to more than the ${size} bytes it declares`);
    if (++blocks > mostBlocks(size)) throw new Error("its data is in too many pieces; save it again from Tiled");
    bytes.set(block, length);
    length += block.length;
  });
  stream.push(withWindowFor(size, frame), true);
  if (length < size) throw new Error("its data is cut short");
  return bytes;
}
