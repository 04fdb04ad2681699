import { readWhole } from "../../disk/read.ts";
import type { LispOptions } from "./command.ts";
import { Interpreter } from "./interpreter.ts";

export async function lisp(files: readonly string[], { steps, maxSteps }: LispOptions): Promise<void> {
  const sources = files.map(readWhole);
  const interpreter = new Interpreter(maxSteps);
  if (files.length === 0) await (await import("./repl.ts")).repl(interpreter);
  for (const [i, file] of files.entries()) {
    if (!interpreter.run(file, sources[i])) break;
  }
  if (steps) console.error(`steps ${Math.round(interpreter.machine.stepsUsed)}`);
}
