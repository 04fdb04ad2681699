import { fromText, toText } from "@amberdeck/runtime/text";
import { NamedFn } from "../language/compile/binding.ts";
import {
  ByteBlob,
  Handle,
  HashTable,
  type Machine,
  type Matrix,
  Pair,
  Procedure,
  Sym,
  type Value,
  type Vector,
} from "../language/index.ts";
import { Native, NativeMacro } from "../language/procedures.ts";
import {
  BUILT_IN,
  type Cell,
  type ClosureCell,
  cons,
  type KernelCell,
  makeCell,
  NIL,
  type PairCell,
  type SymbolCell,
} from "./cell.ts";
import { cellsOfString, cellsOfSymbol } from "./deck.ts";
import { KERNEL_BY_NAME } from "./kernel.ts";

/** A cell's pair as a verb sees it. It leads back to the cell, so a list that a verb keeps or returns is still itself. */
class Twin extends Pair {
  constructor(readonly cell: PairCell) {
    super(null, null);
    this.origin = cell.origin;
  }
}

/** One cart's cells, and the way between them and the values that the machine's built-ins and verbs work on. */
export class Heap {
  /** At least as many cells as have been made that could outlast a call. It says when another census is worth its time. */
  made = 0;
  /** The symbols that the cart has put in the arena. They are never collected. */
  readonly interned = new Set<SymbolCell>();
  /** While it is false, what is read and run is no part of what the deck would load. */
  isOnDeck = true;
  private readonly symbols = new Map<Sym, SymbolCell>();
  private readonly objects = new WeakMap<object, Cell>();

  /** `enter` runs a closure that a verb or the deck has called. */
  constructor(
    readonly machine: Machine,
    private readonly enter: (closure: ClosureCell, args: readonly Value[]) => Value,
  ) {}

  number(value: number): Cell {
    this.made++;
    return makeCell("number", value, undefined);
  }

  symbol(symbol: Sym): SymbolCell {
    let cell = this.symbols.get(symbol);
    if (!cell) {
      cell = makeCell<SymbolCell>("symbol", symbol, false);
      if (symbol.protected) cell.mark = BUILT_IN;
      this.symbols.set(symbol, cell);
      this.made += cellsOfSymbol(symbol.name);
    }
    if (this.isOnDeck && !symbol.protected) this.interned.add(cell);
    return cell;
  }

  /** A global's value. The deck may have assigned it, as it does a tunable. */
  global(name: SymbolCell): Cell {
    const { value, protected: isFixed } = name.value;
    if (isFixed && name.car !== NIL) return name.car;
    if (value !== name.car.value && !Object.is(value, name.car.value)) name.car = this.cellOf(value);
    return name.car;
  }

  /** Makes `cell` the one that stands for a procedure or a container from now on. */
  adopt<C extends Cell>(value: object, cell: C): C {
    this.objects.set(value, cell);
    return cell;
  }

  /** The cell for a value that came from the reader, a built-in or a verb. A number or a string is a new one. */
  cellOf(value: Value): Cell {
    if (typeof value === "number") return this.number(value);
    if (value === null) return NIL;
    if (typeof value === "string") {
      this.made += cellsOfString(value);
      return makeCell("string", value, undefined);
    }
    if (value instanceof Sym) return this.symbol(value);
    if (value instanceof Pair) return value instanceof Twin ? value.cell : this.copyList(value);
    return this.objects.get(value) ?? this.adopt(value, this.newObject(value));
  }

  valueOf(cell: Cell): Value {
    if (cell.value !== undefined) return cell.value;
    return cell.kind === "pair" ? this.makeTwins(cell) : this.makeNative(cell as ClosureCell);
  }

  /** Runs one of the machine's own built-ins or verbs. */
  run(native: Native, args: readonly Cell[]): Value {
    const values: Value[] = [];
    for (const arg of args) values.push(this.valueOf(arg));
    return native.run(values, 0, values.length, this.machine);
  }

  setCar(pair: PairCell, car: Cell): void {
    pair.car = car;
    if (pair.value) pair.value.car = this.valueOf(car);
  }

  setCdr(pair: PairCell, cdr: Cell): void {
    pair.cdr = cdr;
    if (pair.value) pair.value.cdr = this.valueOf(cdr);
  }

  private copyList(list: Pair): Cell {
    const before = cons(NIL, NIL);
    let last = before;
    let rest: Value = list;
    for (; rest instanceof Pair && !(rest instanceof Twin); rest = rest.cdr) {
      const pair = cons(this.cellOf(rest.car), NIL);
      pair.origin = rest.origin;
      last.cdr = pair;
      last = pair;
      this.made++;
    }
    last.cdr = this.cellOf(rest);
    return before.cdr;
  }

  private newObject(value: Procedure | Vector | Matrix | ByteBlob | HashTable | Handle): Cell {
    if (value instanceof Procedure) return Object.assign(this.newProcedure(value), { mark: BUILT_IN });
    this.made++;
    if (value instanceof ByteBlob || value instanceof Handle) return makeCell("opaque", value, undefined);
    if (value instanceof HashTable) {
      const entries = Array.from(
        value.entries,
        ([key, item]) => [key, { key: this.cellOf(key), item: this.cellOf(item) }] as const,
      );
      return makeCell("table", value, new Map(entries));
    }
    return makeCell(
      "array",
      value,
      value.items.map((item) => this.cellOf(item)),
    );
  }

  private newProcedure(value: Procedure): Cell {
    if (value instanceof NativeMacro) return makeCell("def-form", value, undefined);
    if (value instanceof Native && value.type !== "prim") return makeCell("host", value, undefined);
    const label = value instanceof NamedFn ? this.cellOf(fromText(value.label)) : NIL;
    return makeCell<KernelCell>("kernel", value, KERNEL_BY_NAME[value.name], NIL, label);
  }

  /** It uses no recursion, since a cart's data may be of any depth, or circular. */
  private makeTwins(first: PairCell): Pair {
    const waiting: Twin[] = [];
    const half = (cell: Cell): Value => {
      if (cell.kind !== "pair" || cell.value) return this.valueOf(cell);
      const twin = new Twin(cell);
      cell.value = twin;
      waiting.push(twin);
      return twin;
    };
    const whole = half(first) as Pair;
    for (let twin = waiting.pop(); twin; twin = waiting.pop()) {
      twin.car = half(twin.cell.car);
      twin.cdr = half(twin.cell.cdr);
    }
    return whole;
  }

  private makeNative(closure: ClosureCell): Procedure {
    const run = (args: readonly Value[], at: number, count: number): Value =>
      this.enter(closure, args.slice(at, at + count));
    closure.value = new Native(nameOf(closure), run, { type: closure.kind, reenters: true });
    this.adopt(closure.value, closure);
    return closure.value;
  }
}

/** As text. */
export function nameOf({ cdr: name }: ClosureCell): string {
  return name.kind === "string" ? toText(name.value) : "fn";
}
