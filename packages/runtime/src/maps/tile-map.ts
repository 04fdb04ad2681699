import type { Pen, Scene, Showing } from "../display/index.ts";
import { Reflected } from "../snapshot/index.ts";
import type { ByteString } from "../text/index.ts";
import { cellOf, type Grid, gridOf, SHAPE_SHIFT, type Tileset, wallBits } from "./grid.ts";
import { paintMap } from "./paint.ts";
import { SOLID, TILE_BITS } from "./source.ts";
import { type Overhang, type SpriteFinder, successorsIn, type Tile, widened, withFrames } from "./tile.ts";

const ANY_SOLID = SOLID | (SOLID << SHAPE_SHIFT);

/** How a map follows from a tileset, so that it can be made again when that is edited. It is a constant. */
export interface Recipe {
  readonly tilesetName: ByteString;
  /** What the map was last made from. It is null while the cart has yet to define it. */
  readonly tileset: Tileset | null;
  readonly make: (tileset: Tileset) => Grid;
}

/** A map in play: a constant grid, and the cells that the cart has set since. */
export class TileMap extends Reflected implements Scene {
  /** Hot reload may put another here. */
  private current: Grid;
  recipe: Recipe | null = null;
  /** The revision of the cart's definitions that it was last brought up to. */
  revision = -1;
  /** An edit stands for a cell in every ground layer. */
  readonly edits = new Map<number, Tile | null>();
  /** These two are the grid's, with the edits taken in. */
  overhang: Overhang;
  isShaped: boolean;

  constructor(grid: Grid) {
    super();
    this.current = grid;
    this.overhang = grid.overhang;
    this.isShaped = grid.isShaped;
  }

  get grid(): Grid {
    return this.current;
  }

  get width(): number {
    return this.current.cols * this.current.cellWidth;
  }

  get height(): number {
    return this.current.rows * this.current.cellHeight;
  }

  /** Gives the map a new definition, in place, so that a scene that is bound to it follows. */
  redefine(grid: Grid): void {
    this.current = grid;
    this.reset();
  }

  /**
   * Takes a grid of the same size, with the pictures that its sprites have now. Edits stay, each as the new grid's tile
   * of that kind if it has one.
   */
  renew(grid: Grid, find: SpriteFinder): void {
    const tiles = grid.tiles.map((tile) => withFrames(tile, find));
    const edits = [...this.edits];
    this.redefine(tiles.every((tile, i) => tile === grid.tiles[i]) ? grid : gridOf({ ...grid, tiles }));
    const successorOf = successorsIn(tiles);
    for (const [index, tile] of edits) {
      const successor = tile && (successorOf(tile) ?? withFrames(tile, find));
      this.setTile(index % grid.cols, Math.floor(index / grid.cols), successor);
    }
  }

  reset(): void {
    this.edits.clear();
    this.overhang = this.current.overhang;
    this.isShaped = this.current.isShaped;
  }

  has(col: number, row: number): boolean {
    return col >= 0 && row >= 0 && col < this.current.cols && row < this.current.rows;
  }

  /** A cell's tiles, the top one first, each with its flip bits. There are none outside the map. */
  tilesAt(col: number, row: number): { readonly tile: Tile; readonly flips: number }[] {
    if (!this.has(col, row)) return [];
    const { current } = this;
    const edit = this.edits.get(row * current.cols + col);
    if (edit !== undefined) return edit === null ? [] : [{ tile: edit, flips: 0 }];
    const found = [];
    for (const layer of current.ground) {
      const cell = cellOf(layer, current, col, row);
      if (cell !== 0) found.push({ tile: current.tiles[(cell & TILE_BITS) - 1], flips: cell & ~TILE_BITS });
    }
    return found;
  }

  /** The cell must be on the map. */
  setTile(col: number, row: number, tile: Tile | null): void {
    this.edits.set(row * this.current.cols + col, tile);
    if (tile === null) return;
    this.overhang = widened(this.overhang, tile.frames, tile.offset, this.current);
    this.isShaped ||= tile.shape !== null;
  }

  /** The `wallBits` of all the tiles in a cell. Outside the map is solid. */
  wallsAt(col: number, row: number): number {
    if (!this.has(col, row)) return SOLID;
    const index = row * this.current.cols + col;
    const edit = this.edits.size === 0 ? undefined : this.edits.get(index);
    return edit === undefined ? this.current.walls[index] : edit === null ? 0 : wallBits(edit);
  }

  /** Whether a cell stops paths and sight: it has a solid tile, of any shape. */
  blocks(col: number, row: number): boolean {
    return (this.wallsAt(col, row) & ANY_SOLID) !== 0;
  }

  draw(pen: Pen, x: number, y: number, showing?: Showing): number {
    return paintMap(this, pen, x, y, showing);
  }
}
