import { BudgetError, type Span } from "../language/index.ts";
import type { Cell, ClosureCell, LocalCell } from "./cell.ts";
import { NIL } from "./cell.ts";

/** Sixteen times what the deck has. The model recurses as the deck does, so the host's own stack sets a limit. */
const MOST_ROOTS = 4096;

/** A program went so deep that the model could follow it no further. */
class TooDeepError extends BudgetError {
  constructor() {
    super("too deep to measure");
  }
}

/** A call of a function, or the expansion of a macro, that is under way. */
export interface Activation {
  readonly callee: ClosureCell;
  /** The call as written. It is nil for one that the deck made. */
  readonly form: Cell;
  /** The roots that were in use when it was reached. */
  readonly below: number;
}

/** The deck's root stack: a count of its slots, with what they keep alive and the calls that took them. */
export class RootStack {
  used = 0;
  /** The most that has been in use, and the calls that were under way then, outermost first. */
  peak = 0;
  callsAtPeak: readonly Activation[] = [];
  /** The top-level form that was running then, if any. */
  formAtPeak: Span | undefined = undefined;
  form: Span | undefined = undefined;
  /** The values and variables that only the running code holds, up to `height`. */
  readonly held: (Cell | LocalCell | undefined)[] = [];
  height = 0;
  /** How many calls are under way. */
  depth = 0;
  private readonly callees: ClosureCell[] = [];
  private readonly forms: Cell[] = [NIL];
  private readonly belows: number[] = [];

  /** Sets how many slots are in use. */
  reach(used: number): void {
    this.used = used;
    if (used > this.peak) this.notePeak();
  }

  hold(item: Cell | LocalCell | undefined): void {
    this.held[this.height++] = item;
  }

  /** The arguments that are held from `at` up. */
  heldFrom(at: number): Cell[] {
    const cells: Cell[] = [];
    for (let i = at; i < this.height; i++) cells.push(this.held[i] as Cell);
    return cells;
  }

  enter(callee: ClosureCell, form: Cell, below: number): void {
    const at = this.depth++;
    this.callees[at] = callee;
    this.forms[at] = form;
    this.belows[at] = below;
  }

  /** Runs `work`, and leaves the stack as it was however that ends. */
  guard<T>(work: () => T): T {
    const { used, height, depth } = this;
    try {
      return work();
    } catch (error) {
      // Calls that take few roots each may use up the host's stack first.
      throw error instanceof RangeError ? new TooDeepError() : error;
    } finally {
      this.used = used;
      this.height = height;
      this.depth = depth;
    }
  }

  private notePeak(): void {
    this.peak = this.used;
    this.formAtPeak = this.form;
    this.callsAtPeak = this.callees
      .slice(0, this.depth)
      .map((callee, at) => ({ callee, form: this.forms[at], below: this.belows[at] }));
    if (this.used > MOST_ROOTS) throw new TooDeepError();
  }
}
