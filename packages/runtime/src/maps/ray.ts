import type { Vec } from "../kit/index.ts";
import { SOLID } from "./source.ts";
import type { Walls } from "./walls.ts";

export interface RayHit extends Vec {
  /** The fraction of the segment that lies before it. */
  readonly time: number;
  /** A point inside the wall, which tells the cell. */
  readonly inside: Vec;
  /** The side of the wall that was hit, unless the ray starts in it. */
  readonly face: "left" | "right" | "top" | "bottom" | null;
}

/** The fraction of a move at which it reaches an edge. A move whose float32 end is on the edge reaches it. */
function timeTo(edge: number, from: number, distance: number): number {
  if (distance === 0) return Number.POSITIVE_INFINITY;
  const time = (edge - from) / distance;
  return Math.fround(from + distance) === edge ? Math.min(time, 1) : time;
}

/** The first point of the segment from (x, y) to (x + dx, y + dy) that is in a solid tile or on its edge, going in. */
export function raycast(walls: Walls, x: number, y: number, dx: number, dy: number): RayHit | null {
  const { blockWidth, blockHeight } = walls;
  const faceX = dx > 0 ? "left" : "right";
  const faceY = dy > 0 ? "top" : "bottom";
  // A ray that starts on a block's edge and points away from that block never enters it.
  let col = dx < 0 ? Math.ceil(x / blockWidth) - 1 : Math.floor(x / blockWidth);
  let row = dy < 0 ? Math.ceil(y / blockHeight) - 1 : Math.floor(y / blockHeight);
  const hit = (atX: number, atY: number, time: number, face: RayHit["face"]): RayHit => ({
    x: atX,
    y: atY,
    time,
    inside: { x: (col + 0.5) * blockWidth, y: (row + 0.5) * blockHeight },
    face,
  });
  if (walls.at(col, row) & SOLID) {
    // It may start against the wall, and not in it.
    if (dx !== 0 && x % blockWidth === 0 && !(walls.at(col - Math.sign(dx), row) & SOLID)) return hit(x, y, 0, faceX);
    if (dy !== 0 && y % blockHeight === 0 && !(walls.at(col, row - Math.sign(dy)) & SOLID)) return hit(x, y, 0, faceY);
    return hit(x, y, 0, null);
  }
  for (;;) {
    walls.budget.charge(1);
    const edgeX = (dx > 0 ? col + 1 : col) * blockWidth;
    const edgeY = (dy > 0 ? row + 1 : row) * blockHeight;
    const timeX = timeTo(edgeX, x, dx);
    const timeY = timeTo(edgeY, y, dy);
    if (Math.min(timeX, timeY) > 1) return null;
    if (timeX <= timeY) col += Math.sign(dx);
    else row += Math.sign(dy);
    if (walls.at(col, row) & SOLID) {
      return timeX <= timeY ? hit(edgeX, y + dy * timeX, timeX, faceX) : hit(x + dx * timeY, edgeY, timeY, faceY);
    }
  }
}
