import { DeckFault } from "@amberdeck/runtime/fault";
import { cellsInSight, distancesFrom, findPath, type TileMap } from "@amberdeck/runtime/maps";
import { type Machine, Matrix, type Value } from "../../language/index.ts";
import { flag } from "../art/params.ts";
import { p, param, verb } from "../declare/index.ts";
import { CAVE } from "./examples.ts";
import { cellParam, mapParam } from "./params.ts";

const SLOT_BYTES = 8;
const SEARCH_STEPS = 20;

const from = cellParam("from-col", "from-row");
const diagonal = p.optional(flag("diagonal"), false);
const matrix = param({ name: "into", type: "matrix" }, "a matrix", (value) =>
  value instanceof Matrix ? value : undefined,
);

function vecsOf(machine: Machine, { grid: { cols } }: TileMap, indexes: readonly number[]): Value {
  return machine.list(indexes.map((index) => machine.cons(index % cols, Math.floor(index / cols))));
}

export const MAP_WAY_VERBS = [
  verb({
    name: "map-path",
    params: [mapParam, from, cellParam("to-col", "to-row")],
    options: { diagonal },
    where: "anywhere",
    steps: SEARCH_STEPS,
    doc: "Gives a shortest way between two cells, as the vecs of the cells after the first up to the last, or nil if there is none. It steps by the four sides. With `diagonal` it steps in eight directions, but never cuts a wall's corner.",
    example: { given: CAVE, code: "(map-path 'cave (vec 3 2) (vec 5 2))", gives: "((3 . 3) (4 . 3) (5 . 3) (5 . 2))" },
    run({ machine }, map, start, end, options) {
      return vecsOf(machine, map, findPath(map, start, end, options.diagonal, machine));
    },
  }),
  verb({
    name: "map-distances",
    params: [mapParam, from],
    options: { diagonal, limit: p.optional(p.number("limit", 0), Number.POSITIVE_INFINITY) },
    where: "anywhere",
    steps: SEARCH_STEPS,
    doc: "Gives a matrix of the fewest steps from one cell to each of the map's, to be read with `(matrix-ref distances row col)`. A wall, and a cell that cannot be reached within `limit` steps, holds nil. `diagonal` is as for `map-path`.",
    example: { given: CAVE, code: "(matrix-ref (map-distances 'cave (vec 1 1)) 1 5)", gives: "8" },
    run({ machine }, map, start, options) {
      const { cols, rows } = map.grid;
      machine.charge((cols * rows) >> 2);
      machine.allocate(cols * rows * SLOT_BYTES);
      return new Matrix(rows, cols, distancesFrom(map, start, options, machine));
    },
  }),
  verb({
    name: "map-fov",
    params: [mapParam, from, p.number("radius", 0)],
    options: { into: p.optional(matrix, null), mark: p.optional(p.any("mark"), null) },
    where: "anywhere",
    steps: SEARCH_STEPS,
    doc: "Gives the vecs of the cells that can be seen from one, within a circle of `radius` cells: itself, open cells and walls. If one open cell sees another, that one sees it too. Given a matrix of the map's rows and columns as `into`, it makes no list, but writes `mark`, or `t`, at those cells and gives the matrix.",
    example: {
      given: CAVE,
      code: "(map-fov 'cave (vec 5 1) 1)",
      gives: "((5 . 0) (4 . 1) (5 . 1) (6 . 1) (5 . 2))",
    },
    run({ machine }, map, eye, radius, { into, mark }) {
      const { cols, rows } = map.grid;
      if (into && (into.rows !== rows || into.cols !== cols)) {
        throw new DeckFault(`into must have ${rows} rows and ${cols} columns, not ${into.rows} and ${into.cols}`);
      }
      const seen = cellsInSight(map, eye, radius, machine);
      if (!into) return vecsOf(machine, map, seen);
      machine.history.touch(into);
      for (const index of seen) into.put(index, mark ?? machine.t);
      return into;
    },
  }),
];
