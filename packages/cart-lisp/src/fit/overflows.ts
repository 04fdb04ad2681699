import { LispError, type Machine, type Span, type Value } from "../language/index.ts";
import { type Cell, type ClosureCell, NIL, type PairCell } from "./cell.ts";
import { installCore } from "./core.ts";
import { BINDING_ROOTS, BODY_ROOTS, CLOSURE_CELLS, DECK, ENTRY_ROOTS } from "./deck.ts";
import { Evaluator } from "./evaluator.ts";
import { Kernel } from "./kernel.ts";

/** Forms within forms, expansions included. Code that nests deeper is not looked at. */
const DEEPEST = 1000;

/** A form that needs more roots than the deck has, however few are in use when it is reached. */
export interface Overflow {
  readonly span: Span;
  /** Expanding the form takes them, running it does, or calling the function that it makes. */
  readonly cause: "expansion" | "run" | "function";
  readonly roots: number;
}

function itemsOf(list: Cell): Cell[] {
  const items: Cell[] = [];
  for (let rest = list; rest.kind === "pair"; rest = rest.cdr) items.push(rest.car);
  return items;
}

/** What a form leaves on the stack. */
function leftBy(form: Cell): number {
  return form.kind === "pair" ? 1 : 0;
}

/**
 * Works out the roots that code needs without running it: every branch is taken, and a function that it calls counts as
 * taking none. Only the core macros are run, to expand them, so a cart's own must have been expanded already.
 */
export class OverflowFinder {
  readonly found: Overflow[] = [];
  private readonly evaluator: Evaluator;
  private depth = 0;

  /** `machine` is for this use alone. */
  constructor(machine: Machine) {
    this.evaluator = new Evaluator(machine);
    installCore(this.evaluator, machine);
  }

  /** Notes the innermost forms in this one that overflow. They are known by the spans of their lists. */
  check(form: Value): void {
    this.need(this.evaluator.heap.cellOf(form));
  }

  private need(form: Cell): number {
    if (form.kind !== "pair" || this.depth > DEEPEST) return 0;
    this.depth++;
    const roots = this.needOfCall(form);
    this.depth--;
    return this.report(form, "run", roots);
  }

  /** Gives the roots, or none if they have been reported, so that the forms around it are not blamed as well. */
  private report({ origin }: PairCell, cause: Overflow["cause"], roots: number): number {
    if (ENTRY_ROOTS + roots <= DECK.roots || !origin?.list) return roots;
    this.found.push({ span: origin.list, cause, roots: ENTRY_ROOTS + roots });
    return 0;
  }

  private needOfCall(form: PairCell): number {
    const head = form.car.kind === "symbol" ? this.evaluator.heap.global(form.car) : form.car;
    const args = itemsOf(form.cdr);
    if (head.kind === "macro") return this.needOfMacro(head, form);
    switch (head.kind === "kernel" ? head.more : undefined) {
      case Kernel.Quote:
        return 1;
      case Kernel.Fn:
      case Kernel.Mac: {
        const parameters = itemsOf(form.cdr.car).length;
        this.report(form, "function", parameters * BINDING_ROOTS + this.needOfBody(args.slice(1)));
        return CLOSURE_CELLS;
      }
      case Kernel.Do:
        return this.needOfBody(args);
      case Kernel.While:
        return Math.max(this.need(form.cdr.car), leftBy(form.cdr.car) + this.needOfBody(args.slice(1)));
      case Kernel.If:
        // A test stays on the stack, and a branch that is not taken leaves nothing.
        return this.needOfOperands(args, (arg, i) => (i % 2 === 0 && i < args.length - 1 ? leftBy(arg) : 0));
      case Kernel.List:
      case undefined:
        return this.needOfOperands([form.car, ...args], (arg, i) => leftBy(arg) + Math.min(i, 1));
      default:
        return this.needOfOperands(args, leftBy);
    }
  }

  private needOfOperands(forms: readonly Cell[], left: (form: Cell, index: number) => number): number {
    let held = 0;
    let most = 1;
    forms.forEach((form, i) => {
      most = Math.max(most, held + this.need(form));
      held += left(form, i);
    });
    return Math.max(most, held);
  }

  private needOfBody(forms: readonly Cell[]): number {
    return BODY_ROOTS + forms.reduce((most, form) => Math.max(most, this.need(form)), 0);
  }

  private needOfMacro(macro: ClosureCell, form: PairCell): number {
    const { stack } = this.evaluator;
    let expansion = NIL;
    stack.peak = 0;
    try {
      expansion = stack.guard(() => this.evaluator.expand(macro, form));
    } catch (error) {
      // A malformed call has a diagnostic of its own, and one that is too deep to follow has left its peak.
      if (!(error instanceof LispError)) throw error;
    }
    const { peak } = stack;
    if (this.report(form, "expansion", peak) < peak) return 0;
    // A function that defn makes has no place but the defn's.
    const made = expansion.cdr.car.cdr.cdr.car;
    if (made.kind === "pair" && made.car.kind === "kernel") made.origin ??= form.origin;
    return Math.max(peak, this.need(expansion));
  }
}
