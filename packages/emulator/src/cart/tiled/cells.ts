import { Buffer } from "buffer/index.js";
import { inflateExactly } from "../art/inflate.ts";
import type { TiledLayer } from "./schema.ts";
import { unzstdExactly } from "./zstd.ts";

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
