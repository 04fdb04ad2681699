import {
  type Bitmap,
  compileBitmap,
  FLIP_DIAGONAL,
  type MapObject,
  type MapSource,
  type Picture,
  pictureOf,
  valueCount,
} from "../display/index.ts";
import { DeckFault } from "../fault/index.ts";
import type { ByteString } from "../text/index.ts";

/** The most tiles along a map's side. */
export const MAX_MAP_SIDE = 1024;

/** A map cell without its flip bits. */
export const TILE_BITS = FLIP_DIAGONAL - 1;

export interface Tile {
  /** A sprite's name, or Tiled's id. */
  readonly id: ByteString | number;
  readonly bitmap: Bitmap;
  /** Mirrored in its diagonal, if a cell of the map asks for that. */
  readonly transposed: Bitmap | null;
  readonly solid: boolean;
}

export interface GridSource extends Omit<MapSource, "tiles"> {
  readonly tiles: readonly Tile[];
}

/** A map as it was defined. It is a constant, so a snapshot of a large map costs nothing. */
export interface Grid extends GridSource {
  /** 1 where any layer has a solid tile. */
  readonly solid: Uint8Array;
  /** The longest sides of its tiles' pictures, which may be larger than a cell. */
  readonly widest: number;
  readonly tallest: number;
  readonly modelBytes: number;
}

const OBJECT_BYTES = 64;
const PROPERTY_BYTES = 32;

function objectBytes({ properties }: MapObject): number {
  return OBJECT_BYTES + PROPERTY_BYTES * valueCount(properties);
}

export function gridOf(source: GridSource): Grid {
  const { cols, rows, tiles, layers, objects } = source;
  if (cols > MAX_MAP_SIDE || rows > MAX_MAP_SIDE) {
    throw new DeckFault(`a map is at most ${MAX_MAP_SIDE} x ${MAX_MAP_SIDE} tiles, not ${cols} x ${rows}`);
  }
  const solid = new Uint8Array(cols * rows);
  for (const layer of layers) {
    for (let i = 0; i < layer.length; i++) {
      const tile = layer[i] & TILE_BITS;
      if (tile !== 0 && tiles[tile - 1].solid) solid[i] = 1;
    }
  }
  const bitmaps = tiles.flatMap(({ bitmap, transposed }) => (transposed ? [bitmap, transposed] : [bitmap]));
  return Object.freeze({
    ...source,
    solid,
    widest: bitmaps.reduce((most, { width }) => Math.max(most, width), source.tileWidth),
    tallest: bitmaps.reduce((most, { height }) => Math.max(most, height), source.tileHeight),
    modelBytes:
      cols * rows * (1 + 4 * layers.length) +
      [...new Set(bitmaps)].reduce((total, bitmap) => total + bitmap.modelBytes, 0) +
      objects.reduce((total, object) => total + objectBytes(object), 0),
  });
}

function transpose({ width, height, pixels }: Picture): Picture {
  return pictureOf(height, width, (x, y) => pixels[x * width + y]);
}

/** Compiles a map that came from a file. */
export function compileGrid(source: MapSource): Grid {
  const turned = new Uint8Array(source.tiles.length + 1);
  for (const layer of source.layers) {
    for (const cell of layer) if (cell & FLIP_DIAGONAL) turned[cell & TILE_BITS] = 1;
  }
  const tiles = source.tiles.map(({ id, picture, solid }, i) =>
    Object.freeze({
      id,
      solid,
      bitmap: compileBitmap(picture),
      transposed: turned[i + 1] ? compileBitmap(transpose(picture)) : null,
    }),
  );
  return gridOf({ ...source, tiles });
}
