import {
  type Bitmap,
  blit,
  CONTENT_HEIGHT,
  CONTENT_TOP,
  CONTENT_WIDTH,
  litPart,
  MIRROR_X,
  MIRROR_Y,
  type Pen,
  type Showing,
} from "../display/index.ts";
import type { Vec } from "../kit/index.ts";
import { TICK_MS } from "../pace/index.ts";
import type { Grid } from "./grid.ts";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Layer, TILE_BITS } from "./source.ts";
import { NO_OVERHANG, type Overhang, type Tile } from "./tile.ts";

/**
 * Drawing a map stops once it has cost more steps than a tick may take. Charging for those steps then ends the tick.
 */
const HOPELESS_WORK = 50_000_000;

interface EditedGrid {
  readonly grid: Grid;
  readonly edits: ReadonlyMap<number, Tile | null>;
  readonly overhang: Overhang;
}

/** The cells of a layer that can reach the clip along one axis. In a layer that repeats, they run past its ends. */
class CellSpan {
  /** Where cell 0 starts on the screen. */
  readonly start: number;
  readonly first: number;
  readonly count: number;

  /** `low` and `high` are the clip's edges, moved out by as much as pictures can hang into it. */
  constructor(
    start: number,
    readonly cell: number,
    private readonly cells: number,
    private readonly repeats: boolean,
    low: number,
    high: number,
  ) {
    this.start = repeats ? start % (cell * cells) : start;
    const first = Math.floor((low - this.start) / cell);
    const end = Math.ceil((high - this.start) / cell);
    this.first = repeats ? first : Math.max(0, first);
    this.count = (repeats ? end : Math.min(cells, end)) - this.first;
  }

  /** The place in the layer of what is drawn as the `index`th cell. */
  wrap(index: number): number {
    return this.repeats ? ((index % this.cells) + this.cells) % this.cells : index;
  }
}

/** How far a layer has scrolled under a camera, if all layers line up when the camera is at `rest`. */
function scrolled(camera: number, rest: number, rate: number): number {
  return rate === 1 ? camera : Math.floor(rest + (camera - rest) * rate);
}

/** One drawing of a map, a layer at a time. Its pen must take the screen's own coordinates. */
class Painting {
  /** The first tick at which an animated tile that was drawn shows another frame. */
  changesAt = Number.POSITIVE_INFINITY;
  /** The frame that each animated tile shows, once one has been drawn. */
  private frames: Map<Tile, number> | undefined;
  /** How many layers have been drawn, and the first of them. */
  private drawn = 0;
  private lowest: Layer | undefined;

  /** `left` and `top` are the map's corner on the screen. */
  constructor(
    private readonly map: EditedGrid,
    private readonly pen: Pen,
    private readonly left: number,
    private readonly top: number,
    private readonly showing: Showing | undefined,
  ) {}

  /** Paints the layers that go in front of the game, or those that go behind it. */
  paintLayers(front: boolean): void {
    const { pen } = this;
    for (const layer of this.map.grid.layers) {
      if (layer.front !== front || layer.fade === 1) continue;
      const outer = pen.takeInking({ ink: layer.ink, shade: 1, fade: layer.fade });
      pen.work++;
      if (layer.corners) this.paintObjects(layer, layer.corners);
      else this.paintCells(layer);
      pen.dropInking(outer);
      this.lowest ??= layer;
      this.drawn++;
    }
  }

  private get isAffordable(): boolean {
    return this.pen.work <= Math.min(this.pen.allowance, HOPELESS_WORK);
  }

  /** Where a layer's left side is on the screen. */
  private leftOf({ offset, parallax }: Layer): number {
    const { scale, parallaxOrigin } = this.map.grid;
    const rest = parallaxOrigin ? parallaxOrigin.x * scale - CONTENT_WIDTH / 2 : 0;
    return Math.round(offset.x * scale) - scrolled(-this.left, rest, this.showing ? parallax.x : 1);
  }

  private topOf({ offset, parallax }: Layer): number {
    const { scale, parallaxOrigin } = this.map.grid;
    const rest = parallaxOrigin ? parallaxOrigin.y * scale - CONTENT_HEIGHT / 2 : 0;
    const camera = CONTENT_TOP - this.top;
    return CONTENT_TOP + Math.round(offset.y * scale) - scrolled(camera, rest, this.showing ? parallax.y : 1);
  }

  private paintObjects(layer: Layer, corners: readonly Vec[]): void {
    const { pen } = this;
    const { scale, tiles } = this.map.grid;
    const left = this.leftOf(layer);
    const top = this.topOf(layer);
    for (let i = 0; i < corners.length && this.isAffordable; i++) {
      const bitmap = this.bitmapOf(tiles[layer.cells[i] - 1], 0);
      pen.work++;
      blit(pen, bitmap, left + corners[i].x * scale, top + corners[i].y * scale, 0, scale, false);
    }
  }

  private paintCells(layer: Layer): void {
    const { pen, lowest } = this;
    const { scale, tiles, tileWidth, tileHeight, upward } = this.map.grid;
    const { cols, rows, cells, repeatsX, repeatsY } = layer;
    const isPicture = layer.role === "picture";
    const { left, right, up, down } = isPicture ? NO_OVERHANG : this.map.overhang;
    let width = isPicture ? 0 : tileWidth * scale;
    let height = isPicture ? 0 : tileHeight * scale;
    if (isPicture) {
      const { frames } = tiles[cells[0] - 1];
      pen.work += frames.length >> 2;
      for (const frame of frames) {
        width = Math.max(width, frame.width * scale);
        height = Math.max(height, frame.height * scale);
      }
    }
    const across = new CellSpan(
      this.leftOf(layer),
      width,
      cols,
      repeatsX,
      pen.left - right * scale,
      pen.right + left * scale,
    );
    const downward = new CellSpan(
      this.topOf(layer),
      height,
      rows,
      repeatsY,
      pen.top - down * scale,
      pen.bottom + up * scale,
    );
    if (!(across.count > 0 && downward.count > 0)) return;
    // Where nothing hangs over, a cell is black until its first tile, whose black pixels need not be painted.
    const staysBlack = this.showing?.onBlack === true && pen.frame.painting && Math.max(left, right, up, down) <= 0;
    const isLowest = staysBlack && this.drawn === 0;
    const under = staysBlack && this.drawn === 1 && lowest && isAlignedWith(layer, lowest) ? lowest.cells : null;
    for (let j = 0; j < downward.count && this.isAffordable; j++) {
      const drawnRow = (downward.first + (upward ? downward.count - 1 - j : j)) | 0;
      const bottom = downward.start + (drawnRow + 1) * height;
      this.paintRow(layer, across, downward.wrap(drawnRow) | 0, bottom | 0, isLowest, under);
    }
  }

  /** The screen is black under a cell if the layer `isLowest`, or if that cell of `under` is empty. */
  private paintRow(
    layer: Layer,
    across: CellSpan,
    row: number,
    bottom: number,
    isLowest: boolean,
    under: Uint32Array | null,
  ): void {
    const { pen } = this;
    const { grid, edits } = this.map;
    const { scale, tiles, leftward } = grid;
    const { cols, cells } = layer;
    const edited = layer.role === "ground" && edits.size > 0;
    const shiftCols = Math.round(layer.offset.x / grid.tileWidth);
    const shiftRows = Math.round(layer.offset.y / grid.tileHeight);
    const isFloor = layer === grid.floor;
    // Only a layer that reaches the clip gets here, so these are small, and the engine can keep them as integers.
    const left = across.start | 0;
    const width = across.cell | 0;
    const first = across.first | 0;
    const count = across.count | 0;
    pen.work += (count + 3) >> 2;
    for (let i = 0; i < count; i++) {
      const drawnCol = first + (leftward ? count - 1 - i : i);
      const col = across.wrap(drawnCol) | 0;
      const edit = edited ? this.editAt(col + shiftCols, row + shiftRows) : undefined;
      const cell = edit === undefined ? cells[row * cols + col] | 0 : 0;
      const tile = cell !== 0 ? tiles[(cell & TILE_BITS) - 1] : isFloor ? edit : null;
      if (!tile) continue;
      const bitmap = this.bitmapOf(tile, cell);
      const isFirst = isLowest || (under !== null && under[row * cols + col] === 0);
      const x = left + drawnCol * width + (tile.offset.x | 0) * scale;
      const y = bottom + ((tile.offset.y | 0) - bitmap.height) * scale;
      const flip = (cell & FLIP_X ? MIRROR_X : 0) | (cell & FLIP_Y ? MIRROR_Y : 0);
      blit(pen, isFirst ? litPart(bitmap) : bitmap, x, y, flip, scale, false);
    }
  }

  private editAt(col: number, row: number): Tile | null | undefined {
    const { grid, edits } = this.map;
    return col >= 0 && col < grid.cols ? edits.get(row * grid.cols + col) : undefined;
  }

  private bitmapOf(tile: Tile, cell: number): Bitmap {
    const frames = (cell & FLIP_DIAGONAL ? tile.transposed : null) ?? tile.frames;
    return frames[tile.ends.length === 0 ? 0 : (this.frames?.get(tile) ?? this.findFrame(tile))];
  }

  private findFrame(tile: Tile): number {
    const { ends } = tile;
    const clock = this.showing?.clock ?? 0;
    const ms = (clock * TICK_MS) % ends[ends.length - 1];
    const frame = ends.findIndex((end) => end > ms);
    this.pen.work += ends.length >> 2;
    this.changesAt = Math.min(this.changesAt, clock + Math.ceil((ends[frame] - ms) / TICK_MS));
    this.frames ??= new Map();
    this.frames.set(tile, frame);
    return frame;
  }
}

/** Whether each cell of one layer lies just over the same cell of the other. */
function isAlignedWith(a: Layer, b: Layer): boolean {
  return a.role === "ground" && b.role === "ground" && a.offset.x === b.offset.x && a.offset.y === b.offset.y;
}

/** Draws the cells that can reach the pen's clip. It is `Scene.draw`. */
export function paintMap(map: EditedGrid, pen: Pen, x: number, y: number, showing?: Showing): number {
  const painting = new Painting(map, pen, x + pen.originX, y + pen.originY, showing);
  pen.shifted(pen.originX, pen.originY, () => {
    if (showing?.depth !== "front") painting.paintLayers(false);
    if (showing?.depth !== "behind") painting.paintLayers(true);
  });
  return painting.changesAt;
}
