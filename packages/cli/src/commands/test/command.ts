import type { Command } from "commander";

export interface TestOptions {
  readonly update?: boolean;
  readonly junit?: string;
  readonly watch?: boolean;
}

export function declare(program: Command): void {
  program
    .command("test")
    .description("run the replays in each cart's replays/ folder")
    .argument("<cart...>", "a cart, or one .replay in a cart's folder")
    .option("-u, --update", "write the shots that are missing or different")
    .option("--junit <file>", "write a JUnit report too")
    .option("-w, --watch", "run again whenever a file changes")
    .action(async (paths: string[], options: TestOptions) => (await import("./test.ts")).test(paths, options));
}
