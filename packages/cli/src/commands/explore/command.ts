import type { Command } from "commander";
import {
  addSetupOptions,
  CART_ARGUMENT,
  repeated,
  type SetupOptions,
  scenarioOption,
  whole,
} from "../../playing/options.ts";

export interface ExploreOptions extends SetupOptions {
  readonly ticks?: number;
  readonly find?: readonly string[];
  readonly from?: readonly string[];
  readonly jobs?: number;
  readonly out?: string;
  readonly json?: boolean;
}

export function declare(program: Command): void {
  const command = program
    .command("explore")
    .description("search a game for errors, wins and dead ends, with no bot")
    .argument("<cart>", CART_ARGUMENT)
    .option("--ticks <n>", "the budget: ticks to search for in all (default: 1000000)", whole(1, 10_000_000_000))
    .option(
      "--find <figure>",
      "exit 1 unless this is found: win, a figure such as result.success, or Lisp such as (>= score 100); may be repeated",
      repeated,
    )
    .option("--from <file>", "also start from every moment of a replay; may be repeated", repeated);
  addSetupOptions(command, { deck: "deck state as JSON, which the search gets a copy of; it is never written" })
    .addOption(scenarioOption("a search of each, in order"))
    .option("--jobs <n>", "threads to search on; it changes no result (default: one for each core)", whole(1, 256))
    .option("--out <dir>", "write report.html, report.json and a replay of each finding")
    .option("--json", "print the results in JSON, and nothing else")
    .action(async (cart: string, options: ExploreOptions) => (await import("./explore.ts")).exploreCart(cart, options));
}
