import type { Watched } from "../debug/coverage.ts";
import { type Native, nativeFunction } from "../procedures.ts";
import type { Span } from "../span.ts";
import { type Pair, Sym, type Value } from "../values.ts";
import type { Proto } from "./proto.ts";
import type { Scope } from "./scope.ts";
import type { Site } from "./site.ts";

/** `a` is the register written, `b` to `e` are registers read, and a K op reads `cell` for `c`. A test goes to `next` or `alt`. */
export enum Op {
  Nop = 0,
  /** Reads `cell`. */
  Load = 1,
  Move = 2,
  /**
   * A Call of the global in `cell`, whose arguments could have no effect, so that its head can wait until now. It does
   * the Loads and Moves of those that are atoms itself, from `atoms`.
   */
  CallGlobal = 3,
  SetGlobal = 4,
  /** Slot `d` of the environment `c` links out. */
  GetOuter = 5,
  SetOuter = 6,
  /** Reads the head of a call, before its arguments, and leaves the fast path unless it is a function. */
  HeadGlobal = 7,
  Head = 8,
  /** The function is in `a`, with `c` arguments after it. */
  Call = 9,
  Return = 10,
  /** Ends a block whose variables start at `c`, then moves `b` to `a`. */
  Leave = 11,
  Halt = 12,
  /** A built-in, with its arguments in `b` to `e`. */
  Fixed = 13,
  /** A built-in, with `c` arguments from `b` on. */
  Variadic = 14,
  Closure = 15,
  // The rest of the fast ops are built-ins, inlined for the usual types. Others go to `native`.
  Test = 16,
  Less = 17,
  LessK = 18,
  LessEq = 19,
  LessEqK = 20,
  Is = 21,
  IsK = 22,
  IsPair = 23,
  Number = 24,
  Add = 25,
  AddK = 26,
  Sub = 27,
  SubK = 28,
  Mul = 29,
  MulK = 30,
  Div = 31,
  DivK = 32,
  Car = 33,
  Cdr = 34,
  Cons = 35,
  VectorRef = 36,
  VectorSet = 37,
  MatrixRef = 38,
  /** These two read `cell` for `b`. */
  VectorRefK = 39,
  TestK = 40,
  // Ops with no fast path.
  /** Code that is compiled when it is reached. */
  Late = 100,
  Fail = 101,
  Macro = 102,
  EndTry = 103,
  /** The start of a form, for the debugger. */
  Stop = 104,
  /** Comes before each instruction, for the profiler. */
  Probe = 105,
  /** Stands for a Call, to tell the debugger when a native returns. */
  ProbedCall = 106,
  /** The start of a form, for coverage. */
  Mark = 107,
  /** Comes before a comparison, for coverage. It has the comparison's operands, and its op in `d`. */
  Gauge = 108,
}

/** An operand that is not there. */
export const NONE = -1;
/** An operand that is the value in `cell`. */
export const CELL = -2;

/** Where in the program an instruction is. */
export interface InstructionPlace {
  /** The innermost form that has a place in the source. */
  readonly span: Span | undefined;
  readonly form: Pair | undefined;
  readonly scope: Scope | undefined;
}

/** An argument that a CallGlobal puts into register `to`: from `cell`, or from a register if `from` is one. */
export interface Atom {
  readonly to: number;
  readonly from: number;
  readonly cell: Sym;
  readonly next: Atom | undefined;
}

export const NOWHERE: InstructionPlace = Object.freeze({ span: undefined, form: undefined, scope: undefined });

const NIL_CELL = new Sym("");

/** The usual constants share their cells, which keeps them in the fastest cache. No instruction writes to a constant's. */
const SMALL_CELLS = Array.from({ length: 256 }, (_, i) => newCell(i));
const symbolCells = new WeakMap<Sym, Sym>();

function newCell(constant: Value): Sym {
  const cell = new Sym("");
  cell.value = constant;
  return cell;
}

export function cellOf(constant: Value): Sym {
  if (constant === null) return NIL_CELL;
  if (typeof constant === "number" && Object.is(constant, constant & 255)) return SMALL_CELLS[constant];
  if (!(constant instanceof Sym)) return newCell(constant);
  const cell = symbolCells.get(constant) ?? newCell(constant);
  symbolCells.set(constant, cell);
  return cell;
}

const NO_NATIVE = nativeFunction("none", () => null) as Native;

/**
 * One register instruction. Code is a graph of these rather than an array of numbers: the engine reads a field without
 * a bounds check, a plain jump costs nothing, and a macro's expansion is spliced in by rewriting one instruction.
 * Every field keeps one type from the start, so that the loop needs no test to read it. Those read most come first,
 * since a game's code does not fit the fastest cache.
 */
export class Instruction {
  op = Op.Nop;
  /** The steps of all the expressions begun since the instruction before, charged as this one starts. */
  cost = 0;
  next: Instruction = this;
  a = NONE;
  b = NONE;
  /** A global, or a constant in a symbol of its own. */
  cell: Sym = NIL_CELL;
  c = NONE;
  alt: Instruction = this;
  atoms: Atom | undefined = undefined;
  native: Native = NO_NATIVE;
  d = NONE;
  e = NONE;
  /** The registers below this are in use. */
  top = 0;
  place: InstructionPlace = NOWHERE;
  /** A Closure's function; a Late's compiler; a Fail's error, made anew each time; what a Mark or a Gauge watches. */
  detail: Proto | (() => void) | (() => Error) | Watched | undefined = undefined;
  /** Set where the instruction may be rewritten, which also means that it must not be copied. */
  site: Site | undefined = undefined;

  get rewritable(): boolean {
    const { op } = this;
    // A Mark or a Gauge that has been silenced is a Nop with a detail.
    const isWatching = op === Op.Mark || op === Op.Gauge || (op === Op.Nop && this.detail !== undefined);
    return this.site !== undefined || op === Op.Late || isWatching;
  }

  /** Takes on all that `other` does. */
  become(other: Instruction): this {
    this.op = other.op;
    this.cost = other.cost;
    this.a = other.a;
    this.b = other.b;
    this.c = other.c;
    this.d = other.d;
    this.e = other.e;
    this.next = other.next;
    this.alt = other.alt;
    this.cell = other.cell;
    this.native = other.native;
    this.atoms = other.atoms;
    this.top = other.top;
    this.place = other.place;
    this.detail = other.detail;
    return this;
  }

  /** Goes on at `target` after `cost` steps: by doing its work here, where that is safe, to save a dispatch. */
  leadTo(target: Instruction, cost: number): void {
    if (target.rewritable || target === this) {
      this.op = Op.Nop;
      this.next = target;
      this.cost = cost;
    } else {
      this.become(target).cost += cost;
    }
  }
}
