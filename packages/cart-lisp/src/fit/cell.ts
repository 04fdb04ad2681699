import type { ByteString } from "@amberdeck/runtime/text";
import type { ByteBlob, Handle, HashTable, Matrix, Pair, Procedure, Sym, Value, Vector } from "../language/index.ts";
import type { Native, NativeMacro } from "../language/procedures.ts";
import type { PairOrigin } from "../language/span.ts";
import type { Kernel } from "./kernel.ts";

/**
 * A value as the deck holds it. Unlike the machine's values, a number or a string is an object here, since the arena
 * counts it once however many places share it.
 *
 * All kinds have the same fields, so that the engine sees one shape. `value` is the same thing as the machine's built-ins
 * and verbs take it, and `more` is whatever else a kind needs.
 */
interface Shape<Kind extends string, Plain, More = undefined> {
  readonly kind: Kind;
  value: Plain;
  car: Cell;
  cdr: Cell;
  more: More;
  /** Where the reader found a pair. */
  origin: PairOrigin | undefined;
  /** The last census that counted it. */
  mark: number;
}

/** Its `more` is its expansion, once it has been reached as a macro call. It has no `value` until one is asked for. */
export type PairCell = Shape<"pair", Pair | undefined, Cell | undefined>;
/** Its `car` is the global's value, and `more` says whether any local variable has had this name. */
export type SymbolCell = Shape<"symbol", Sym, boolean>;
/** Its `car` is the parameters and the body, its `cdr` a string for its name, and `more` the variables that it keeps. */
export type ClosureCell = Shape<"fn" | "macro", Procedure | undefined, LocalCell | undefined>;
export type ArrayCell = Shape<"array", Vector | Matrix, Cell[]>;
export type TableCell = Shape<"table", HashTable, Map<Value, { readonly key: Cell; item: Cell }>>;
/** Its `cdr` is the name that a `fn` gives its closures, if it has one. */
export type KernelCell = Shape<"kernel", Procedure, Kernel>;
/** A built-in or a verb that is C on the deck. Most need no `more`, since the machine's own native does all their work. */
export type HostCell = Shape<"host", Native, HostRun | undefined>;
/** One of the deck's `def...` forms. */
export type DefFormCell = Shape<"def-form", NativeMacro>;

export type Cell =
  | Shape<"nil", null>
  | Shape<"number", number>
  | Shape<"string", ByteString>
  | Shape<"opaque", ByteBlob | Handle>
  | PairCell
  | SymbolCell
  | ClosureCell
  | ArrayCell
  | TableCell
  | KernelCell
  | HostCell
  | DefFormCell;

/** `native` is the machine's own built-in of the same name. */
export type HostRun = (args: readonly Cell[], native: Native) => Cell;

/** A local variable, in front of those that were in sight before it. */
export interface LocalCell {
  readonly kind: "binding";
  readonly name: Cell;
  item: Cell;
  readonly next: LocalCell | undefined;
  mark: number;
}

/** The mark of a cell that is the language's own, and so is in no cart's count. */
export const BUILT_IN = 0x3fffffff;

export function makeCell<C extends Cell>(
  kind: C["kind"],
  value: C["value"],
  more: C["more"],
  car: Cell = NIL,
  cdr: Cell = NIL,
): C {
  return { kind, value, car, cdr, more, origin: undefined, mark: 0 } as C;
}

function makeNil(): Cell {
  // It is its own car and cdr, which cannot be said before it is there.
  const unset = null as never;
  const nil = makeCell("nil", null, undefined, unset, unset);
  return Object.assign(nil, { car: nil, cdr: nil, mark: BUILT_IN });
}

export const NIL: Cell = makeNil();

export function cons(car: Cell, cdr: Cell): PairCell {
  return makeCell<PairCell>("pair", undefined, undefined, car, cdr);
}

export function listOfCells(items: readonly Cell[]): Cell {
  return items.reduceRight((rest: Cell, item) => cons(item, rest), NIL);
}

export function bind(name: Cell, item: Cell, next: LocalCell | undefined): LocalCell {
  if (name.kind === "symbol") name.more = true;
  return { kind: "binding", name, item, next, mark: 0 };
}
