// Symmetric shadowcasting. Light spreads from the middle of a cell through four quarters, a row at a time, and a wall
// casts the shadow of a line through its middle. An open cell is seen if its own middle is lit, which makes sight go
// both ways. Slopes are fractions of whole numbers, so no rounding can favour one end.
import type { Vec } from "../kit/index.ts";
import type { TileMap } from "./tile-map.ts";
import type { Budget } from "./walls.ts";

/** The way in which each quarter faces. */
const QUARTERS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
const BEAM_STEPS = 8;
const CELL_STEPS = 4;

type Slope = readonly [across: number, depth: number];

/** The light that reaches one row of a quarter. */
interface Beam {
  readonly depth: number;
  readonly low: Slope;
  readonly high: Slope;
}

/** Calls `see` for each cell of one quarter that is in sight, by how far ahead and to the side it lies. */
function shine(
  reach: number,
  isWall: (depth: number, side: number) => boolean,
  see: (depth: number, side: number) => void,
  budget: Budget,
): void {
  const beams: Beam[] = [{ depth: 1, low: [-1, 1], high: [1, 1] }];
  for (let beam = beams.pop(); beam; beam = beams.pop()) {
    const { depth, high } = beam;
    let { low } = beam;
    if (depth > reach) continue;
    const first = Math.floor((2 * depth * low[0] + low[1]) / (2 * low[1]));
    const last = Math.ceil((2 * depth * high[0] - high[1]) / (2 * high[1]));
    budget.charge(BEAM_STEPS + CELL_STEPS * (last - first + 1));
    let wasOpen = false;
    for (let side = first; side <= last; side++) {
      const isOpen = !isWall(depth, side);
      if (isOpen && !wasOpen && side > first) low = [2 * side - 1, 2 * depth];
      if (!isOpen && wasOpen) beams.push({ depth: depth + 1, low, high: [2 * side - 1, 2 * depth] });
      if (!isOpen || (side * low[1] >= depth * low[0] && side * high[1] <= depth * high[0])) see(depth, side);
      wasOpen = isOpen;
    }
    if (wasOpen) beams.push({ depth: depth + 1, low, high });
  }
}

/** The cells that can be seen from one, itself and walls included, as indexes in reading order. */
export function cellsInSight(map: TileMap, { x, y }: Vec, radius: number, budget: Budget): number[] {
  if (!map.has(x, y)) return [];
  const { cols, rows } = map.grid;
  const reach = Math.floor(radius);
  const left = Math.max(0, x - reach);
  const top = Math.max(0, y - reach);
  const width = Math.min(cols, x + reach + 1) - left;
  const area = width * (Math.min(rows, y + reach + 1) - top);
  budget.charge(area >> 2);
  const seen = new Uint8Array(area);
  seen[(y - top) * width + x - left] = 1;
  for (const [aheadX, aheadY] of QUARTERS) {
    const colAt = (depth: number, side: number): number => x + aheadX * depth + aheadY * side;
    const rowAt = (depth: number, side: number): number => y + aheadY * depth + aheadX * side;
    const see = (depth: number, side: number): void => {
      const col = colAt(depth, side);
      const row = rowAt(depth, side);
      if (depth * depth + side * side <= radius * radius && map.has(col, row))
        seen[(row - top) * width + col - left] = 1;
    };
    shine(reach, (depth, side) => map.blocks(colAt(depth, side), rowAt(depth, side)), see, budget);
  }
  const indexes: number[] = [];
  for (let i = 0; i < area; i++) if (seen[i]) indexes.push((top + Math.floor(i / width)) * cols + left + (i % width));
  return indexes;
}
