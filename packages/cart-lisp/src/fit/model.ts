import { toText } from "@amberdeck/runtime/text";
import { BudgetError, type Machine, Pair, type Span, type Value } from "../language/index.ts";
import type { Cell, PairCell, SymbolCell } from "./cell.ts";
import { Census } from "./census.ts";
import { installCore } from "./core.ts";
import { DECK, ENTRY_ROOTS } from "./deck.ts";
import { depthOf } from "./depth.ts";
import { Evaluator } from "./evaluator.ts";
import { assetKindOf, isDefForm, isToolForm } from "./off-deck.ts";
import type { Arena, Asset, Depth, Share } from "./reading.ts";

/** However full the arena, this many cells may be made between two counts, or each cons would take one. */
const LEAST_ROOM = 256;
/** A cell here takes several times what the machine's own pair does, so the model stops well before the machine would. */
const MOST_CELLS = 500_000;

export interface ModelOptions {
  /** Whether a top-level form is one that the deck would not load. It runs, and is left out of every reading. */
  readonly isOffDeck?: (form: Value) => boolean;
  /** The cart's values that the deck keeps, other than its definitions. */
  readonly held?: () => Iterable<Value>;
}

/** What a `def...` form handed to the deck. */
interface Handed {
  readonly span: Span | undefined;
  readonly values: readonly Cell[];
}

/** Reading a list holds its first pair, and takes two more for each item while it adds that. */
function rootsToRead(form: Value): number {
  if (!(form instanceof Pair)) return 1;
  let most = 2;
  for (let rest: Value = form; rest instanceof Pair; rest = rest.cdr) most = Math.max(most, rootsToRead(rest.car));
  return 1 + most;
}

/**
 * What a program would take on the deck. It takes over a machine that has run nothing yet, and from then on runs all of
 * that machine's code, many times slower, with the same results. Such a machine cannot be taken back to a snapshot.
 */
export class DeckModel {
  /** The art and the sounds that the source has defined, by form and name. */
  readonly assets = new Map<string, Asset>();
  /** The fullest that the arena has been at a `settle`, or in the middle of a call if it overflowed there. */
  fullest: Arena = { cells: DECK.languageCells, shares: [] };
  private readonly evaluator: Evaluator;
  private readonly census = new Census();
  private readonly properties: SymbolCell;
  private readonly places = new Map<SymbolCell, Span | undefined>();
  /** What the last census found, less the cells that had been made by then. */
  private surplus: number = DECK.languageCells;
  private readonly handed = new Map<string, Handed>();

  constructor(
    machine: Machine,
    private readonly options: ModelOptions = {},
  ) {
    this.evaluator = new Evaluator(machine, {
      onCensusDue: () => this.collect(),
      onGlobal: (name, form) => this.places.set(name, form.origin?.list ?? this.evaluator.stack.form),
      onDefinition: (defForm, form, values) => this.noteDefinition(defForm, form, values),
    });
    this.properties = installCore(this.evaluator, machine);
    this.evaluator.heap.made = 0;
    this.evaluator.censusAt = DECK.cells - DECK.languageCells;
    machine.evaluator = (form, span) => this.run(form, span);
  }

  /** Since it began, those of expanding macros included. */
  get steps(): number {
    return this.evaluator.steps;
  }

  get expansionSteps(): number {
    return this.evaluator.expansionSteps;
  }

  /** The most roots in use since it began, or since `forgetRoots`. */
  get roots(): number {
    return this.evaluator.stack.peak;
  }

  depth(): Depth {
    return depthOf(this.evaluator.stack);
  }

  forgetRoots(): void {
    this.evaluator.stack.peak = 0;
  }

  /** To be called when no code is running. It counts the arena, unless too little has been made to pass `peak`. */
  settle(peak: number): void {
    if (this.surplus + this.evaluator.heap.made <= peak) return;
    if (this.count() > Math.max(peak, this.fullest.cells)) this.fullest = this.arena();
  }

  /** What is live now. A cell that several things reach goes to the first: definitions come before globals. */
  arena(): Arena {
    const shares: Share[] = [];
    const cells = this.count((share) => shares.push(share));
    return { cells, shares };
  }

  /** The deck collects when its arena is full, and fails if that frees nothing. */
  private collect(): void {
    const cells = this.count();
    if (this.evaluator.heap.isOnDeck && cells > Math.max(DECK.cells, this.fullest.cells)) this.fullest = this.arena();
    if (cells > MOST_CELLS) throw new BudgetError("too large to measure");
  }

  private count(report?: (share: Share) => void): number {
    const { census, evaluator } = this;
    const { heap, stack } = evaluator;
    let total: number = DECK.languageCells;
    const add = (name: string, kind: Share["kind"], span: Span | undefined, cells: number): void => {
      total += cells;
      if (cells > 0) report?.({ name, kind, cells, span });
    };
    census.begin();
    const globals = [...this.places].filter(([name]) => heap.interned.has(name));
    // Each name goes with its own global, and not with the first code that mentions it.
    const names = globals.map(([name]) => census.count(name));
    const addGlobals = (kind: Share["kind"]): void => {
      globals.forEach(([name, span], i) => {
        const item = heap.global(name);
        const isCode = item.kind === "fn" || item.kind === "macro";
        if (isCode === (kind === "definition")) add(toText(name.value.name), kind, span, names[i] + census.count(item));
      });
    };
    addGlobals("definition");
    for (const [name, { span, values }] of this.handed) add(name, "definition", span, census.countAll(values));
    addGlobals("global");
    const held = Array.from(this.options.held?.() ?? [], (value) => heap.cellOf(value));
    add("what put-prop keeps", "other", undefined, census.count(this.properties.car));
    add("what timers and open surfaces keep", "other", undefined, census.countAll(held));
    add("what the calls under way hold", "other", undefined, census.countAll(stack.held.slice(0, stack.height)));
    add("symbols that nothing holds", "other", undefined, census.countAll(heap.interned));

    this.surplus = total - heap.made;
    // A cart that is far past the arena is counted again only once it may have doubled that.
    evaluator.censusAt = heap.made + Math.max(LEAST_ROOM, Math.abs(DECK.cells - total));
    return total;
  }

  private run(form: Value, span: Span | undefined): Value {
    const { evaluator } = this;
    const { heap, stack } = evaluator;
    const { form: outer, peak, callsAtPeak, formAtPeak } = stack;
    const isOffDeck = stack.depth === 0 && this.options.isOffDeck?.(form);
    if (isOffDeck) heap.isOnDeck = false;
    stack.form = span;
    try {
      return stack.guard(() => {
        const { used } = stack;
        const code = heap.cellOf(form);
        stack.hold(code);
        stack.reach(used + rootsToRead(form));
        stack.reach(used + ENTRY_ROOTS);
        return heap.valueOf(evaluator.evaluate(code, undefined));
      });
    } finally {
      stack.form = outer;
      if (isOffDeck) {
        heap.isOnDeck = true;
        Object.assign(stack, { peak, callsAtPeak, formAtPeak });
      }
    }
  }

  private noteDefinition(defForm: string, form: PairCell, values: readonly Cell[]): void {
    if (!isDefForm(defForm) || isToolForm(defForm)) return;
    const subject = form.cdr.car;
    const name = subject.kind === "symbol" ? toText(subject.value.name) : "";
    const span = form.origin?.list ?? this.evaluator.stack.form;
    const kind = assetKindOf(defForm);
    if (kind === undefined) {
      this.handed.set(`${defForm} ${name}`, { span, values });
      return;
    }
    this.census.begin();
    this.assets.set(`${defForm} ${name}`, { name, kind, cells: this.census.countAll(values), span });
  }
}
