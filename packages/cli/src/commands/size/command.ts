import type { Command } from "commander";
import { addSetupOptions, CART_ARGUMENT, repeated, type SetupOptions, whole } from "../../playing/options.ts";

export interface SizeOptions extends SetupOptions {
  readonly replay?: readonly string[];
  readonly games?: number;
  readonly maxTicks?: number;
  readonly jobs?: number;
  readonly all?: boolean;
  readonly json?: boolean;
}

export function declare(program: Command): void {
  const command = program
    .command("size")
    .description("play a cart's replays, and tell whether it would fit the real deck")
    .argument("<cart>", CART_ARGUMENT)
    .option("--replay <file>", "play this replay in place of the cart's own; may be repeated", repeated)
    .option("--games <n>", "play this many bot games too; game i has the seed plus i", whole(1, 2_000_000));
  addSetupOptions(command, {
    bot: "who plays the games: a bot's name, or several with commas, which take turns (default: random)",
    deck: "deck state as JSON, which each game gets a copy of; it is never written",
  })
    .option("--max-ticks <n>", "end a game that lasts longer (default: 12000)", whole(1, 10_000_000))
    .option(
      "--jobs <n>",
      "threads to play the games on; it changes no result (default: one for each core)",
      whole(1, 256),
    )
    .option("--all", "list every file, definition and global, and not only the largest")
    .option("--json", "print the readings in JSON, and nothing else")
    .action(async (cart: string, options: SizeOptions) => (await import("./size.ts")).size(cart, options));
}
