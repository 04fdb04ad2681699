import { DeckFault } from "../../fault/index.ts";
import type { Body } from "./body.ts";
import type { Meter } from "./meter.ts";

const MOST_PAIRS = 200_000;
/** A body can stray this share of its radius before its neighbours must be looked for again. */
const SKIN = 0.5;

export function skinOf(body: Body): number {
  return body.radius * SKIN + 0.5;
}

function reachOf(body: Body): number {
  return body.radius + skinOf(body);
}

/**
 * The level of the finest grid whose cells hold the body's reach. A grid's cells are 2 to the power of its level wide.
 */
function levelOf(body: Body): number {
  return 32 - Math.clz32(Math.ceil(2 * reachOf(body)) - 1);
}

function hashOf(level: number, column: number, row: number): number {
  return (Math.imul(row, 0x9e3779b1) >>> 12) + Math.imul(level, 7919) + column;
}

/**
 * The pairs that could touch before either body leaves its skin, as `older * bodies.length + younger`, in no order.
 * Each size of body has a hashed grid of its own, so the work goes with the number of bodies whatever their sizes.
 */
export function findNeighbours(bodies: readonly Body[], meter: Meter): number[] {
  const mask = (1 << (33 - Math.clz32(bodies.length))) - 1;
  const first = new Int32Array(mask + 1).fill(-1);
  const next = new Int32Array(bodies.length);
  const levels = bodies.map(levelOf);
  const cellOf = (coordinate: number, level: number): number => Math.floor(coordinate / (1 << level)) | 0;
  const columns = bodies.map((body, i) => cellOf(body.x, levels[i]));
  const rows = bodies.map((body, i) => cellOf(body.y, levels[i]));
  for (let i = 0; i < bodies.length; i++) {
    const bucket = hashOf(levels[i], columns[i], rows[i]) & mask;
    next[i] = first[bucket];
    first[bucket] = i;
  }

  const pairs: number[] = [];
  const levelsInUse = [...new Set(levels)];
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    let looked = 0;
    for (const level of levelsInUse) {
      if (level < levels[i]) continue;
      const middleColumn = cellOf(body.x, level);
      const middleRow = cellOf(body.y, level);
      for (let row = middleRow - 1; row <= middleRow + 1; row++) {
        for (let column = middleColumn - 1; column <= middleColumn + 1; column++) {
          looked++;
          for (let j = first[hashOf(level, column, row) & mask]; j >= 0; j = next[j]) {
            looked++;
            if (levels[j] !== level || columns[j] !== column || rows[j] !== row) continue;
            if (level === levels[i] && j <= i) continue;
            const dx = bodies[j].x - body.x;
            const dy = bodies[j].y - body.y;
            const reach = reachOf(body) + reachOf(bodies[j]);
            if (dx * dx + dy * dy < reach * reach) pairs.push(Math.min(i, j) * bodies.length + Math.max(i, j));
          }
        }
      }
    }
    meter.steps(looked);
    if (pairs.length > MOST_PAIRS) {
      throw new DeckFault(`the world is too crowded: more than ${MOST_PAIRS} pairs of bodies are close together`);
    }
  }
  return pairs;
}
