import type { Command } from "commander";
import { whole } from "../../playing/options.ts";

export interface LispOptions {
  readonly steps?: boolean;
  readonly cost?: boolean;
  readonly maxSteps?: number;
}

export function declare(program: Command): void {
  program
    .command("lisp")
    .description("run the language alone, with no deck")
    .argument("[file...]", "run in order, in one context; with none, forms are read from standard input")
    .option("--steps", "print `steps N` on standard error at the end")
    .option("--cost", "print `steps N roots N cells N` on standard error after each file: what it takes on the deck")
    .option("--max-steps <n>", "make it an error to take more (default: no limit)", whole(1, Number.MAX_SAFE_INTEGER))
    .action(async (files: string[], options: LispOptions) => (await import("./lisp.ts")).lisp(files, options));
}
