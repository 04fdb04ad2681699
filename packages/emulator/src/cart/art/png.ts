import { Buffer } from "buffer/index.js";
import pngjs from "pngjs/browser.js";
import { decoding } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import { type ArtBudget, checkImageSize } from "../limits.ts";
import type { Image } from "./image.ts";
import { inflateExactly } from "./inflate.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
/** Samples in a pixel, by colour type. */
const SAMPLES: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
const DEPTHS = [1, 2, 4, 8, 16];
/** Each pass of an image: its first column and row, and its steps across and down. */
const PLAIN = [[0, 0, 1, 1]];
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

interface Outline {
  readonly header: DataView;
  readonly packed: Uint8Array;
  /** Where the PNG ends; some editors append notes of their own. */
  readonly end: number;
}

function readOutline(bytes: Uint8Array): Outline {
  if (!SIGNATURE.every((byte, i) => bytes[i] === byte)) throw new Error("it is some other kind of file");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const packed = new Uint8Array(bytes.length);
  let packedLength = 0;
  for (let at = SIGNATURE.length; at + 12 <= bytes.length; ) {
    const length = view.getUint32(at);
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if ((type === "IHDR") !== (at === SIGNATURE.length)) throw new Error("its header is out of place");
    if (type === "acTL") throw new Error("animated PNGs are not supported; use a sheet with frame = [w, h]");
    const data = bytes.subarray(at + 8, at + 8 + length);
    at += length + 12;
    if (type === "IDAT") {
      packed.set(data, packedLength);
      packedLength += data.length;
    } else if (type === "IEND") {
      const header = new DataView(bytes.buffer, bytes.byteOffset + 16, 13);
      return { header, packed: packed.subarray(0, packedLength), end: at };
    }
  }
  throw new Error("it is cut short");
}

function unpackedSize(header: DataView): number {
  const [depth, samples] = [header.getUint8(8), SAMPLES[header.getUint8(9)]];
  if (!samples || !DEPTHS.includes(depth)) throw new Error("its colour type or depth is not one of PNG's");
  let size = 0;
  for (const [left, top, across, down] of header.getUint8(12) ? INTERLACED : PLAIN) {
    const cols = Math.ceil((header.getUint32(0) - left) / across);
    const rows = Math.ceil((header.getUint32(4) - top) / down);
    if (cols > 0 && rows > 0) size += rows * (1 + Math.ceil((cols * samples * depth) / 8));
  }
  return size;
}

/** Any still PNG. Sizes are checked first, because the library unpacks whatever it is given. */
export function decodePng({ path, bytes }: CartFile, budget: ArtBudget): Image {
  return decoding(path, "a PNG", () => {
    const { header, packed, end } = readOutline(bytes);
    const [width, height] = [header.getUint32(0), header.getUint32(4)];
    checkImageSize(path, width, height);
    budget.spend(path, width * height);
    inflateExactly(packed, unpackedSize(header));
    const { data } = pngjs.PNG.sync.read(Buffer.from(bytes.subarray(0, end)));
    return { width, height, rgba: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  });
}
