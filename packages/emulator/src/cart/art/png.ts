import { Buffer } from "buffer/index.js";
import { dataToBitMap } from "pngjs/lib/bitmapper.js";
import { process as unfilter } from "pngjs/lib/filter-parse-sync.js";
import normalise from "pngjs/lib/format-normaliser.js";
import Parser from "pngjs/lib/parser.js";
import SyncReader from "pngjs/lib/sync-reader.js";
import { decoding } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import { type ArtBudget, checkImageSize } from "../limits.ts";
import type { Image } from "./image.ts";
import { inflateExactly } from "./inflate.ts";
import { withBuffer } from "./with-buffer.ts";

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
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

/** The PNG without any notes that an editor has put after its end. */
function trimmed(bytes: Uint8Array): Uint8Array {
  if (!SIGNATURE.every((byte, i) => bytes[i] === byte)) throw new Error("it is some other kind of file");
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = SIGNATURE.length; at + 12 <= bytes.length; ) {
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    if ((type === "IHDR") !== (at === SIGNATURE.length)) throw new Error("its header is out of place");
    if (type === "acTL") throw new Error("animated PNGs are not supported; use a sheet with frame = [w, h]");
    at += view.getUint32(at) + 12;
    if (type === "IEND") return bytes.subarray(0, at);
  }
  throw new Error("it is cut short");
}

function readChunks(png: Uint8Array): { metadata: PngMetadata; packed: Uint8Array } {
  const metadata = {} as PngMetadata;
  const parts: Uint8Array[] = [];
  const reader = new SyncReader(Buffer.from(png));
  const parser = new Parser(
    {},
    {
      read: (length, take) => reader.read(length, take),
      error(error) {
        throw error;
      },
      metadata: (header) => Object.assign(metadata, header),
      palette: (palette) => Object.assign(metadata, { palette }),
      transColor: (transColor) => Object.assign(metadata, { transColor }),
      inflateData: (part) => parts.push(part),
      gamma() {},
      simpleTransparency() {},
    },
  );
  parser.start();
  reader.process();
  return { metadata, packed: Buffer.concat(parts) };
}

function unpackedSize({ width, height, depth, bpp, interlace }: PngMetadata): number {
  let size = 0;
  for (const [left, top, across, down] of interlace ? INTERLACED : PLAIN) {
    const cols = Math.ceil((width - left) / across);
    const rows = Math.ceil((height - top) / down);
    if (cols > 0 && rows > 0) size += rows * (1 + Math.ceil((cols * bpp * depth) / 8));
  }
  return size;
}

/** Any still PNG. Its size is checked before any of it is unpacked. */
export function decodePng({ path, bytes }: CartFile, budget: ArtBudget): Image {
  return decoding(path, "a PNG", () =>
    withBuffer(() => {
      const { metadata, packed } = readChunks(trimmed(bytes));
      const { width, height } = metadata;
      checkImageSize(path, width, height);
      budget.spend(path, width * height);
      const rows = unfilter(Buffer.from(inflateExactly(packed, unpackedSize(metadata)).buffer), metadata);
      const rgba = normalise(dataToBitMap(rows, metadata), metadata);
      return { width, height, rgba: new Uint8Array(rgba.buffer, rgba.byteOffset, rgba.length) };
    }),
  );
}
