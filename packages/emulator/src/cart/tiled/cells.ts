import { Buffer } from "buffer/index.js";
import { decompress } from "fzstd";
import { inflateExactly } from "../art/inflate.ts";
import type { TiledLayer } from "./schema.ts";

const UNWRITTEN = 0xff;

/** The library fills the buffer without saying how far, so its tail is marked to show data of another length. */
function unzstdExactly(packed: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size + 1).fill(UNWRITTEN, size - 4);
  decompress(packed, bytes);
  if (bytes[size] !== UNWRITTEN || bytes.subarray(size - 4, size).every((byte) => byte === UNWRITTEN)) {
    throw new Error(`its data does not unpack to ${size / 4} tiles`);
  }
  return bytes.subarray(0, size);
}

function unpack(packed: Uint8Array, compression: string, size: number): Uint8Array {
  if (compression === "") return packed;
  if (compression === "zlib" || compression === "gzip") return inflateExactly(packed, size);
  if (compression === "zstd") return unzstdExactly(packed, size);
  throw new Error(`the compression ${compression} is not supported`);
}

function toGid(cell: unknown): number {
  if (typeof cell === "number" && cell === cell >>> 0) return cell;
  throw new Error(`"${String(cell).trim().slice(0, 20)}" is not a tile's number`);
}

/** A tile layer's global ids with their flip bits, from any of Tiled's encodings. Throws a plain `Error`. */
export function decodeCells({ data, compression }: TiledLayer, count: number): Uint32Array {
  const checkCount = (found: number): void => {
    if (found !== count) throw new Error(`it has ${found} tiles where the map has ${count}`);
  };
  if (typeof data !== "string") {
    checkCount(data.length);
    return Uint32Array.from(data, toGid);
  }
  const bytes = unpack(Buffer.from(data, "base64"), compression, count * 4);
  checkCount(bytes.length / 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return new Uint32Array(count).map((_, i) => view.getUint32(i * 4, true));
}
