import type { Matrix, Value, Vector } from "../language/index.ts";
import {
  type ArrayCell,
  BUILT_IN,
  type Cell,
  type HostRun,
  listOfCells,
  makeCell,
  NIL,
  type TableCell,
} from "./cell.ts";
import { LIST_ROOTS } from "./deck.ts";
import type { Evaluator } from "./evaluator.ts";

/** The place of an item in a vector or a matrix, for indexes that the native has accepted. */
function slotOf([array, first, second]: readonly Cell[], isMatrix: boolean): number {
  const index = first.value as number;
  return isMatrix ? index * (array.value as Matrix).cols + (second.value as number) : index;
}

/**
 * The host functions that keep a cell or give one back, so that a number in a container stays shared, and those that
 * look inside a closure. The machine's own native makes each one's checks, and keeps the container's value in step.
 */
export function hostFunctions(evaluator: Evaluator): Record<string, HostRun> {
  const { heap, stack } = evaluator;

  const makeArray = (made: Value, items: (length: number) => Cell[]): Cell => {
    const array = made as Vector | Matrix;
    heap.made++;
    stack.reach(stack.used + 1);
    return heap.adopt(array, makeCell<ArrayCell>("array", array, items(array.items.length)));
  };
  const filled =
    (at: number): HostRun =>
    (args, native) =>
      makeArray(heap.run(native, args), (length) => new Array<Cell>(length).fill(args[at] ?? NIL));
  const read =
    (isMatrix: boolean): HostRun =>
    (args, native) => {
      heap.run(native, args);
      return (args[0] as ArrayCell).more[slotOf(args, isMatrix)];
    };
  const write =
    (isMatrix: boolean): HostRun =>
    (args, native) => {
      heap.run(native, args);
      const item = args[isMatrix ? 3 : 2];
      (args[0] as ArrayCell).more[slotOf(args, isMatrix)] = item;
      return item;
    };
  const entriesOf = (table: Cell): TableCell["more"] => (table as TableCell).more;

  return {
    "make-vector": filled(1),
    "make-matrix": filled(2),
    vector: (args, native) => makeArray(heap.run(native, args), () => [...args]),
    "vector-ref": read(false),
    "matrix-ref": read(true),
    "vector-set!": write(false),
    "matrix-set!": write(true),
    "hash-set!": (args, native) => {
      const [table, key, item] = args;
      heap.run(native, args);
      const entries = entriesOf(table);
      const known = key.value as Value;
      entries.set(known, { key: entries.get(known)?.key ?? key, item });
      return item;
    },
    "hash-ref": (args, native) => {
      const [table, key, fallback = NIL] = args;
      heap.run(native, args);
      return entriesOf(table).get(key.value as Value)?.item ?? fallback;
    },
    "hash-del!": (args, native) => {
      const [table, key] = args;
      const wasThere = heap.run(native, args);
      entriesOf(table).delete(key.value as Value);
      return heap.cellOf(wasThere);
    },
    "hash-keys": (args, native) => {
      const [table] = args;
      heap.run(native, args);
      const keys = Array.from(entriesOf(table).values(), ({ key }) => key);
      heap.made += keys.length;
      stack.reach(stack.used + LIST_ROOTS);
      return listOfCells(keys);
    },
    "fn-params": (args, native) => {
      const [subject] = args;
      return subject?.kind === "fn" || subject?.kind === "macro"
        ? subject.car.car
        : heap.cellOf(heap.run(native, args));
    },
    "macroexpand-1": (args, native) => {
      const [form] = args;
      const head = form?.kind === "pair" && form.car.kind === "symbol" ? heap.global(form.car) : NIL;
      // A core macro's expansion is the machine's, which has names where the model's has the built-ins themselves.
      const isCarts = head.kind === "macro" && head.mark !== BUILT_IN;
      return isCarts && form.kind === "pair" ? evaluator.expand(head, form) : heap.cellOf(heap.run(native, args));
    },
  };
}
