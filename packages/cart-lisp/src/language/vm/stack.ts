import { Instruction } from "../compile/instruction.ts";
import type { Scope } from "../compile/scope.ts";
import { LispError } from "../errors.ts";
import type { Closure } from "../procedures.ts";
import type { Value } from "../values.ts";
import { Env } from "./env.ts";

const MAX_REGISTERS = 1 << 23;

/** Enough for the calls of most ticks. */
const BLANK_REGISTERS: readonly Value[] = Array.from({ length: 192 }, () => null);

/** Stands for the host, where no Lisp is running. */
const IDLE = new Instruction();

export function stackOverflow(hint: string): LispError {
  return new LispError("gc stack overflow", { hint });
}

/**
 * The machine's own stack. A frame is a run of registers from `base`, with the running closure just below it. A call
 * leaves only its instruction in `calls`: that says where to go on, and how far `base` moved.
 */
export class CallStack {
  registers: Value[] = [null];
  readonly calls: Instruction[] = [];
  depth = 0;
  /** Where the innermost frame is. The loop keeps both in variables, and writes them here before it calls out. */
  base = 0;
  at: Instruction = IDLE;
  /** The frames that are no calls of the cart's: those of `try` and of top-level forms. */
  hidden = 0;
  peak = 0;
  /** A call from a smaller depth has no limit to check and no peak to record. */
  quietDepth = 0;
  /** Whether calls run the code that has the debugger's hooks. */
  probed = false;
  /** How many runs of the loop are under way, the call that each began with, and the depth at which the last did. */
  reentries = 0;
  readonly entries: Instruction[] = [];
  floor = 0;
  /** The topmost environment that is still open, and its offset or -1. */
  private open: Env | undefined = undefined;
  openAt = -1;

  constructor(private readonly limit: number) {}

  /** The registers below this are live. */
  get top(): number {
    return this.base + this.at.top;
  }

  get closure(): Closure {
    return this.registers[this.base - 1] as Closure;
  }

  /** To be called after any change to `hidden`, `peak` or `probed`. */
  retune(): void {
    this.quietDepth = this.probed ? 0 : this.peak + this.hidden;
  }

  setPeak(peak: number): void {
    this.peak = peak;
    this.retune();
  }

  hide(frames: number): void {
    this.hidden += frames;
    this.retune();
  }

  /**
   * Takes new registers, unless something is running. The engine must note each write of a young value into an old
   * array, so young registers make a tick about a tenth faster.
   */
  renew(): void {
    if (this.reentries === 0) this.registers = BLANK_REGISTERS.slice();
  }

  reserve(registers: number): void {
    if (registers > MAX_REGISTERS) throw stackOverflow("The calls under way have too many variables and arguments.");
    while (this.registers.length < registers) this.registers.push(null);
  }

  /** Starts a frame for the call that `call` makes. */
  push(call: Instruction): void {
    const nested = this.depth + 1 - this.hidden;
    if (nested > this.limit) {
      throw stackOverflow(
        `Calls may nest ${this.limit} deep, and there are no tail calls. Use a loop, or end the recursion.`,
      );
    }
    if (nested > this.peak) this.setPeak(nested);
    this.calls[this.depth++] = call;
    this.base += call.a + 1;
  }

  /** Drops frames until there are `depth`. */
  unwind(depth: number): void {
    while (this.depth > depth) {
      this.close(this.base);
      this.at = this.calls[--this.depth];
      this.base -= this.at.a + 1;
    }
  }

  /** The environment for a closure that the innermost frame makes where `scope` is in sight. */
  capture(scope: Scope | undefined): Env | undefined {
    const { proto, env: outer } = this.closure;
    if (scope === undefined || scope.block.proto !== proto) return outer;
    const { block } = scope;
    const offset = this.base + block.start;
    if (this.openAt !== offset) {
      const parent = this.capture(block.outer);
      this.open = new Env(this.registers, offset, parent, this.open);
      this.openAt = offset;
    }
    const env = this.open as Env;
    env.size = scope.register - block.start + 1;
    return env;
  }

  /** Copies out the captured variables at `offset` and above. */
  close(offset: number): void {
    while (this.openAt >= offset) {
      const env = this.open as Env;
      this.open = env.below;
      this.openAt = this.open ? this.open.offset : -1;
      env.close();
    }
  }

  live(): Value[] {
    return this.registers.slice(0, this.top);
  }
}
