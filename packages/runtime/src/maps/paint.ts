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

/** One drawing of a map, a layer at a time. */
class Painting {
  /** The first tick at which an animated tile that was drawn shows another frame. */
  changesAt = Number.POSITIVE_INFINITY;
  private readonly frames = new Map<Tile, number>();

  /** `left` and `top` are the map's corner on the screen. */
  constructor(
    private readonly map: EditedGrid,
    private readonly pen: Pen,
    private readonly left: number,
    private readonly top: number,
    private readonly showing: Showing | undefined,
  ) {}

  /**
   * The pen must take the screen's own coordinates. `beneath` is the layers that were drawn before this one, if the
   * screen was black before those.
   */
  paint(layer: Layer, beneath: readonly Layer[] | null): void {
    const { pen } = this;
    const { grid, edits } = this.map;
    const { scale, tiles } = grid;
    const overhang = layer.role === "picture" ? NO_OVERHANG : this.map.overhang;
    const [across, down] = this.spansOf(layer, overhang);
    pen.work++;
    if (!(across.count > 0 && down.count > 0)) return;
    const { cols, cells } = layer;
    const edited = layer.role === "ground" && edits.size > 0;
    const shiftCols = Math.round(layer.offset.x / grid.tileWidth);
    const shiftRows = Math.round(layer.offset.y / grid.tileHeight);
    // Where nothing hangs over, a cell is black until its first tile, whose black pixels need not be painted.
    const staysBlack = beneath !== null && pen.frame.painting && Object.values(overhang).every((side) => side <= 0);
    const isLowest = staysBlack && beneath.length === 0;
    const under = staysBlack && beneath.length === 1 && isAlignedWith(layer, beneath[0]) ? beneath[0].cells : null;
    const { leftward, upward } = grid;
    const isFloor = layer === grid.floor;
    // Only a layer that reaches the clip gets here, so these are small, and the engine can keep them as integers.
    const [left, width, first, count] = [across.start | 0, across.cell | 0, across.first | 0, across.count | 0];
    for (let j = 0; j < down.count && pen.work <= Math.min(pen.allowance, HOPELESS_WORK); j++) {
      const drawnRow = (down.first + (upward ? down.count - 1 - j : j)) | 0;
      const row = down.wrap(drawnRow) | 0;
      const bottom = (down.start + (drawnRow + 1) * down.cell) | 0;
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
  }

  private spansOf(layer: Layer, overhang: Overhang): [across: CellSpan, down: CellSpan] {
    const { pen, showing } = this;
    const { scale, tiles, tileWidth, tileHeight, parallaxOrigin } = this.map.grid;
    const { cols, rows, cells, offset, parallax, repeatsX, repeatsY } = layer;
    const frames = layer.role === "picture" ? tiles[cells[0] - 1].frames : [{ width: tileWidth, height: tileHeight }];
    const width = scale * frames.reduce((most, frame) => Math.max(most, frame.width), 0);
    const height = scale * frames.reduce((most, frame) => Math.max(most, frame.height), 0);
    pen.work += frames.length >> 2;
    // The camera at which all layers line up, and how far a layer has scrolled under the present one.
    const restX = parallaxOrigin ? parallaxOrigin.x * scale - CONTENT_WIDTH / 2 : 0;
    const restY = parallaxOrigin ? parallaxOrigin.y * scale - CONTENT_HEIGHT / 2 : 0;
    const scrolled = (camera: number, rest: number, rate: number): number =>
      showing && rate !== 1 ? Math.floor(rest + (camera - rest) * rate) : camera;
    const left = Math.round(offset.x * scale) - scrolled(-this.left, restX, parallax.x);
    const top = CONTENT_TOP + Math.round(offset.y * scale) - scrolled(CONTENT_TOP - this.top, restY, parallax.y);
    return [
      new CellSpan(left, width, cols, repeatsX, pen.left - overhang.right * scale, pen.right + overhang.left * scale),
      new CellSpan(top, height, rows, repeatsY, pen.top - overhang.down * scale, pen.bottom + overhang.up * scale),
    ];
  }

  private editAt(col: number, row: number): Tile | null | undefined {
    const { grid, edits } = this.map;
    return col >= 0 && col < grid.cols ? edits.get(row * grid.cols + col) : undefined;
  }

  private bitmapOf(tile: Tile, cell: number): Bitmap {
    const frames = (cell & FLIP_DIAGONAL ? tile.transposed : null) ?? tile.frames;
    return frames[tile.ends.length === 0 ? 0 : (this.frames.get(tile) ?? this.findFrame(tile))];
  }

  private findFrame(tile: Tile): number {
    const { ends } = tile;
    const clock = this.showing?.clock ?? 0;
    const ms = (clock * TICK_MS) % ends[ends.length - 1];
    const frame = ends.findIndex((end) => end > ms);
    this.pen.work += ends.length >> 2;
    this.changesAt = Math.min(this.changesAt, clock + Math.ceil((ends[frame] - ms) / TICK_MS));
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
  const beneath: Layer[] | null = showing?.onBlack ? [] : null;
  for (const depth of showing?.depth ? [showing.depth] : ["behind", "front"]) {
    for (const layer of map.grid.layers) {
      if (layer.front !== (depth === "front") || layer.fade === 1) continue;
      const outer = pen.takeInking({ ink: layer.ink, shade: 1, fade: layer.fade });
      pen.shifted(pen.originX, pen.originY, () => painting.paint(layer, beneath));
      pen.dropInking(outer);
      beneath?.push(layer);
    }
  }
  return painting.changesAt;
}
