import { DeckFault } from "../fault/index.ts";
import {
  FLIP_DIAGONAL,
  groundLayer,
  type Layer,
  type MapFields,
  type MapSource,
  TILE_BITS,
  valueCount,
} from "./source.ts";
import { compileTiles, NO_OVERHANG, type Overhang, type Tile, type TileSize, widened } from "./tile.ts";

/** The most tiles along a map's side. */
export const MAX_MAP_SIDE = 1024;

/** What maps can share: the size of a cell, the tiles, and any scenery. It is a constant. */
export interface Tileset extends TileSize {
  readonly scale: number;
  readonly tiles: readonly Tile[];
  readonly layers: readonly Layer[];
  /** The name of the object that each character of a legend places. */
  readonly objectNames?: ReadonlyMap<string, string>;
}

export interface GridSource extends Omit<MapSource, "tiles"> {
  readonly tiles: readonly Tile[];
  /** What its pictures count as live data, unless they are those of sprites, which count for themselves. */
  readonly pictureBytes?: number;
}

/** A map as it was defined. It is a constant, so a snapshot of a large map costs nothing. */
export interface Grid extends GridSource {
  /** A cell's size in screen pixels. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The ground layers, the top one first. */
  readonly ground: readonly Layer[];
  /** The ground layer in which the cells that a cart sets are drawn. */
  readonly floor: Layer;
  /** The `wallBits` of all the tiles in each cell. */
  readonly walls: Uint8Array;
  /** Some cell holds a tile with a shape. */
  readonly isShaped: boolean;
  readonly overhang: Overhang;
  /** As `overhang`, for the tiles' shapes. */
  readonly shapeOverhang: Overhang;
  readonly modelBytes: number;
}

const CELL_BYTES = 4;
const TILE_BYTES = 64;
const RECORD_BYTES = 64;
const PROPERTY_BYTES = 32;

/** The wall of a tile that has a shape is this many bits higher than that of a tile that fills its cell. */
export const SHAPE_SHIFT = 2;

export function wallBits({ wall, shape }: Tile): number {
  return shape ? wall << SHAPE_SHIFT : wall;
}

/** What a ground layer has in a cell of the map. A layer with an offset counts where it is drawn, to the nearest cell. */
export function cellOf({ cols, rows, cells, offset }: Layer, size: TileSize, col: number, row: number): number {
  const x = col - Math.round(offset.x / size.tileWidth);
  const y = row - Math.round(offset.y / size.tileHeight);
  return x >= 0 && y >= 0 && x < cols && y < rows ? cells[y * cols + x] : 0;
}

function recordBytes({ properties = [] }: { readonly properties?: MapFields }): number {
  return RECORD_BYTES + PROPERTY_BYTES * valueCount(properties);
}

/** The lowest layer that shows its tiles plainly, and that no scenery behind `on-draw` covers. */
function floorOf(layers: readonly Layer[]): Layer | undefined {
  const behind = layers.filter(({ front }) => !front);
  const open = behind.slice(behind.findLastIndex(({ role }) => role !== "ground") + 1);
  return open.find(({ offset, fade, ink }) => offset.x === 0 && offset.y === 0 && fade === 0 && ink === "lit");
}

function wallBitsOf(source: GridSource, ground: readonly Layer[]): Uint8Array {
  const { cols, rows, tiles } = source;
  const bits = Uint8Array.from([0, ...tiles.map(wallBits)]);
  const walls = new Uint8Array(cols * rows);
  for (const layer of ground) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) walls[row * cols + col] |= bits[cellOf(layer, source, col, row) & TILE_BITS];
    }
  }
  return walls;
}

export function gridOf(source: GridSource): Grid {
  const { cols, rows, tileWidth, tileHeight, scale, tiles, objects, layerProperties = [], pictureBytes = 0 } = source;
  if (cols > MAX_MAP_SIDE || rows > MAX_MAP_SIDE) {
    throw new DeckFault(`a map is at most ${MAX_MAP_SIDE} x ${MAX_MAP_SIDE} tiles, not ${cols} x ${rows}`);
  }
  const floor = floorOf(source.layers) ?? groundLayer(cols, rows);
  const layers = source.layers.includes(floor) ? source.layers : [...source.layers, floor];
  const ground = layers.filter(({ role }) => role === "ground").reverse();
  const walls = wallBitsOf(source, ground);
  let overhang = NO_OVERHANG;
  let shapeOverhang = NO_OVERHANG;
  for (const { id, frames, transposed, shape, offset } of tiles) {
    if (id !== null) overhang = widened(overhang, [...frames, ...(transposed ?? [])], offset, source);
    if (shape === null) continue;
    const turned = transposed ? [{ ...shape, width: shape.height, height: shape.width }] : [];
    shapeOverhang = widened(shapeOverhang, [shape, ...turned], offset, source);
  }
  return Object.freeze({
    ...source,
    cellWidth: tileWidth * scale,
    cellHeight: tileHeight * scale,
    layers,
    ground,
    floor,
    walls,
    isShaped: tiles.some(({ shape }) => shape !== null) && walls.some((bits) => bits >> SHAPE_SHIFT !== 0),
    overhang,
    shapeOverhang,
    modelBytes:
      pictureBytes +
      walls.length +
      tiles.length * TILE_BYTES +
      layers.reduce((total, { cells }) => total + cells.length * CELL_BYTES, 0) +
      [source, ...layerProperties, ...objects].reduce((total, owner) => total + recordBytes(owner), 0),
  });
}

/** Compiles a map that came from a file. */
export function compileGrid(source: MapSource): Grid {
  const turned = new Uint8Array(source.tiles.length + 1);
  for (const { cells } of source.layers) {
    for (const cell of cells) if (cell & FLIP_DIAGONAL) turned[cell & TILE_BITS] = 1;
  }
  const tiles = compileTiles(source.tiles, (index) => turned[index + 1] === 1);
  const bitmaps = new Set(
    tiles.flatMap(({ frames, transposed, shape }) => frames.concat(transposed ?? [], shape ?? [])),
  );
  return gridOf({ ...source, tiles, pictureBytes: [...bitmaps].reduce((sum, { modelBytes }) => sum + modelBytes, 0) });
}
