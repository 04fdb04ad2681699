import type { ByteString } from "../text/index.ts";

/** What one pixel of a picture does to the screen. */
export const TRANSPARENT = 0;
export const BLACK = 1;
export const LIT = 2;

/** A 1-bit picture with its mask, a byte a pixel, row by row: what files and `defsprite` make before it is compiled. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** The top bits of a map cell, as in Tiled. The diagonal flip is applied first. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;

export interface TileSource {
  /** What `map-tile` gives: a sprite's name, or Tiled's id. */
  readonly id: ByteString | number;
  /** Drawn with its bottom left at the cell's, as Tiled does. */
  readonly picture: Picture;
  readonly solid: boolean;
}

export type MapValue = string | number | boolean | readonly MapValue[];

export interface MapObject {
  readonly name: string;
  readonly type: string;
  /** The top left, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  /** The record's further fields. No two have one name, and none has the name of a field above. */
  readonly properties: readonly (readonly [name: string, value: MapValue])[];
}

/** How many values these properties hold, counting a list and each of its items. */
export function valueCount(properties: MapObject["properties"]): number {
  const count = (value: MapValue): number =>
    typeof value === "object" ? value.reduce((total: number, item) => total + count(item), 1) : 1;
  return properties.reduce((total, [, value]) => total + count(value), 0);
}

export interface MapSource {
  readonly cols: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly tiles: readonly TileSource[];
  /** Bottom layer first. A cell is 0 when empty, else 1 + its index in `tiles`, with any flip bits. */
  readonly layers: readonly Uint32Array[];
  readonly objects: readonly MapObject[];
}
