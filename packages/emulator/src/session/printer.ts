import type { Processor } from "@amberdeck/cart-lisp/language";
import { type ByteString, byteString, detached, toText } from "@amberdeck/runtime/text";

/** For a write, and for each further line in it. It bounds the lines that one tick can print, on top of what their bytes cost. */
const WRITE_STEPS = 50;

/** What a tick printed. */
export interface Printed {
  readonly log: readonly string[];
  /** The last line of `log` was printed without its newline. */
  readonly endsMidLine: boolean;
}

const NOTHING: Printed = Object.freeze({ log: [], endsMidLine: false });

/** Gathers what the carts print until the host takes it. */
export class Printer {
  private output: ByteString = "";

  constructor(private readonly processor: Processor) {}

  write(bytes: ByteString): void {
    const { steps, memory } = this.processor;
    steps.charge(WRITE_STEPS);
    for (let at = bytes.indexOf("\n"); at >= 0 && at < bytes.length - 1; at = bytes.indexOf("\n", at + 1)) {
      steps.charge(WRITE_STEPS);
    }
    memory.allocate(bytes.length);
    // A census cannot see this text, so the limit on memory is applied to it here.
    if (this.output.length + bytes.length > memory.limit) throw memory.exhausted();
    this.output = byteString`${this.output}${bytes}`;
  }

  /** Runs `work`, and drops what it prints. */
  muting<T>(work: () => T): T {
    const { output } = this;
    try {
      return work();
    } finally {
      this.output = output;
    }
  }

  /** The lines printed since the last call. An unfinished one counts as a line. */
  take(): Printed {
    if (this.output === "") return NOTHING;
    const text = toText(this.output);
    const log: string[] = [];
    this.output = "";
    for (let from = 0; from < text.length; ) {
      const newline = text.indexOf("\n", from);
      const to = newline < 0 ? text.length : newline;
      log.push(detached(text, from, to));
      from = to + 1;
    }
    return { log, endsMidLine: !text.endsWith("\n") };
  }
}
