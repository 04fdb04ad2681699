import { LAST_TICK } from "@amberdeck/emulator/replay";
import type { Command } from "commander";
import { addSetupOptions, CART_ARGUMENT, type SetupOptions, scenarioOption, whole } from "../../playing/options.ts";

/** The options that name a file to write. */
export const WRITTEN_OPTIONS = ["record", "png", "gif", "wav"] as const;
export type WrittenOption = (typeof WRITTEN_OPTIONS)[number];

export interface RunOptions extends SetupOptions {
  readonly ticks?: number;
  readonly replay?: string;
  readonly record?: string;
  readonly png?: string;
  readonly overlay?: boolean;
  readonly gif?: string;
  readonly wav?: string;
  readonly json?: boolean;
}

export function declare(program: Command): void {
  const command = program.command("run").description("run a cart without a screen").argument("<cart>", CART_ARGUMENT);
  addSetupOptions(command, {
    bot: "let one of the cart's bots play, or `random`, `planner` or `seer`",
    deck: "deck state as JSON: read if it exists, and written after each commit unless there is a --replay",
  })
    .addOption(scenarioOption("a run of each, in order"))
    .option("--ticks <n>", "the tick to stop after (default: the replay's last, or 20)", whole(0, LAST_TICK))
    .option("--replay <file>", "take the input from a replay, and check its expects")
    .option("--record <file>", "write the run as a replay")
    .option("--png <file>", "write the last frame, 1024 x 600")
    .option("--overlay", "draw the debug overlay into the --png")
    .option("--gif <file>", "write the run as an animation")
    .option("--wav <file>", "write the run's sound, 16-bit mono")
    .option("--json", "print a report in JSON, and nothing else")
    .action(async (cart: string, options: RunOptions) => (await import("./run.ts")).run(cart, options));
}
