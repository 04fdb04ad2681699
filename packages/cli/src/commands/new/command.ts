import { type Command, Option } from "commander";

export function declare(program: Command): void {
  program
    .command("new")
    .description("make a cart that runs, with replays that pass")
    .argument("<dir>", "a new or empty folder; its name becomes the cart's")
    .addOption(
      new Option("--template <kind>", "the kind of surface that the game is built on")
        .choices(["mode", "tactical", "experience"])
        .default("tactical"),
    )
    .action(async (folder: string, { template }: { template: string }) =>
      (await import("./new.ts")).makeCart(folder, template),
    );
}
