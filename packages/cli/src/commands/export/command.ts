import type { Command } from "commander";
import { CART_ARGUMENT } from "../../playing/options.ts";

export function declare(program: Command): void {
  program
    .command("export")
    .description("pack a cart into one file")
    .argument("<cart>", CART_ARGUMENT)
    .requiredOption("-o, --out <file>", "FILE.html plays offline in a browser; FILE.zip is the cart itself")
    .action(async (cart: string, { out }: { out: string }) => (await import("./export.ts")).exportCart(cart, out));
}
