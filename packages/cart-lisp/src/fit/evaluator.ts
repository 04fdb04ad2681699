import { DeckFault } from "@amberdeck/runtime/fault";
import { ascii, byteString, sliceBytes, toText } from "@amberdeck/runtime/text";
import { numberOf, pairOf, symbolOf, tooFewArguments } from "../language/builtins/checks.ts";
import { RaisedError } from "../language/errors.ts";
import { LispError, type Machine, type Value } from "../language/index.ts";
import { MAX_CAUGHT_MESSAGE_BYTES } from "../language/limits.ts";
import {
  BUILT_IN,
  bind,
  type Cell,
  type ClosureCell,
  cons,
  type DefFormCell,
  type HostCell,
  type KernelCell,
  type LocalCell,
  listOfCells,
  makeCell,
  NIL,
  type PairCell,
  type SymbolCell,
} from "./cell.ts";
import {
  BINDING_CELLS,
  BINDING_ROOTS,
  BODY_ROOTS,
  CLOSURE_CELLS,
  ENTRY_ROOTS,
  LIST_ROOTS,
  STRING_BYTES_IN_CELL,
  SYMBOL_ROOTS,
} from "./deck.ts";
import { Heap } from "./heap.ts";
import { Kernel } from "./kernel.ts";
import { RootStack } from "./root-stack.ts";
import { SHARING_VERBS, sharedResult } from "./shared-results.ts";

export interface Observer {
  /** More cells have been made than `Evaluator.censusAt` allowed. */
  onCensusDue(): void;
  /** A global is assigned for the first time, or by a top-level form. */
  onGlobal(name: SymbolCell, form: PairCell): void;
  /** A `def...` form has run, and has handed these values to the deck. */
  onDefinition(defForm: string, form: PairCell, values: readonly Cell[]): void;
}

type Scope = LocalCell | undefined;

/**
 * Runs Lisp as the deck's evaluator does, to count its steps and its roots: it walks the source, and a macro's expansion
 * takes the place of its call. Whatever is C on the deck is left to the machine's own built-ins and verbs.
 *
 * Each evaluation is a step. An atom takes no root, each new cell takes one, and a call gives back all that it took and
 * leaves one for its value.
 */
export class Evaluator {
  steps = 0;
  /** Those of the steps that went to expanding macros. */
  expansionSteps = 0;
  /** The value of `heap.made` at which the observer is told. */
  censusAt = Number.POSITIVE_INFINITY;
  readonly stack = new RootStack();
  readonly heap: Heap;
  private readonly t: Cell;
  private paid = 0;

  constructor(
    private readonly machine: Machine,
    private readonly observer?: Observer,
  ) {
    this.heap = new Heap(machine, (closure, args) => this.enter(closure, args));
    this.t = this.heap.symbol(machine.t);
  }

  /** `isInBody` says that a `let` here makes a variable, in the scope on top of the stack. */
  evaluate(form: Cell, scope: Scope, isInBody = false): Cell {
    if (form.kind === "pair") return this.call(form, scope, isInBody);
    this.steps++;
    if (form.kind !== "symbol") return form;
    const variable = form.more ? find(form, scope) : undefined;
    return variable ? variable.item : this.heap.global(form);
  }

  /** What a macro gives for a call of it. */
  expand(macro: ClosureCell, form: PairCell): Cell {
    const { stack } = this;
    const { used, depth } = stack;
    stack.enter(macro, form, used);
    let scope = macro.more;
    let params = macro.car.car;
    let args = form.cdr;
    let roots = used;
    for (; params.kind === "pair"; params = params.cdr, args = args.cdr, roots += BINDING_ROOTS) {
      scope = bind(params.car, this.list(args).car, scope);
    }
    stack.used = params === NIL ? roots : roots + BINDING_ROOTS;
    const expansion = this.body(macro.car.cdr, params === NIL ? scope : bind(params, args, scope));
    stack.used = used;
    stack.depth = depth;
    return expansion;
  }

  private call(form: PairCell, scope: Scope, isInBody: boolean): Cell {
    if (form.more) return this.evaluate(form.more, scope, isInBody);
    const { stack } = this;
    const { used, height, depth } = stack;
    this.steps++;
    const head = this.evaluate(form.car, scope);
    let result: Cell;
    if (head.kind === "kernel") {
      result = this.kernel(head, form, scope, isInBody);
    } else if (head.kind === "fn") {
      this.holdArguments(form.cdr, scope);
      stack.enter(head, form, used);
      result = this.apply(head, height);
    } else if (head.kind === "host") {
      this.holdArguments(form.cdr, scope);
      result = this.host(head, height);
    } else if (head.kind === "macro") {
      const { steps, expansionSteps } = this;
      const expansion = this.expand(head, form);
      form.more ??= expansion;
      // The call and its head were steps too.
      this.expansionSteps = expansionSteps + this.steps - steps + 2;
      stack.used = used;
      return this.evaluate(form.more, scope, isInBody);
    } else if (head.kind === "def-form") {
      result = this.define(head, form, scope);
    } else {
      throw new LispError("tried to call non-callable value");
    }
    stack.height = height;
    stack.depth = depth;
    stack.reach(used + 1);
    return result;
  }

  /** Evaluates the arguments onto the stack. On the deck each goes in a new pair. */
  private holdArguments(args: Cell, scope: Scope): void {
    const { stack } = this;
    for (let rest = args; rest !== NIL; rest = rest.cdr) {
      stack.hold(this.evaluate(first(rest), scope));
      stack.reach(stack.used + 1);
    }
  }

  /** Calls a closure with the arguments that are held from `at` up. */
  private apply(closure: ClosureCell, at: number): Cell {
    const { stack } = this;
    const { held, height } = stack;
    let scope = closure.more;
    let params = closure.car.car;
    for (; params.kind === "pair"; params = params.cdr, at++) {
      scope = bind(params.car, at < height ? (held[at] as Cell) : NIL, scope);
      stack.used += BINDING_ROOTS;
    }
    if (params !== NIL) {
      const rest = stack.heldFrom(at);
      this.heap.made += rest.length;
      scope = bind(params, listOfCells(rest), scope);
      stack.used += BINDING_ROOTS;
    }
    this.pay();
    return this.body(closure.car.cdr, scope);
  }

  private body(forms: Cell, scope: Scope): Cell {
    const { stack } = this;
    const { used, height, held } = stack;
    let result = NIL;
    stack.hold(scope);
    if (this.heap.made > this.censusAt) this.observer?.onCensusDue();
    for (let rest = forms; rest !== NIL; rest = rest.cdr) {
      stack.reach(used + BODY_ROOTS);
      result = this.evaluate(first(rest), held[height] as Scope, true);
    }
    stack.height = height;
    return result;
  }

  /** A call from the deck or from a verb. */
  private enter(closure: ClosureCell, args: readonly Value[]): Value {
    const { stack, heap } = this;
    return stack.guard(() => {
      const { used, height } = stack;
      for (const arg of args) stack.hold(heap.cellOf(arg));
      stack.enter(closure, NIL, used);
      stack.reach(used + ENTRY_ROOTS + args.length);
      return heap.valueOf(this.apply(closure, height));
    });
  }

  private host({ value: native, more: run }: HostCell, at: number): Cell {
    const { stack, heap } = this;
    const args = stack.heldFrom(at);
    if (run) return run(args, native);
    const symbols = heap.interned.size;
    const value = heap.run(native, args);
    const result = SHARING_VERBS.has(native.name) ? sharedResult(heap, value, args) : heap.cellOf(value);
    const isNewSymbol = result.kind === "symbol" && result.mark !== BUILT_IN && heap.interned.size > symbols;
    stack.reach(stack.used + (isNewSymbol ? SYMBOL_ROOTS : rootsToMake(result)));
    return result;
  }

  /** The firmware's own forms are not public, so they are taken to hold no roots between their expressions. */
  private define({ value: defForm }: DefFormCell, form: PairCell, scope: Scope): Cell {
    const { stack, heap } = this;
    const { used, height } = stack;
    const expansion = heap.cellOf(defForm.expand(pairOf(heap.valueOf(form)), this.machine));
    this.steps++;
    for (let rest = expansion.cdr; rest !== NIL; rest = rest.cdr) {
      stack.hold(this.evaluate(rest.car, scope));
      stack.used = used;
    }
    const result = this.host(expansion.car as HostCell, height);
    this.observer?.onDefinition(defForm.name, form, stack.heldFrom(height));
    return result;
  }

  /** The cases are literals, since only those compile to a jump table. */
  private kernel(head: KernelCell, form: PairCell, scope: Scope, isInBody: boolean): Cell {
    const { stack, heap } = this;
    const args = form.cdr;
    switch (head.more) {
      case 0 satisfies Kernel.If:
        for (let rest = args; rest !== NIL; rest = rest.cdr.cdr) {
          const test = this.evaluate(first(rest), scope);
          if (test !== NIL) return rest.cdr === NIL ? test : this.evaluate(first(rest.cdr), scope);
        }
        return NIL;
      case 1 satisfies Kernel.Set:
        this.assign(form, scope);
        return NIL;
      case 2 satisfies Kernel.Car:
        return this.list(this.evaluate(first(args), scope)).car;
      case 3 satisfies Kernel.Cdr:
        return this.list(this.evaluate(first(args), scope)).cdr;
      case 4 satisfies Kernel.Let: {
        if (!isInBody) return this.assign(form, scope);
        const variable = bind(this.name(args), this.evaluate(first(args.cdr), scope), scope);
        stack.held[stack.height - 1] = variable;
        stack.reach(stack.used + BINDING_ROOTS);
        return NIL;
      }
      case 5 satisfies Kernel.Do:
        return this.body(args, scope);
      case 6 satisfies Kernel.Is:
        return this.bool(isSame(this.evaluate(first(args), scope), this.evaluate(first(args.cdr), scope)));
      case 7 satisfies Kernel.Quote:
        return first(args);
      case 8 satisfies Kernel.Add:
      case 9 satisfies Kernel.Subtract:
      case 10 satisfies Kernel.Multiply:
      case 11 satisfies Kernel.Divide:
        return this.arithmetic(head.more, args, scope);
      case 12 satisfies Kernel.Less:
        return this.bool(this.number(args, scope) < this.number(args.cdr, scope));
      case 13 satisfies Kernel.Not:
        return this.bool(this.evaluate(first(args), scope) === NIL);
      case 14 satisfies Kernel.And:
      case 15 satisfies Kernel.Or: {
        let last = NIL;
        for (let rest = args; rest !== NIL; rest = rest.cdr) {
          last = this.evaluate(first(rest), scope);
          if ((last === NIL) === (head.more === Kernel.And)) break;
        }
        return last;
      }
      case 16 satisfies Kernel.Cons: {
        const car = this.evaluate(first(args), scope);
        stack.hold(car);
        const cdr = this.evaluate(first(args.cdr), scope);
        heap.made++;
        stack.reach(stack.used + 1);
        return cons(car, cdr);
      }
      case 17 satisfies Kernel.While:
        for (const { used } = stack; this.evaluate(first(args), scope) !== NIL; stack.used = used) {
          this.pay();
          this.body(args.cdr, scope);
        }
        return NIL;
      case 18 satisfies Kernel.AtMost:
        return this.bool(this.number(args, scope) <= this.number(args.cdr, scope));
      case 19 satisfies Kernel.Atom:
        return this.bool(this.evaluate(first(args), scope).kind !== "pair");
      case 20 satisfies Kernel.List: {
        const { height } = stack;
        this.holdArguments(args, scope);
        heap.made += stack.height - height;
        return listOfCells(stack.heldFrom(height));
      }
      default:
        return this.rareKernel(head, args, scope);
    }
  }

  private rareKernel(head: KernelCell, args: Cell, scope: Scope): Cell {
    const { stack, heap, machine } = this;
    switch (head.more) {
      case 21 satisfies Kernel.Fn:
      case 22 satisfies Kernel.Mac:
        first(args);
        heap.made += CLOSURE_CELLS;
        for (let kept = scope; kept; kept = kept.next) heap.made += BINDING_CELLS;
        stack.reach(stack.used + CLOSURE_CELLS);
        return makeCell<ClosureCell>(head.more === Kernel.Fn ? "fn" : "macro", undefined, scope, args, head.cdr);
      case 23 satisfies Kernel.SetCar:
      case 24 satisfies Kernel.SetCdr: {
        const pair = this.evaluate(first(args), scope);
        const item = this.evaluate(first(args.cdr), scope);
        if (pair.kind !== "pair") pairOf(heap.valueOf(pair));
        else if (head.more === Kernel.SetCar) heap.setCar(pair, item);
        else heap.setCdr(pair, item);
        return NIL;
      }
      case 25 satisfies Kernel.Print:
        for (let rest = args; rest !== NIL; rest = rest.cdr) {
          machine.write(
            byteString`${machine.display(heap.valueOf(this.evaluate(first(rest), scope)))}${ascii(rest.cdr === NIL ? "\n" : " ")}`,
          );
        }
        if (args === NIL) machine.write(ascii("\n"));
        return NIL;
      default:
        return this.control(head.more, args, scope);
    }
  }

  /** `apply`, `try` and `raise`. They are host functions, and the first two build a call and evaluate it. */
  private control(name: Kernel, args: Cell, scope: Scope): Cell {
    const { stack, heap, machine } = this;
    const { height } = stack;
    this.holdArguments(args, scope);
    if (stack.height - height < (name === Kernel.Apply ? 2 : 1)) throw tooFewArguments();
    const [subject, list] = stack.heldFrom(height);
    if (name === Kernel.Raise) {
      throw new RaisedError(machine.display(heap.valueOf(subject)));
    }
    if (name === Kernel.Try) return this.attempt(subject);
    const quote = heap.cellOf(machine.builtin("quote"));
    const quoted: Cell[] = [];
    for (let rest = list; rest !== NIL; rest = rest.cdr) {
      machine.memory.checkListLength(quoted.push(listOfCells([quote, this.list(rest).car])));
    }
    stack.reach(stack.used + LIST_ROOTS);
    return this.evaluate(cons(callable(subject), listOfCells(quoted)), undefined);
  }

  private attempt(thunk: Cell): Cell {
    const { stack, heap, machine } = this;
    stack.reach(stack.used + 1);
    try {
      return stack.guard(() => this.evaluate(cons(callable(thunk), NIL), undefined));
    } catch (thrown) {
      const error = thrown instanceof DeckFault ? new LispError(thrown.message) : thrown;
      if (!(error instanceof LispError && error.catchable)) throw error;
      return cons(
        heap.symbol(machine.intern(ascii(":error"))),
        heap.cellOf(sliceBytes(error.bytes, 0, MAX_CAUGHT_MESSAGE_BYTES)),
      );
    }
  }

  /** Gives the value. */
  private assign(form: PairCell, scope: Scope): Cell {
    const name = this.name(form.cdr);
    const item = this.evaluate(first(form.cdr.cdr), scope);
    const variable = name.more ? find(name, scope) : undefined;
    if ((item.kind === "fn" || item.kind === "macro") && item.cdr === NIL) {
      item.cdr = makeCell("string", name.value.name, undefined);
    }
    if (variable) {
      variable.item = item;
      return item;
    }
    const symbol = name.value;
    if (symbol.protected) throw new LispError(`cannot rebind load-bearing primitive: ${toText(symbol.name)}`);
    if (!symbol.bound || this.stack.depth === 0) this.observer?.onGlobal(name, form);
    symbol.value = this.heap.valueOf(item);
    symbol.bound = true;
    name.car = item;
    return item;
  }

  private arithmetic(operator: Kernel, args: Cell, scope: Scope): Cell {
    let total = this.number(args, scope);
    for (let rest = args.cdr; rest !== NIL; rest = rest.cdr) {
      const n = this.number(rest, scope);
      total = Math.fround(
        operator === Kernel.Add
          ? total + n
          : operator === Kernel.Subtract
            ? total - n
            : operator === Kernel.Multiply
              ? total * n
              : total / n,
      );
    }
    this.stack.reach(this.stack.used + 1);
    return this.heap.number(total);
  }

  /** Evaluates the first of `args`, which must give a number. */
  private number(args: Cell, scope: Scope): number {
    const cell = this.evaluate(first(args), scope);
    return cell.kind === "number" ? cell.value : numberOf(this.heap.valueOf(cell));
  }

  /** The first of `args`, which must be a symbol. */
  private name(args: Cell): SymbolCell {
    const cell = first(args);
    return cell.kind === "symbol" ? cell : this.heap.symbol(symbolOf(this.heap.valueOf(cell)));
  }

  /** The cell, which must be a pair or nil. */
  private list(cell: Cell): Cell {
    if (cell.kind !== "pair" && cell !== NIL) pairOf(this.heap.valueOf(cell));
    return cell;
  }

  /** Charges the machine's budget for the steps taken so far, so that a loop that never ends is stopped here too. */
  private pay(): void {
    const steps = this.steps - this.paid;
    this.paid = this.steps;
    this.machine.charge(steps);
  }

  private bool(truth: boolean): Cell {
    return truth ? this.t : NIL;
  }
}

function find(name: SymbolCell, scope: Scope): Scope {
  let variable = scope;
  while (variable !== undefined && variable.name !== name) variable = variable.next;
  return variable;
}

function first(args: Cell): Cell {
  if (args.kind === "pair") return args.car;
  throw args === NIL ? tooFewArguments() : new LispError("dotted pair in argument list");
}

/** A value that is to stand at the head of a call. A symbol or a list there would be taken for code. */
function callable(cell: Cell): Cell {
  return cell.kind === "symbol" || cell.kind === "pair" ? NIL : cell;
}

function isSame(a: Cell, b: Cell): boolean {
  if (a.kind === "number") return b.kind === "number" && a.value === b.value;
  return a === b || (a.kind === "string" && a.value === b.value);
}

/** The roots that a host function takes to make its result. */
function rootsToMake(result: Cell): number {
  if (result.kind === "pair") return LIST_ROOTS;
  if (result.kind === "string") return result.value.length > STRING_BYTES_IN_CELL ? 2 : 1;
  return result.kind === "nil" || result.kind === "symbol" ? 0 : 1;
}
