import { Matrix, Pair, type Value } from "../language/index.ts";
import { type ArrayCell, type Cell, cons, listOfCells, makeCell } from "./cell.ts";
import type { Heap } from "./heap.ts";

/** The verbs that give a matrix or a list of vecs with the same few numbers many times over. */
export const SHARING_VERBS: ReadonlySet<string> = new Set(["map-distances", "map-fov"]);

/** The cell for what such a verb gave, in which each number takes one cell. A matrix may be one of its arguments. */
export function sharedResult(heap: Heap, result: Value, args: readonly Cell[]): Cell {
  const cells = new Map(args.map((cell) => [cell.value, cell]));
  const shared = (value: Value): Cell => {
    const cell = cells.get(value) ?? heap.cellOf(value);
    cells.set(value, cell);
    return cell;
  };
  if (result instanceof Matrix) {
    const matrix = (cells.get(result) ?? heap.adopt(result, makeCell<ArrayCell>("array", result, []))) as ArrayCell;
    for (const [i, item] of result.items.entries()) if (matrix.more[i]?.value !== item) matrix.more[i] = shared(item);
    heap.made++;
    return matrix;
  }
  const vecs: Cell[] = [];
  for (let rest = result; rest instanceof Pair && rest.car instanceof Pair; rest = rest.cdr) {
    vecs.push(cons(shared(rest.car.car), shared(rest.car.cdr)));
  }
  heap.made += 2 * vecs.length;
  return listOfCells(vecs);
}
