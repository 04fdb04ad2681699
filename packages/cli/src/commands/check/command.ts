import type { Command } from "commander";
import { CART_ARGUMENT } from "../../playing/options.ts";

export function declare(program: Command): void {
  program
    .command("check")
    .description("find mistakes in a cart without playing it")
    .argument("<cart>", CART_ARGUMENT)
    .option("--json", "print the findings as JSON, and nothing else")
    .action(async (cart: string, { json = false }: { json?: boolean }) =>
      (await import("./check.ts")).check(cart, json),
    );
}
