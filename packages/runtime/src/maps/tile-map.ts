import {
  type Bitmap,
  blit,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  litPart,
  MIRROR_X,
  MIRROR_Y,
  type Pen,
  type Scene,
} from "../display/index.ts";
import { Reflected } from "../snapshot/index.ts";
import type { ByteString } from "../text/index.ts";
import { type Grid, gridOf, TILE_BITS, type Tile } from "./grid.ts";

/**
 * Drawing a map stops once it has cost more steps than a tick may take. Charging for those steps then ends the tick.
 */
const HOPELESS_WORK = 50_000_000;

/** A map in play: a constant grid, and the cells that the cart has set since. */
export class TileMap extends Reflected implements Scene {
  /** Hot reload may put another here. */
  private current: Grid;
  /** An edit stands for a cell in every layer. */
  readonly edits = new Map<number, Tile | null>();
  private widest: number;
  private tallest: number;

  constructor(grid: Grid) {
    super();
    this.current = grid;
    this.widest = grid.widest;
    this.tallest = grid.tallest;
  }

  get grid(): Grid {
    return this.current;
  }

  get width(): number {
    return this.current.cols * this.current.tileWidth;
  }

  get height(): number {
    return this.current.rows * this.current.tileHeight;
  }

  /** Gives the map a new definition, in place, so that a scene that is bound to it follows. */
  redefine(grid: Grid): void {
    this.current = grid;
    this.reset();
  }

  /** Gives the tiles that are sprites the pictures that those sprites have now. Edits stay. */
  repaint(bitmapOf: (sprite: ByteString) => Bitmap | undefined): void {
    const repainted = (tile: Tile): Tile => {
      const bitmap = (typeof tile.id === "string" && bitmapOf(tile.id)) || tile.bitmap;
      return bitmap === tile.bitmap ? tile : Object.freeze({ ...tile, bitmap });
    };
    const { current } = this;
    const tiles = current.tiles.map(repainted);
    const edits = [...this.edits];
    this.redefine(tiles.every((tile, i) => tile === current.tiles[i]) ? current : gridOf({ ...current, tiles }));
    for (const [index, tile] of edits) {
      this.setTile(index % current.cols, Math.floor(index / current.cols), tile && repainted(tile));
    }
  }

  reset(): void {
    this.edits.clear();
    this.widest = this.current.widest;
    this.tallest = this.current.tallest;
  }

  has(col: number, row: number): boolean {
    return col >= 0 && row >= 0 && col < this.current.cols && row < this.current.rows;
  }

  /** The topmost tile of a cell. There is none outside the map. */
  tileAt(col: number, row: number): Tile | null {
    if (!this.has(col, row)) return null;
    const { cols, layers, tiles } = this.current;
    const index = row * cols + col;
    const edit = this.edits.get(index);
    if (edit !== undefined) return edit;
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      const tile = layers[layer][index] & TILE_BITS;
      if (tile !== 0) return tiles[tile - 1];
    }
    return null;
  }

  /** The cell must be on the map. */
  setTile(col: number, row: number, tile: Tile | null): void {
    this.edits.set(row * this.current.cols + col, tile);
    this.widest = Math.max(this.widest, tile?.bitmap.width ?? 0);
    this.tallest = Math.max(this.tallest, tile?.bitmap.height ?? 0);
  }

  /** Outside the map is solid. */
  isSolid(col: number, row: number): boolean {
    if (!this.has(col, row)) return true;
    const index = row * this.current.cols + col;
    const edit = this.edits.size === 0 ? undefined : this.edits.get(index);
    return edit === undefined ? this.current.solid[index] === 1 : edit?.solid === true;
  }

  /** Draws the cells that can reach the pen's clip, with the map's top left at whole coordinates. */
  draw(pen: Pen, x: number, y: number, onBlack = false): void {
    const { cols, rows, tileWidth, tileHeight, tiles, layers } = this.current;
    const { edits } = this;
    // A picture larger than its cell hangs over to the right and upwards.
    const firstCol = Math.max(0, Math.floor((pen.left - pen.originX - x - this.widest) / tileWidth) + 1);
    const endCol = Math.min(cols, Math.ceil((pen.right - pen.originX - x) / tileWidth));
    const firstRow = Math.max(0, Math.floor((pen.top - pen.originY - y) / tileHeight));
    const endRow = Math.min(rows, Math.ceil((pen.bottom - pen.originY - y + this.tallest) / tileHeight) - 1);
    if (firstCol >= endCol || firstRow >= endRow) return;
    const edited = edits.size > 0;
    // Where nothing hangs over, a cell is black until its first tile, whose black pixels need not be painted.
    const staysBlack = onBlack && pen.frame.painting && this.widest <= tileWidth && this.tallest <= tileHeight;
    for (let layer = 0; layer < Math.max(1, layers.length); layer++) {
      const cells = layers.at(layer);
      for (let row = firstRow | 0; row < endRow && pen.work <= Math.min(pen.allowance, HOPELESS_WORK); row++) {
        const bottom = y + (row + 1) * tileHeight;
        pen.work += (endCol - firstCol + 3) >> 2;
        for (let col = firstCol | 0; col < endCol; col++) {
          const edit = edited ? edits.get(row * cols + col) : undefined;
          if (edit !== undefined) {
            if (edit !== null && layer === 0) {
              blit(pen, edit.bitmap, x + col * tileWidth, bottom - edit.bitmap.height, 0, 1, false);
            }
            continue;
          }
          const cell = cells === undefined ? 0 : cells[row * cols + col] | 0;
          if ((cell & TILE_BITS) === 0) continue;
          const tile = tiles[(cell & TILE_BITS) - 1];
          const bitmap = (cell & FLIP_DIAGONAL ? tile.transposed : null) ?? tile.bitmap;
          const flip = (cell & FLIP_X ? MIRROR_X : 0) | (cell & FLIP_Y ? MIRROR_Y : 0);
          const isFirst =
            staysBlack && (layer === 0 || (layer === 1 && (layers[0][row * cols + col] & TILE_BITS) === 0));
          blit(pen, isFirst ? litPart(bitmap) : bitmap, x + col * tileWidth, bottom - bitmap.height, flip, 1, false);
        }
      }
    }
  }
}
