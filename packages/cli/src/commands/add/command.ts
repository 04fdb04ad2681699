import type { Command } from "commander";
import type { Additions } from "../../disk/shipped-carts.ts";
import { withAdditionOptions } from "./options.ts";

export function declare(program: Command): void {
  withAdditionOptions(program.command("add"))
    .description("copy carts that come with Amberdeck into a cart, and name them in its cart.toml")
    .argument("<cart>", "a cart's folder")
    .action(async (path: string, additions: Additions) => (await import("./add.ts")).addToCart(path, additions));
}
