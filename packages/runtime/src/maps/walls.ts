import { type Bitmap, bitAt } from "../display/index.ts";
import { SHAPE_SHIFT } from "./grid.ts";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, ONE_WAY, SOLID, type WallKind } from "./source.ts";
import type { TileMap } from "./tile-map.ts";

/** Pays for a search as it goes, and throws when the budget is spent. */
export interface Budget {
  charge(steps: number): void;
}

/** A map's walls as equal blocks, for boxes and rays. */
export interface Walls {
  /** A block's size in screen pixels. */
  readonly blockWidth: number;
  readonly blockHeight: number;
  readonly budget: Budget;
  /** `SOLID` and `ONE_WAY` as bits. Outside the map is solid. */
  at(col: number, row: number): number;
  has(col: number, row: number): boolean;
}

/** Each cell is a block. */
class CellWalls implements Walls {
  readonly blockWidth: number;
  readonly blockHeight: number;

  constructor(
    private readonly map: TileMap,
    readonly budget: Budget,
  ) {
    this.blockWidth = map.grid.cellWidth;
    this.blockHeight = map.grid.cellHeight;
  }

  at(col: number, row: number): number {
    return this.map.wallsAt(col, row);
  }

  has(col: number, row: number): boolean {
    return this.map.has(col, row);
  }
}

/** A tile's shape where it lies on the map, in the art's pixels. */
class PlacedShape {
  private readonly width: number;
  private readonly height: number;

  constructor(
    private readonly shape: Bitmap,
    private readonly wall: WallKind,
    private readonly flips: number,
    private readonly left: number,
    private readonly bottom: number,
  ) {
    this.width = flips & FLIP_DIAGONAL ? shape.height : shape.width;
    this.height = flips & FLIP_DIAGONAL ? shape.width : shape.height;
  }

  /** A one-way shape holds only along its top. */
  at(x: number, y: number): number {
    return this.covers(x, y) && (this.wall === SOLID || !this.covers(x, y - 1)) ? this.wall : 0;
  }

  private covers(x: number, y: number): boolean {
    const { shape, flips, width, height } = this;
    const across = x - this.left;
    const down = y - this.bottom + height;
    if (across < 0 || down < 0 || across >= width || down >= height) return false;
    const u = flips & FLIP_X ? width - 1 - across : across;
    const v = flips & FLIP_Y ? height - 1 - down : down;
    return (
      (flips & FLIP_DIAGONAL ? bitAt(shape.mask, shape.stride, v, u) : bitAt(shape.mask, shape.stride, u, v)) === 1
    );
  }
}

/** Each pixel of the art is a block, for a map with walls that do not fill their cells. */
class PixelWalls implements Walls {
  readonly blockWidth: number;
  readonly blockHeight: number;
  /** The shapes that may reach into each cell that has been looked at. */
  private readonly near = new Map<number, PlacedShape[]>();

  constructor(
    private readonly map: TileMap,
    readonly budget: Budget,
  ) {
    this.blockWidth = map.grid.scale;
    this.blockHeight = map.grid.scale;
  }

  at(x: number, y: number): number {
    const { cols, tileWidth, tileHeight } = this.map.grid;
    const col = Math.floor(x / tileWidth);
    const row = Math.floor(y / tileHeight);
    const whole = this.map.wallsAt(col, row);
    if (whole & SOLID) return SOLID;
    const shapes = this.near.get(row * cols + col) ?? this.gather(col, row);
    this.budget.charge(shapes.length);
    return shapes.reduce((bits, shape) => bits | shape.at(x, y), y === row * tileHeight ? whole & ONE_WAY : 0);
  }

  has(x: number, y: number): boolean {
    const { tileWidth, tileHeight } = this.map.grid;
    return this.map.has(Math.floor(x / tileWidth), Math.floor(y / tileHeight));
  }

  private gather(col: number, row: number): PlacedShape[] {
    const { map } = this;
    const { cols, rows, tileWidth, tileHeight, ground, shapeOverhang: hang } = map.grid;
    const firstCol = Math.max(0, col - Math.ceil(hang.right / tileWidth));
    const lastCol = Math.min(cols - 1, col + Math.ceil(hang.left / tileWidth));
    const lastRow = Math.min(rows - 1, row + Math.ceil(hang.up / tileHeight));
    const shapes: PlacedShape[] = [];
    for (let r = Math.max(0, row - Math.ceil(hang.down / tileHeight)); r <= lastRow; r++) {
      this.budget.charge((lastCol - firstCol + 1) * (8 + ground.length));
      for (let c = firstCol; c <= lastCol; c++) {
        if (map.wallsAt(c, r) >> SHAPE_SHIFT === 0) continue;
        for (const { tile, flips } of map.tilesAt(c, r)) {
          const { shape, wall, offset } = tile;
          if (shape)
            shapes.push(new PlacedShape(shape, wall, flips, c * tileWidth + offset.x, (r + 1) * tileHeight + offset.y));
        }
      }
    }
    this.near.set(row * cols + col, shapes);
    return shapes;
  }
}

/** The walls that a map has now. They are good for one search. */
export function wallsOf(map: TileMap, budget: Budget): Walls {
  return map.isShaped ? new PixelWalls(map, budget) : new CellWalls(map, budget);
}
