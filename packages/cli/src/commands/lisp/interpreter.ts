import { LispError, Machine, type Value } from "@amberdeck/cart-lisp/language";
import { runError } from "@amberdeck/emulator/session";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT } from "../../terminal/failure.ts";
import { printError } from "../../terminal/print.ts";
import { BatchedOutput } from "./batched-output.ts";

/** One Lisp context on the terminal. */
export class Interpreter {
  readonly printer = new BatchedOutput();
  readonly machine: Machine;
  private readonly sources = new Map<string, Uint8Array>();

  constructor(steps = Number.POSITIVE_INFINITY) {
    this.machine = new Machine({
      output: this.printer.write,
      clock: () => performance.now() / 1000,
      limits: { steps },
    });
    this.machine.startBudget();
  }

  /** Runs a source and hands its last value to `use`. After an error, which it reports, it gives false. */
  run(file: string, bytes: Uint8Array, use?: (value: Value) => void): boolean {
    this.sources.set(file, bytes);
    try {
      const value = this.machine.evaluateSource(file, bytes);
      use?.(value);
      this.printer.flush();
      return true;
    } catch (error) {
      this.printer.flush();
      if (!(error instanceof LispError)) throw error;
      printError(describeAt(runError(error, file), this.sources));
      process.exitCode = EXIT.failed;
      return false;
    }
  }
}
