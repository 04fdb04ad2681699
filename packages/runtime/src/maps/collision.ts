import type { TileMap } from "./tile-map.ts";

/** In pixels, from the top left. A side of 0 is taken as a sliver, so that a point is in one cell. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

/** Counts the cells that are looked at, for the caller to charge. */
export interface Tally {
  cells: number;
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

function anySolid(map: TileMap, left: number, top: number, right: number, bottom: number, tally: Tally): boolean {
  if (!map.has(left, top) || !map.has(right, bottom)) return true;
  for (let row = top; row <= bottom; row++) {
    tally.cells += right - left + 1;
    for (let col = left; col <= right; col++) if (map.isSolid(col, row)) return true;
  }
  return false;
}

/** Whether a box overlaps a solid tile or the outside. Touching is no overlap. */
export function boxIsSolid(map: TileMap, { x, y, w, h }: Box, tally: Tally): boolean {
  const { tileWidth, tileHeight } = map.grid;
  const right = lastCell(x, w, tileWidth);
  const bottom = lastCell(y, h, tileHeight);
  return anySolid(map, firstCell(x, tileWidth), firstCell(y, tileHeight), right, bottom, tally);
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
 * cells that it enters count, so a box that starts inside a wall can leave it.
 */
export function moveBox(map: TileMap, box: Box, dx: number, dy: number, tally: Tally): SweepStop {
  const across = new Travel(box.x, box.w, dx, map.grid.tileWidth);
  const down = new Travel(box.y, box.h, dy, map.grid.tileHeight);
  for (;;) {
    const acrossTime = across.nextTime;
    const downTime = down.nextTime;
    if (Math.min(acrossTime, downTime) === Number.POSITIVE_INFINITY) break;
    const travel = acrossTime <= downTime ? across : down;
    const blocked =
      travel === across
        ? anySolid(map, across.next, down.first(acrossTime), across.next, down.last(acrossTime), tally)
        : anySolid(map, across.first(downTime), down.next, across.last(downTime), down.next, tally);
    if (blocked) travel.stop();
    else travel.enter();
  }
  const unit = across.normal !== 0 && down.normal !== 0 ? Math.SQRT1_2 : 1;
  return { x: across.end, y: down.end, normalX: across.normal * unit, normalY: down.normal * unit };
}

/** The fraction of a move at which it reaches an edge. A move whose float32 end is on the edge reaches it. */
function timeTo(edge: number, from: number, distance: number): number {
  if (distance === 0) return Number.POSITIVE_INFINITY;
  const time = (edge - from) / distance;
  return Math.fround(from + distance) === edge ? Math.min(time, 1) : time;
}

/** The first point of the segment from (x, y) to (x + dx, y + dy) that is in a solid tile or on its edge, going in. */
export function raycast(
  map: TileMap,
  x: number,
  y: number,
  dx: number,
  dy: number,
  tally: Tally,
): { x: number; y: number } | null {
  const { tileWidth, tileHeight } = map.grid;
  // A ray that starts on a cell's edge and points away from that cell never enters it.
  let col = dx < 0 ? Math.ceil(x / tileWidth) - 1 : firstCell(x, tileWidth);
  let row = dy < 0 ? Math.ceil(y / tileHeight) - 1 : firstCell(y, tileHeight);
  if (map.isSolid(col, row)) return { x, y };
  for (;;) {
    tally.cells++;
    const edgeX = (dx > 0 ? col + 1 : col) * tileWidth;
    const edgeY = (dy > 0 ? row + 1 : row) * tileHeight;
    const timeX = timeTo(edgeX, x, dx);
    const timeY = timeTo(edgeY, y, dy);
    if (Math.min(timeX, timeY) > 1) return null;
    if (timeX <= timeY) col += Math.sign(dx);
    else row += Math.sign(dy);
    if (map.isSolid(col, row))
      return timeX <= timeY ? { x: edgeX, y: y + dy * timeX } : { x: x + dx * timeY, y: edgeY };
  }
}
