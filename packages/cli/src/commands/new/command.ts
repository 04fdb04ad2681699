import type { Command } from "commander";
import { withAdditionOptions } from "../add/options.ts";
import type { NewOptions } from "./new.ts";

export function declare(program: Command): void {
  withAdditionOptions(program.command("new"))
    .description("make a cart that runs, with replays that pass")
    .argument("<dir>", "a new or empty folder; its name becomes the cart's")
    .option(
      "--template <cart>",
      "the game to start from: mode, tactical, experience, or another that comes with Amberdeck, such as lamplighter",
      "tactical",
    )
    .action(async (folder: string, options: NewOptions) => (await import("./new.ts")).makeCart(folder, options));
}
