import { MAX_MAP_SIDE } from "@amberdeck/runtime/maps";
import { Buffer } from "buffer/index.js";
import { inflateExactly } from "../art/inflate.ts";
import type { TiledLayer, TiledMap } from "./schema.ts";
import { unzstdExactly } from "./zstd.ts";

/** Tiled keeps an infinite map in squares of this many cells. */
const CHUNK_SIDE = 16;

/** A rectangle of cells, by Tiled's own columns and rows. */
export interface Region {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Global ids with their flip bits. */
export interface Patch extends Region {
  readonly cells: Uint32Array;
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

function decodeCells(data: TiledLayer["data"], compression: string, count: number): Uint32Array {
  const checkCount = (found: number): void => {
    if (found !== count) throw new Error(`it has ${found} tiles where there should be ${count}`);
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

/** The parts in which a tile layer was saved: the chunks of an infinite map, or else the whole map. */
export function partsOf({ data, chunks }: TiledLayer, { width, height, infinite }: TiledMap): TiledLayer["chunks"] {
  return infinite && data.length === 0 ? chunks : [{ x: 0, y: 0, width, height, data }];
}

/** A tile layer's cells, from any of Tiled's encodings. Throws a plain `Error`. */
export function decodePatches(layer: TiledLayer, map: TiledMap): Patch[] {
  return partsOf(layer, map).map(({ data, ...region }) => ({
    ...region,
    cells: decodeCells(data, layer.compression, region.width * region.height),
  }));
}

function eachTile({ x, y, width, cells }: Patch, visit: (col: number, row: number, cell: number) => void): void {
  for (let i = 0; i < cells.length; i++)
    if (cells[i] !== 0) visit(x + (i % width), y + Math.floor(i / width), cells[i]);
}

/** Whole chunks from the `low` cell to the `high` one, and from 0 if that fits, so that Tiled's numbers still hold. */
function spanOf(low: number, high: number): [start: number, length: number] {
  const first = Math.floor(low / CHUNK_SIDE) * CHUNK_SIDE;
  const end = (Math.floor(high / CHUNK_SIDE) + 1) * CHUNK_SIDE;
  if (first > 0 && end <= MAX_MAP_SIDE) return [0, end];
  return end - first <= MAX_MAP_SIDE ? [first, end - first] : [low, high + 1 - low];
}

/** The part of an infinite map that has tiles, or undefined if none has. */
export function regionOf(patches: readonly Patch[]): Region | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const patch of patches) {
    eachTile(patch, (col, row) => {
      left = Math.min(left, col);
      top = Math.min(top, row);
      right = Math.max(right, col);
      bottom = Math.max(bottom, row);
    });
  }
  if (left > right) return undefined;
  const [x, width] = spanOf(left, right);
  const [y, height] = spanOf(top, bottom);
  return { x, y, width, height };
}

/** The cells of a region that holds all the tiles of these patches. */
export function joinPatches(patches: readonly Patch[], { x, y, width, height }: Region): Uint32Array {
  const cells = new Uint32Array(width * height);
  for (const patch of patches) {
    eachTile(patch, (col, row, cell) => {
      cells[(row - y) * width + col - x] = cell;
    });
  }
  return cells;
}
