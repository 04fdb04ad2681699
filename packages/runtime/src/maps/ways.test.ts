import fc from "fast-check";
import { expect, it } from "vitest";
import { cellsInSight, distancesFrom, findPath } from "./index.ts";
import { between, caves, mapOf, UNLIMITED } from "./testing/maps.ts";

const [COLS, ROWS] = [13, 9];
const CELLS = Array.from({ length: COLS * ROWS }, (_, i) => ({ x: i % COLS, y: Math.floor(i / COLS) }));
const cell = fc.record({ x: between(0, COLS - 1), y: between(0, ROWS - 1) });
const cave = caves(COLS, ROWS);

const isOpen = (rows, x, y) => (rows[y]?.[x] ?? "#") !== "#";

function isStep(rows, from, to, diagonal) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  if (!isOpen(rows, to.x, to.y) || across > 1 || down > 1) return false;
  return across + down === 1 || (diagonal && isOpen(rows, from.x, to.y) && isOpen(rows, to.x, from.y));
}

function naiveDistances(rows, from, diagonal) {
  const distances = CELLS.map(({ x, y }) => (x === from.x && y === from.y ? 0 : null));
  for (let steps = 0; distances.includes(steps); steps++) {
    const edge = CELLS.filter((_, i) => distances[i] === steps);
    for (const [i, to] of CELLS.entries())
      if (edge.some((at) => isStep(rows, at, to, diagonal))) distances[i] ??= steps + 1;
  }
  return distances;
}

/** The line between two middles passes no wall, when it is moved by a hair to one side or the other. */
function naiveSees(rows, from, to) {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (axis, i, hair) => Math.round(from[axis] + ((to[axis] - from[axis]) * i) / length + hair);
  const between = Array.from({ length: Math.max(0, length - 1) }, (_, i) => i + 1);
  return [1e-6, -1e-6].some((hair) => between.every((i) => isOpen(rows, along("x", i, hair), along("y", i, hair))));
}

it("gives the distances that a naive search does, as far as its limit", () => {
  const limits = fc.constantFrom(0, 3, 3.5, Number.POSITIVE_INFINITY);
  fc.assert(
    fc.property(cave, cell, fc.boolean(), limits, (rows, from, diagonal, limit) => {
      const expected = naiveDistances(rows, from, diagonal).map((steps) => (steps > limit ? null : steps));
      expect(distancesFrom(mapOf(...rows), from, { diagonal, limit }, UNLIMITED)).toEqual(expected);
    }),
    { seed: 1, numRuns: 150 },
  );
});

it("finds a path of real steps that is as short as any, or none if there is none", () => {
  fc.assert(
    fc.property(cave, cell, cell, fc.boolean(), (rows, from, to, diagonal) => {
      const path = findPath(mapOf(...rows), from, to, diagonal, UNLIMITED).map((index) => CELLS[index]);
      expect(path).toHaveLength(naiveDistances(rows, from, diagonal)[to.y * COLS + to.x] ?? 0);
      expect(path.every((each, i) => isStep(rows, path[i - 1] ?? from, each, diagonal))).toBe(true);
      expect(path.at(-1) ?? to).toEqual(to);
    }),
    { seed: 2, numRuns: 200 },
  );
});

it("searches afresh after a budget has cut a search short", () => {
  const map = mapOf("....", "....");
  let left = 3;
  const mean = {
    charge() {
      if (left-- === 0) throw new Error("spent");
    },
  };
  expect(() => findPath(map, { x: 0, y: 0 }, { x: 3, y: 1 }, false, mean)).toThrow("spent");
  expect(findPath(map, { x: 3, y: 0 }, { x: 0, y: 0 }, false, UNLIMITED)).toHaveLength(3);
});

it("sees the open cells that a naive line does, and is seen from each of them", () => {
  fc.assert(
    fc.property(cave, cell, fc.constantFrom(0, 2.5, 5, 1e9), (rows, from, radius) => {
      const map = mapOf(...rows);
      const sight = (eye) => cellsInSight(map, eye, radius, UNLIMITED).map((index) => CELLS[index]);
      const isNear = ({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2 <= radius ** 2;
      const expected = CELLS.filter((to) => isNear(to) && naiveSees(rows, from, to));
      const open = (cells) => cells.filter(({ x, y }) => isOpen(rows, x, y));
      const seen = sight(from);
      expect(open(seen)).toEqual(open(expected));
      expect(seen.every(isNear) && expected.every((to) => seen.includes(to))).toBe(true);
      const eye = CELLS[from.y * COLS + from.x];
      if (isOpen(rows, from.x, from.y)) expect(open(seen).every((to) => sight(to).includes(eye))).toBe(true);
    }),
    { seed: 3, numRuns: 200 },
  );
});

it("sees all the walls of a room, and nothing past them", () => {
  const seen = cellsInSight(mapOf("#####.", "#...#.", "#...#.", "#####."), { x: 1, y: 1 }, 9, UNLIMITED);
  expect(seen).toEqual([...Array(24).keys()].filter((index) => index % 6 < 5));
});

it("is charged in proportion to the map's area", () => {
  const costs = [32, 128].map((side) => {
    const map = mapOf(
      ...Array.from({ length: side }, (_, y) => (y % 8 === 3 ? "...#...." : "........").repeat(side / 8)),
    );
    let steps = 0;
    const budget = { charge: (more) => (steps += more) };
    findPath(map, { x: 0, y: 0 }, { x: side - 1, y: side - 1 }, false, budget);
    cellsInSight(map, { x: 0, y: 0 }, 2 * side, budget);
    return steps / side ** 2;
  });
  expect(costs[1]).toBeLessThan(1.1 * costs[0]);
});
