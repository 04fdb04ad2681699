import type { Vec } from "../kit/index.ts";
import type { TileMap } from "./tile-map.ts";
import type { Budget } from "./walls.ts";

/** The four sides come first, so that a path goes straight where that is as short. */
const STEP_X = [0, 1, 0, -1, 1, 1, -1, -1];
const STEP_Y = [-1, 0, 1, 0, -1, 1, 1, -1];

// Scratch, so that a short search of a large map costs little. `depths` is all 0 between searches.
let depths = new Int32Array(0);
let queue = new Int32Array(0);

/** Whether a step from (col, row) ends in an open cell. A diagonal one may not cut the corner of a wall. */
function isFree(map: TileMap, col: number, row: number, way: number): boolean {
  const toCol = col + STEP_X[way];
  const toRow = row + STEP_Y[way];
  return !map.blocks(toCol, toRow) && (way < 4 || !(map.blocks(toCol, row) || map.blocks(col, toRow)));
}

interface Spread {
  readonly diagonal: boolean;
  /** The most steps to go. */
  readonly limit: number;
  /** The index of a cell at which to stop. */
  readonly goal?: number;
}

/**
 * Searches breadth first from a cell of the map. `read` is then given the cells that were reached, and finds 1 + the
 * steps to each in `depths`.
 */
function spread<T>(map: TileMap, from: Vec, how: Spread, budget: Budget, read: (reached: Int32Array) => T): T {
  const { cols, rows } = map.grid;
  const ways = how.diagonal ? 8 : 4;
  if (depths.length < cols * rows) {
    depths = new Int32Array(cols * rows);
    queue = new Int32Array(cols * rows);
  }
  queue[0] = from.y * cols + from.x;
  depths[queue[0]] = 1;
  let count = 1;
  try {
    for (let next = 0; next < count && queue[next] !== how.goal && depths[queue[next]] <= how.limit; next++) {
      budget.charge(2 * ways);
      const index = queue[next];
      const row = (index / cols) | 0;
      const col = index - row * cols;
      for (let way = 0; way < ways; way++) {
        const neighbour = index + STEP_Y[way] * cols + STEP_X[way];
        if (depths[neighbour] !== 0 || !isFree(map, col, row, way)) continue;
        depths[neighbour] = depths[index] + 1;
        queue[count++] = neighbour;
      }
    }
    return read(queue.subarray(0, count));
  } finally {
    for (let i = 0; i < count; i++) depths[queue[i]] = 0;
  }
}

/** The fewest steps from a cell to each of the map's, row by row, with null for one that cannot be reached. */
export function distancesFrom(map: TileMap, from: Vec, how: Spread, budget: Budget): (number | null)[] {
  const distances = new Array<number | null>(map.grid.cols * map.grid.rows).fill(null);
  if (!map.has(from.x, from.y)) return distances;
  return spread(map, from, how, budget, (reached) => {
    for (const index of reached) distances[index] = depths[index] - 1;
    return distances;
  });
}

/** The indexes of the cells of a shortest way, from the one after `from` up to `to`. It is empty if there is none. */
export function findPath(map: TileMap, from: Vec, to: Vec, diagonal: boolean, budget: Budget): number[] {
  if (!map.has(from.x, from.y) || map.blocks(to.x, to.y)) return [];
  const { cols } = map.grid;
  const depthAt = (col: number, row: number): number => (map.has(col, row) ? depths[row * cols + col] : 0);
  const how = { diagonal, limit: Number.POSITIVE_INFINITY, goal: to.y * cols + to.x };
  return spread(map, from, how, budget, () => {
    const path: number[] = [];
    let { x, y } = to;
    for (let depth = depthAt(x, y); depth > 1; depth--) {
      path.push(y * cols + x);
      let way = 0;
      while (
        depthAt(x - STEP_X[way], y - STEP_Y[way]) !== depth - 1 ||
        !isFree(map, x - STEP_X[way], y - STEP_Y[way], way)
      )
        way++;
      x -= STEP_X[way];
      y -= STEP_Y[way];
    }
    return path.reverse();
  });
}
