// A map as plain data: what a file is read into, and what an exported page carries.
import type { Picture } from "../display/index.ts";
import type { Vec } from "../kit/index.ts";

/** The top bits of a cell, as in Tiled. The diagonal flip is applied first. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
/** A cell without its flip bits. */
export const TILE_BITS = FLIP_DIAGONAL - 1;

/** What a tile does to a box. Each is a bit, since a cell may hold several tiles. */
export const OPEN = 0;
export const SOLID = 1;
export const ONE_WAY = 2;
export type WallKind = typeof OPEN | typeof SOLID | typeof ONE_WAY;

export interface TileSource {
  /** Tiled's id, which `map-tile` gives. A picture that is not in a grid of cells has none. */
  readonly id: number | null;
  /** Drawn with its bottom left at the cell's, as Tiled does, and then moved by `offset`. */
  readonly picture: Picture;
  readonly offset?: Vec;
  readonly wall?: WallKind;
  /** The wall is only where this is not transparent, and not the whole cell. It lies over the picture. */
  readonly shape?: Picture;
  readonly tags?: readonly string[];
  /** The tiles whose pictures it shows in turn, by their places in the map's `tiles`. */
  readonly animation?: readonly { readonly tile: number; readonly ms: number }[];
}

/** How a layer is shown. Lengths are in the art's pixels, before the map's scale. */
export interface LayerPlacement {
  readonly offset: Vec;
  /** How far it moves for each pixel that the map moves. */
  readonly parallax: Vec;
  readonly repeatsX: boolean;
  readonly repeatsY: boolean;
  /** From 0 to 1: the share of its pixels that a dither leaves out. */
  readonly fade: number;
  /** What its lit pixels do. */
  readonly ink: "lit" | "xor";
  /** It is drawn over what `on-draw` paints. */
  readonly front: boolean;
}

/** How fast a map in the source may have a layer scroll, and how far it may move one, either way. */
export const MAX_PARALLAX = 1000;
export const MAX_LAYER_OFFSET = 1_000_000;

export const IN_PLACE: LayerPlacement = Object.freeze({
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  repeatsX: false,
  repeatsY: false,
  fade: 0,
  ink: "lit",
  front: false,
});

export interface Layer extends LayerPlacement {
  /** What Tiled calls it. */
  readonly name?: string;
  /**
   * Only ground has walls, and tiles that a cart can ask for or change. The others are only drawn: scenery is a grid
   * like the ground's, a picture is one cell of its tile's own size, and objects are one row of cells that lie anywhere.
   */
  readonly role: "ground" | "scenery" | "picture" | "objects";
  readonly cols: number;
  readonly rows: number;
  /** Row by row. A cell is 0 when empty, else 1 + its tile's place in the map's `tiles`, with any flip bits. */
  readonly cells: Uint32Array;
  /** In a layer of objects, the top left of each one's picture, in whole pixels of the art. */
  readonly corners?: readonly Vec[];
}

export function groundLayer(cols: number, rows: number, cells: Uint32Array = new Uint32Array(cols * rows)): Layer {
  return { ...IN_PLACE, role: "ground", cols, rows, cells };
}

/** `tile` is a place in the map's `tiles`. */
export function pictureLayer(tile: number, placement: LayerPlacement): Layer {
  return { ...placement, role: "picture", cols: 1, rows: 1, cells: Uint32Array.of(tile + 1) };
}

/** The objects are drawn in this order. Each `tile` is a place in the map's `tiles`. */
export function objectsLayer(objects: readonly { tile: number; corner: Vec }[], placement: LayerPlacement): Layer {
  const cells = Uint32Array.from(objects, ({ tile }) => tile + 1);
  const corners = objects.map(({ corner }) => corner);
  return { ...placement, role: "objects", cols: cells.length, rows: 1, cells, corners };
}

/** No two have one name. */
export type MapFields = readonly (readonly [name: string, value: MapValue])[];

export type MapValue = string | number | boolean | readonly MapValue[] | Vec | { readonly fields: MapFields };

export interface MapObject {
  readonly name: string;
  readonly type: string;
  /** The top left, in screen pixels. */
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  /** The record's further fields. None has the name of a field above. */
  readonly properties: MapFields;
  /** Which of Tiled's layers it is on, by its place in the map's `layerProperties`. */
  readonly layer?: number;
}

export interface LayerProperties {
  readonly name: string;
  readonly properties: MapFields;
}

/** How many values these fields hold, counting a list or a record and each thing in it. */
export function valueCount(fields: MapFields): number {
  const count = (value: MapValue): number => {
    if (typeof value !== "object" || "x" in value) return 1;
    return "fields" in value ? 1 + valueCount(value.fields) : value.reduce((sum: number, item) => sum + count(item), 1);
  };
  return fields.reduce((total, [, value]) => total + count(value), 0);
}

export interface MapSource {
  readonly cols: number;
  readonly rows: number;
  /** A cell's size in the art's pixels. */
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** How many screen pixels wide and high each of the art's is. */
  readonly scale: number;
  readonly tiles: readonly TileSource[];
  /** Bottom layer first. */
  readonly layers: readonly Layer[];
  readonly objects: readonly MapObject[];
  /** Those that Tiled gives the map as a whole. */
  readonly properties?: MapFields;
  /** Those of each of Tiled's layers, the bottom one first. A layer that draws nothing is here too. */
  readonly layerProperties?: readonly LayerProperties[];
  /** Cells are drawn from the right, or from the bottom. It matters where tiles overlap. */
  readonly leftward?: boolean;
  readonly upward?: boolean;
  /** Layers line up when this point of the art is in the middle of the screen. Without it, they do at camera (0, 0). */
  readonly parallaxOrigin?: Vec;
}
