import { epoch, type History, type Traced, type Walk } from "@amberdeck/runtime/snapshot";
import { ascii, type ByteString, fromText, toText } from "@amberdeck/runtime/text";
import { chargeLookup } from "./builtins/hash-tables.ts";
import { lengthOf } from "./builtins/lists.ts";
import { BUILTINS, builtinUsage } from "./builtins/table.ts";
import { NamedFn } from "./compile/binding.ts";
import { Proto } from "./compile/proto.ts";
import { Unit } from "./compile/unit.ts";
import type { Coverage } from "./debug/coverage.ts";
import { Probe } from "./debug/probe.ts";
import { LispError } from "./errors.ts";
import type { Limits } from "./limits.ts";
import { Closure, type Expander, NativeMacro, type NativeRun, nativeFunction } from "./procedures.ts";
import { Processor } from "./processor.ts";
import { Program } from "./program/program.ts";
import type { Span } from "./span.ts";
import { SymbolTable } from "./symbols.ts";
import { display, repr } from "./text/printer.ts";
import { HashTable, listOf, PAIR_BYTES, Pair, type Procedure, SYMBOL_BYTES, type Sym, type Value } from "./values.ts";
import { type CallSite, callSiteOf } from "./vm/frames.ts";
import type { MemoryMeter } from "./vm/memory.ts";
import { RandomStream } from "./vm/random.ts";
import { run } from "./vm/run.ts";
import type { CallStack } from "./vm/stack.ts";
import type { StepMeter } from "./vm/steps.ts";

export interface MachineOptions {
  /** Takes what the cart prints. */
  readonly output?: (bytes: ByteString) => void;
  /** Seconds, for `now` and `clock`. */
  readonly clock?: () => number;
  /** For a machine that shares its stack and budgets with others. */
  readonly processor?: Processor;
  /** For a machine that has a processor of its own. */
  readonly limits?: Partial<Limits>;
}

/** Symbols that built-ins give. They are there from the start, so that a first use takes no memory. */
const STOCK_SYMBOLS = ":error :nil :number :string :symbol :pair :fn :macro :prim :cfunc :ptr".split(" ");
/** Printing a list costs this many steps a byte, and writing any text a step for this many bytes. */
const PRINT_STEPS_PER_BYTE = 2;
const WRITTEN_BYTES_PER_STEP = 16;
/** Printing a number that has a fraction or an exponent. */
const FLOAT_STEPS = 4;

/** One Lisp context: a cart's globals and its program, on a processor that it may share with other carts. */
export class Machine implements Traced {
  stamp = epoch.now;
  readonly processor: Processor;
  // The processor's parts, which the interpreter and the built-ins reach many times a tick.
  readonly history: History;
  readonly steps: StepMeter;
  readonly memory: MemoryMeter;
  readonly stack: CallStack;

  /** The stream that `random` gives. A host may put another here for the length of a call. */
  stream = new RandomStream();
  /** Told which forms run. Only code that is compiled after it is set tells it. */
  coverage: Coverage | undefined = undefined;
  /** Runs every top-level form in the machine's place, for a host that measures what the real deck would do. */
  evaluator: ((form: Value, span: Span | undefined) => Value) | undefined = undefined;
  readonly clock: () => number;
  readonly symbols = new SymbolTable();
  readonly t: Sym;
  /** What `gensym`, `put-prop` and `provide` keep: a count in a car, a table for each owner, and names. */
  readonly records = { gensyms: new Pair(0, null), properties: new HashTable<Value>(), features: new HashTable() };
  /** What the host bound for carts to use or redefine, by symbol. It is complete before any cart code runs. */
  readonly hostDefinitions = new Map<Value, Procedure>();
  /** The sources that have been loaded. */
  readonly program: Program = new Program(this);
  /** The debugger's and the profiler's way in. */
  readonly probe: Probe = new Probe(this);
  private readonly output: (bytes: ByteString) => void;

  constructor({ output = () => {}, clock = () => 0, processor, limits }: MachineOptions = {}) {
    this.output = output;
    this.clock = clock;
    this.processor = processor ?? new Processor(() => this, limits);
    this.history = this.processor.history;
    this.steps = this.processor.steps;
    this.memory = this.processor.memory;
    this.stack = this.processor.stack;
    this.t = this.symbols.intern(ascii("t"));
    for (const name of BUILTINS.keys()) {
      const symbol = this.symbols.intern(fromText(name));
      symbol.bound = symbol.protected = true;
    }
    for (const { name, value } of BUILTINS.values()) {
      this.symbols.intern(fromText(name)).value = typeof value === "function" ? value(this) : value;
    }
    for (const name of STOCK_SYMBOLS) this.symbols.intern(fromText(name));
  }

  /** The symbol of a name. Restoring a snapshot forgets the symbols made since. */
  intern(name: ByteString): Sym {
    chargeLookup(this, name, this.symbols.all.length);
    const known = this.symbols.find(name);
    if (known) return known;
    this.memory.allocate(SYMBOL_BYTES + name.length);
    this.history.touch(this.symbols);
    return this.symbols.intern(name);
  }

  /** `undefined` if it is unbound. */
  getGlobal(name: ByteString): Value | undefined {
    return this.symbols.find(name)?.binding;
  }

  setGlobal(name: ByteString, value: Value): void {
    const symbol = this.intern(name);
    if (symbol.protected) throw new LispError(`cannot rebind load-bearing primitive: ${toText(name)}`);
    this.bind(symbol, value);
  }

  /** Assigns a global, or with `undefined` unbinds it. */
  bind(symbol: Sym, value: Value | undefined): void {
    this.history.touch(symbol);
    symbol.restore(value);
  }

  /** Binds a function that a cart may redefine. It may throw a LispError or a DeckFault, and must give float32s. */
  defineFunction(name: string, native: NativeRun): void {
    this.defineForHost(nativeFunction(name, native));
  }

  /** Binds a macro that a cart may redefine. Its expansion should reuse the form's own lists, which carry the spans. */
  defineMacro(name: string, expand: Expander): void {
    this.defineForHost(new NativeMacro(name, expand));
  }

  private defineForHost(procedure: Procedure): void {
    const name = fromText(procedure.name);
    this.setGlobal(name, procedure);
    this.hostDefinitions.set(this.intern(name), procedure);
  }

  /** The value of one of the language's own names. At the head of a form, no local variable can capture it. */
  builtin(name: string): Value {
    const symbol = this.symbols.find(fromText(name));
    if (!symbol?.protected) throw new Error(`${name} is no built-in`);
    return symbol.value;
  }

  isBuiltin(procedure: Procedure): boolean {
    return BUILTINS.get(procedure.name)?.value === procedure;
  }

  /** Whether it comes from the language or the host, and not from a cart's source. */
  isProvided(procedure: Procedure): boolean {
    const symbol = this.symbols.find(fromText(procedure.name));
    if (!symbol) return false;
    return (symbol.protected ? symbol.value : this.hostDefinitions.get(symbol)) === procedure;
  }

  /** For hints, which cannot import the table of built-ins: it imports them. */
  usageOf(name: string): string | undefined {
    return builtinUsage(name);
  }

  /** A `fn` form, whose function has `name` in traces and profiles. `body` is a list of forms. */
  lambda(name: string, params: Value, body: Value): Pair {
    return new Pair(new NamedFn(name), new Pair(params, body));
  }

  /** Runs a source file's forms in order, as part of the program that `program.reload` updates. Gives the last value. */
  load(file: string, bytes: Uint8Array): Value {
    return this.program.load(file, bytes);
  }

  /** Runs source that is no part of the program, such as a line of the REPL. */
  evaluateSource(file: string, bytes: Uint8Array): Value {
    return this.program.runLoose(file, bytes);
  }

  /** Runs a form at the top level. `span` is its place, where it has none of its own. */
  evaluate(form: Value, span?: Span): Value {
    return this.runUnit(new Unit(form), span);
  }

  runUnit(unit: Unit, span: Span | undefined): Value {
    if (this.evaluator) return this.evaluator(unit.form, span);
    const top = { kind: "top level", name: "top level", params: null, outer: undefined } as const;
    const proto = new Proto({ ...top, unit, body: [unit.form], span, nesting: 0, expansions: 0 });
    try {
      return run(this, new Closure(proto, undefined), [], true);
    } finally {
      // It never runs again, and the unit would keep its code alive.
      for (const code of proto.release()) code?.discard();
    }
  }

  /** Calls a function. A native function may use it to call back, a few levels deep. */
  call(callee: Value, args: readonly Value[] = []): Value {
    return run(this, callee, args, false);
  }

  /** The call that is under way, for an error that comes to light later. */
  callSite(): CallSite {
    return callSiteOf(this.stack);
  }

  startBudget(): void {
    this.processor.startBudget();
  }

  /** Runs something on a budget of its own, and then undoes whatever it did. */
  tentatively<T>(action: () => T): T {
    return this.history.tentatively(() => this.processor.withBudget(action));
  }

  /** The stream that `rand` and its kin draw from, ready to be drawn from. */
  get random(): RandomStream {
    this.history.touch(this.stream);
    return this.stream;
  }

  /** The steps that the deck would count, since the budget began. */
  get stepsUsed(): number {
    return this.steps.taken;
  }

  /** The deepest nesting of calls since the budget began. */
  get peakDepth(): number {
    return this.stack.peak;
  }

  /** Charges the budget for work that the deck does not count in steps, and throws if that spends it. */
  charge(steps: number): void {
    this.steps.charge(steps);
  }

  /** To be called before memory is taken. Throws if it would not fit beside what is live. */
  allocate(modelBytes: number): void {
    this.memory.allocate(modelBytes);
  }

  bool(truth: boolean): Value {
    return truth ? this.t : null;
  }

  cons(car: Value, cdr: Value): Pair {
    this.memory.allocate(PAIR_BYTES);
    return new Pair(car, cdr);
  }

  /** A list of the items, charged for. */
  list(items: readonly Value[], tail: Value = null): Value {
    this.steps.charge(items.length >> 1);
    this.memory.allocate(items.length * PAIR_BYTES);
    return listOf(items, tail);
  }

  /** The items of a list, charged for. Raises if it is no list, is dotted or is circular. */
  items(list: Value, chargeEach = 1): Value[] {
    this.steps.charge(lengthOf(this, list, 0) * chargeEach);
    const items: Value[] = [];
    for (let rest = list; rest instanceof Pair; rest = rest.cdr) items.push(rest.car);
    return items;
  }

  /** A value as `print` writes it, charged for. */
  display(value: Value): ByteString {
    if (typeof value === "string") return value;
    if (typeof value === "number" && !(Number.isInteger(value) && Math.abs(value) < 1e7)) this.charge(FLOAT_STEPS);
    return value instanceof Pair ? this.repr(value) : display(value, Number.POSITIVE_INFINITY);
  }

  /** A value as `repr` gives it, charged for. */
  repr(value: Value): ByteString {
    // One byte more than either budget allows is enough to spend it.
    const most = Math.floor(Math.min(this.memory.limit, this.steps.left / PRINT_STEPS_PER_BYTE)) + 1;
    const printed = repr(value, most);
    this.steps.charge(printed.length * PRINT_STEPS_PER_BYTE);
    this.memory.allocate(printed.length);
    return printed;
  }

  write(bytes: ByteString): void {
    this.steps.charge(bytes.length / WRITTEN_BYTES_PER_STEP);
    if (this.program.running) this.program.running.footprint.hasEffects = true;
    this.output(bytes);
  }

  trace(walk: Walk): number {
    walk.visit(this.symbols);
    walk.visit(this.records);
    walk.visit(this.program);
    return 0;
  }
}
