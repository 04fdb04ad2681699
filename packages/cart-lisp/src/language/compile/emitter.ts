import type { Machine } from "../machine.ts";
import type { Span } from "../span.ts";
import type { Pair, Value } from "../values.ts";
import { cellOf, Instruction, type InstructionPlace, NONE, NOWHERE, Op } from "./instruction.ts";
import type { Code, Proto } from "./proto.ts";
import type { Scope } from "./scope.ts";

/** Learns which instruction follows some point in the code, once that is known. */
export interface Landing {
  next: Instruction | undefined;
}

/** A way on from an instruction that leads nowhere yet. */
type Edge = { readonly from: Landing; readonly alt: false } | { readonly from: Instruction; readonly alt: true };

/** The edges that wait for a point further on. */
export type Label = Edge[];

/**
 * What becomes of a form's value. A `value` register is written last on every path, so it may be a variable that the
 * form reads. No path goes on from a `return` or a `test`.
 */
export type ResultTarget =
  | { readonly kind: "value"; readonly register: number }
  | { readonly kind: "effect" }
  | { readonly kind: "return" }
  | { readonly kind: "test"; readonly yes: Label; readonly no: Label };

export const EFFECT: ResultTarget = Object.freeze({ kind: "effect" });
export const RETURN: ResultTarget = Object.freeze({ kind: "return" });

export function into(register: number): ResultTarget {
  return { kind: "value", register };
}

/** All that is needed to take up compiling at some point in a function. */
export interface CompilerPosition {
  readonly machine: Machine;
  readonly proto: Proto;
  readonly code: Code;
  readonly scope: Scope | undefined;
  /** The first register that is not in use. All those below it hold live values. */
  readonly free: number;
  readonly span: Span | undefined;
  readonly form: Pair | undefined;
  readonly nesting: number;
  readonly expansions: number;
}

/** Links instructions into a graph, and gives each the steps of the expressions begun since the one before. */
export class Emitter implements CompilerPosition {
  readonly machine: Machine;
  readonly proto: Proto;
  readonly code: Code;
  expansions: number;
  scope: Scope | undefined;
  free: number;
  span: Span | undefined;
  form: Pair | undefined;
  nesting: number;
  /** Steps that no instruction carries yet. */
  pending = 0;
  /** Set where instructions must follow one another with no Mark between. */
  isUnbroken = false;
  /** The line of the last Mark, until another path joins this one. */
  private markedLine = 0;
  private readonly start: Landing = { next: undefined };
  private open: Edge[] = [{ from: this.start, alt: false }];
  private readonly nops: Instruction[] = [];
  private place: InstructionPlace = NOWHERE;

  constructor(position: CompilerPosition) {
    this.machine = position.machine;
    this.proto = position.proto;
    this.code = position.code;
    this.expansions = position.expansions;
    this.scope = position.scope;
    this.free = position.free;
    this.span = position.span;
    this.form = position.form;
    this.nesting = position.nesting;
  }

  position(): CompilerPosition {
    const { machine, proto, code, scope, free, span, form, nesting, expansions } = this;
    return { machine, proto, code, scope, free, span, form, nesting, expansions };
  }

  /** Adds an instruction that costs nothing and leaves the pending steps to the next. */
  hook(op: Op): Instruction {
    const { span, form, scope } = this;
    if (form !== this.place.form || scope !== this.place.scope || span !== this.place.span) {
      this.place = { span, form, scope };
    }
    const instruction = new Instruction();
    instruction.op = op;
    instruction.top = this.free;
    instruction.place = this.place;
    this.proto.frameSize = Math.max(this.proto.frameSize, this.free + 1);
    this.link(instruction);
    this.open.push({ from: instruction, alt: false });
    return instruction;
  }

  /** Tells coverage when a form of a function is reached, unless the form before it on its line would tell as much. */
  markForm(span: Span): void {
    const { coverage } = this.machine;
    if (!coverage || this.isUnbroken || span.line === this.markedLine || this.proto.source.kind === "top level") return;
    this.markedLine = span.line;
    this.hook(Op.Mark).detail = coverage.watch("form", span);
  }

  emit(op: Op, a: number = NONE, b: number = NONE, c: number = NONE): Instruction {
    if (this.code.probed) this.hook(Op.Probe);
    const instruction = this.hook(op);
    instruction.cost = this.pending;
    instruction.a = a;
    instruction.b = b;
    instruction.c = c;
    this.pending = 0;
    return instruction;
  }

  /** Ends the path at an instruction from which nothing follows. */
  end(): void {
    this.open = [];
  }

  /** Sends the two ways out of the test just emitted to their labels. */
  branch(test: Instruction, yes: Label, no: Label): void {
    yes.push({ from: test, alt: false });
    no.push({ from: test, alt: true });
    this.end();
  }

  jump(label: Label): void {
    this.settle();
    for (const edge of this.open) label.push(edge);
    this.end();
  }

  bind(label: Label): void {
    this.markedLine = 0;
    this.settle();
    for (const edge of label) this.open.push(edge);
  }

  /** Marks a point that other paths may lead to. */
  landing(landing?: Landing): Landing {
    this.settle();
    return this.upcoming(landing);
  }

  /** Learns which instruction is emitted next. */
  upcoming(landing: Landing = { next: undefined }): Landing {
    this.open.push({ from: landing, alt: false });
    return landing;
  }

  /** Goes on at a point that has been compiled already. */
  jumpTo(landing: Landing): void {
    this.settle();
    this.link(landing.next as Instruction);
  }

  /** Gives the first instruction. Every path must have ended. */
  finish(): Instruction {
    for (const nop of this.nops.reverse()) nop.leadTo(nop.next, nop.cost);
    return this.start.next as Instruction;
  }

  /** The register in which to compute a value for `target`. */
  destination(target: ResultTarget): number {
    return target.kind === "value" ? target.register : this.free;
  }

  deliver(register: number, target: ResultTarget): void {
    if (target.kind === "value") {
      if (register !== target.register) this.emit(Op.Move, target.register, register);
    } else if (target.kind === "return") {
      this.emit(Op.Return, NONE, register);
      this.end();
    } else if (target.kind === "test") {
      this.branch(this.emit(Op.Test, NONE, register), target.yes, target.no);
    }
  }

  constant(value: Value, target: ResultTarget): void {
    if (target.kind === "test") {
      this.jump(value === null ? target.no : target.yes);
    } else if (target.kind !== "effect") {
      const register = this.destination(target);
      this.emit(Op.Load, register).cell = cellOf(value);
      this.deliver(register, target);
    }
  }

  /** Paths that meet must owe nothing, so pending steps get an instruction of their own. */
  private settle(): void {
    if (this.pending !== 0) this.nops.push(this.emit(Op.Nop));
  }

  private link(instruction: Instruction): void {
    for (const edge of this.open) {
      if (edge.alt) edge.from.alt = instruction;
      else edge.from.next = instruction;
    }
    this.end();
  }
}
