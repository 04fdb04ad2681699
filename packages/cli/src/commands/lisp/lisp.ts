import { readWhole } from "../../disk/read.ts";
import { WrongCall } from "../../terminal/failure.ts";
import { printError } from "../../terminal/print.ts";
import type { LispOptions } from "./command.ts";
import { Interpreter } from "./interpreter.ts";

export async function lisp(files: readonly string[], { steps, cost, maxSteps }: LispOptions): Promise<void> {
  const sources = files.map(readWhole);
  if (cost && files.length === 0) throw new WrongCall("--cost needs a file");
  const meter = cost ? new (await import("./cost.ts")).CostMeter() : undefined;
  const interpreter = new Interpreter(maxSteps);
  if (files.length === 0) await (await import("./repl.ts")).repl(interpreter);
  for (const [i, file] of files.entries()) {
    if (!interpreter.run(file, sources[i])) break;
    meter?.measure(file, sources[i]);
  }
  if (steps) printError(`steps ${Math.round(interpreter.machine.stepsUsed)}`);
}
