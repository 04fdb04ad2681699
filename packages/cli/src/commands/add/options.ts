import type { Command } from "commander";

const gather = (names: string, earlier: readonly string[] = []): string[] => [...earlier, ...names.split(",")];

/** Declares the options that make up `Additions`. */
export function withAdditionOptions(command: Command): Command {
  return command
    .option("--include <names>", "shipped carts whose code and art load into this one, such as toolbox", gather)
    .option("--use <names>", "shipped carts whose surfaces this one pushes, such as ui", gather);
}
