import type { Instruction } from "../compile/instruction.ts";
import type { Proto } from "../compile/proto.ts";
import type { Machine } from "../machine.ts";
import type { Span } from "../span.ts";

export interface FunctionCost {
  readonly name: string;
  /** Where it is defined. A core function such as `map` has no place. */
  readonly span: Span | undefined;
  calls: number;
  /** The steps of its own code, with those of the built-ins and verbs that it calls. */
  self: number;
  /** With those of the functions that it calls. A recursion is counted once. */
  total: number;
}

export interface LineCost {
  readonly file: string;
  readonly line: number;
  steps: number;
}

interface Activation {
  readonly cost: FunctionCost;
  readonly depth: number;
  /** The steps counted when it began, if it is the outermost call of its function. */
  readonly began: number | undefined;
  /** The line that it has got to; for a core function, its caller's. */
  line: LineCost | undefined;
}

/**
 * Steps by function and by line, for as long as it is attached to a machine's probe. It counts what the machine's
 * `stepsUsed` does, over any number of budgets; so not macro expansion, nor anything run by `withBudget`.
 */
export class Profiler {
  /** All the steps that it has seen. */
  steps = 0;
  private readonly byFunction = new Map<Span | string, FunctionCost>();
  private readonly byLine = new Map<string, LineCost[]>();
  private readonly active: Activation[] = [];
  private readonly running = new Set<FunctionCost>();
  private lastUsed = 0;

  /** Costliest first, by their own steps. */
  functions(): FunctionCost[] {
    return [...this.byFunction.values()].sort((a, b) => b.self - a.self);
  }

  /** By file, then by line. */
  lines(): LineCost[] {
    return [...this.byLine.values()].flatMap((lines) => lines.filter(({ steps }) => steps > 0));
  }

  /** A function's frame has just been pushed. */
  enter(machine: Machine, proto: Proto): void {
    if (machine.steps.asides > 0) return;
    const { depth } = machine.stack;
    this.catchUp(machine, depth - 1);
    const { name, span } = proto.source;
    const key = span && proto.source.kind !== "top level" ? span : name;
    let cost = this.byFunction.get(key);
    // One macro call may make several functions, which share its span.
    if (cost && cost.name !== name) cost = this.costOf(`${name} ${span?.file}:${span?.start}`, name, span);
    cost ??= this.costOf(key, name, key === span ? span : undefined);
    cost.calls++;
    const began = this.running.has(cost) ? undefined : this.steps;
    this.running.add(cost);
    this.active.push({ cost, depth, began, line: this.active.at(-1)?.line });
  }

  /** An instruction is about to run. */
  sample(machine: Machine, { place: { span } }: Instruction): void {
    if (machine.steps.asides > 0) return;
    this.catchUp(machine, machine.stack.depth);
    const innermost = this.active.at(-1);
    if (span && innermost) innermost.line = this.lineOf(span);
  }

  /** A call from the host has ended. */
  leave(machine: Machine): void {
    if (machine.steps.asides === 0) this.catchUp(machine, machine.stack.depth);
  }

  /** Gives the steps taken since the last look to what was running, and ends the calls deeper than `depth`. */
  private catchUp({ stepsUsed }: Machine, depth: number): void {
    const innermost = this.active.at(-1);
    if (innermost) {
      const steps = stepsUsed - this.lastUsed;
      this.steps += steps;
      innermost.cost.self += steps;
      if (innermost.line) innermost.line.steps += steps;
    }
    this.lastUsed = stepsUsed;
    while ((this.active.at(-1)?.depth ?? 0) > depth) {
      const { cost, began } = this.active.pop() as Activation;
      if (began === undefined) continue;
      cost.total += this.steps - began;
      this.running.delete(cost);
    }
  }

  private costOf(key: Span | string, name: string, span: Span | undefined): FunctionCost {
    const cost = this.byFunction.get(key) ?? { name, span: span && { ...span }, calls: 0, self: 0, total: 0 };
    this.byFunction.set(key, cost);
    return cost;
  }

  private lineOf({ file, line }: Span): LineCost {
    let lines = this.byLine.get(file);
    if (!lines) {
      lines = [];
      this.byLine.set(file, lines);
    }
    lines[line] ??= { file, line, steps: 0 };
    return lines[line];
  }
}
