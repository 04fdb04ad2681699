import { ONE_WAY, SOLID } from "./source.ts";
import type { TileMap } from "./tile-map.ts";
import type { Walls } from "./walls.ts";

/** In pixels, from the top left. A side of 0 is taken as a sliver, so that a point is in one cell. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

export interface SweepStop {
  readonly x: number;
  readonly y: number;
  /** The unit normal of the wall that was hit: a diagonal if walls stopped both axes, and (0, 0) if none did. */
  readonly normalX: number;
  readonly normalY: number;
}

const SLIVER = 1 / 1024;
/** Takes a float32 down by at least one step. */
const FLOAT32_STEP = 1 / 0x800000;

function firstCell(position: number, tile: number): number {
  return Math.floor(position / tile);
}

/** The far edge is the float32 sum that a cart gets, so a box that touches a wall by the cart's arithmetic does here. */
function lastCell(position: number, size: number, tile: number): number {
  return Math.max(firstCell(position, tile), Math.ceil(Math.fround(position + size) / tile) - 1);
}

/** Whether any block from (left, top) to (right, bottom) is a wall of one of these kinds, or is outside. */
function anyWall(walls: Walls, kinds: number, left: number, top: number, right: number, bottom: number): boolean {
  if (!walls.has(left, top) || !walls.has(right, bottom)) return true;
  for (let row = top; row <= bottom; row++) {
    walls.budget.charge(right - left + 1);
    for (let col = left; col <= right; col++) if (walls.at(col, row) & kinds) return true;
  }
  return false;
}

/** Whether a box overlaps a solid tile or the outside. Touching is no overlap. */
export function boxIsSolid(walls: Walls, { x, y, w, h }: Box): boolean {
  const { blockWidth, blockHeight } = walls;
  const right = lastCell(x, w, blockWidth);
  const bottom = lastCell(y, h, blockHeight);
  return anyWall(walls, SOLID, firstCell(x, blockWidth), firstCell(y, blockHeight), right, bottom);
}

/** The cells of the map that a box overlaps. */
export function cellsUnder({ grid }: TileMap, { x, y, w, h }: Box): Box {
  const left = Math.max(0, firstCell(x, grid.cellWidth));
  const top = Math.max(0, firstCell(y, grid.cellHeight));
  const cols = Math.min(grid.cols - 1, lastCell(x, w, grid.cellWidth)) + 1 - left;
  const rows = Math.min(grid.rows - 1, lastCell(y, h, grid.cellHeight)) + 1 - top;
  return cols > 0 && rows > 0 ? { x: left, y: top, w: cols, h: rows } : { x: 0, y: 0, w: 0, h: 0 };
}

/** A box's travel along one axis, counted in the cells that its leading edge enters. */
class Travel {
  /** Where it ends. A cart's numbers are float32, so this is one too: rounding it later could put it in a wall. */
  end: number;
  normal = 0;
  private lead: number;
  private readonly start: number;
  private readonly size: number;
  private readonly tile: number;
  private readonly distance: number;
  private readonly direction: number;

  constructor(start: number, size: number, distance: number, tile: number) {
    this.start = start;
    this.size = size > 0 ? size : SLIVER;
    this.tile = tile;
    this.distance = distance;
    this.direction = distance > 0 ? 1 : -1;
    this.end = Math.fround(start + distance);
    this.lead = this.leadAt(start);
  }

  /** The cell that it enters next. */
  get next(): number {
    return this.lead + this.direction;
  }

  /** When it does, as a fraction of the move; infinite if it has stopped or gets no further. */
  get nextTime(): number {
    if (this.normal !== 0 || this.lead === this.leadAt(this.end)) return Number.POSITIVE_INFINITY;
    return (this.contact() - this.start) / this.distance;
  }

  enter(): void {
    this.lead = this.next;
  }

  stop(): void {
    const contact = Math.fround(this.contact());
    // Far from the origin, a sliver is narrower than a float32 step, and can round into the wall.
    const clear =
      this.leadAt(contact) === this.next ? Math.fround(contact - Math.abs(contact) * FLOAT32_STEP) : contact;
    this.end = this.direction > 0 ? Math.max(this.start, clear) : clear;
    this.normal = -this.direction;
  }

  first(time: number): number {
    return this.direction < 0 ? this.lead : Math.min(this.lead, firstCell(this.positionAt(time), this.tile));
  }

  last(time: number): number {
    return this.direction > 0 ? this.lead : Math.max(this.lead, lastCell(this.positionAt(time), this.size, this.tile));
  }

  private leadAt(position: number): number {
    return this.direction > 0 ? lastCell(position, this.size, this.tile) : firstCell(position, this.tile);
  }

  /** Its position when it touches the next cell. */
  private contact(): number {
    return this.direction > 0 ? this.next * this.tile - this.size : this.lead * this.tile;
  }

  private positionAt(time: number): number {
    const position = this.start + this.distance * time;
    if (this.normal !== 0) return this.end;
    return this.direction > 0 ? Math.min(position, this.end) : Math.max(position, this.end);
  }
}

/**
 * Sweeps a box along (dx, dy), a cell at a time. A wall stops one axis and the box slides on along the other. Only the
 * cells that it enters count, so a box that starts inside a wall can leave it. A one-way tile stops a box that comes
 * down on it, unless the box `drops`.
 */
export function moveBox(walls: Walls, box: Box, dx: number, dy: number, drops: boolean): SweepStop {
  const floors = dy > 0 && !drops ? SOLID | ONE_WAY : SOLID;
  const across = new Travel(box.x, box.w, dx, walls.blockWidth);
  const down = new Travel(box.y, box.h, dy, walls.blockHeight);
  for (;;) {
    const acrossTime = across.nextTime;
    const downTime = down.nextTime;
    if (Math.min(acrossTime, downTime) === Number.POSITIVE_INFINITY) break;
    const travel = acrossTime <= downTime ? across : down;
    const blocked =
      travel === across
        ? anyWall(walls, SOLID, across.next, down.first(acrossTime), across.next, down.last(acrossTime))
        : anyWall(walls, floors, across.first(downTime), down.next, across.last(downTime), down.next);
    if (blocked) travel.stop();
    else travel.enter();
  }
  const unit = across.normal !== 0 && down.normal !== 0 ? Math.SQRT1_2 : 1;
  return { x: across.end, y: down.end, normalX: across.normal * unit, normalY: down.normal * unit };
}
