import type { Command } from "commander";
import { CART_ARGUMENT, scenarioOption } from "../../playing/options.ts";

export interface ExportOptions {
  readonly out: string;
  readonly scenario?: string;
  readonly playtest?: boolean;
  readonly bare?: boolean;
  readonly itch?: boolean;
}

export function declare(program: Command): void {
  program
    .command("export")
    .description("pack a cart into one file")
    .argument("<cart>", CART_ARGUMENT)
    .requiredOption("-o, --out <file>", "FILE.html plays offline in a browser; FILE.zip is the cart itself")
    .addOption(scenarioOption("the page plays each, in order, in place of the whole cart"))
    .option("--playtest", "the page asks for a name, takes comments, and saves every game in one file")
    .option("--bare", "the page is only the game, with no title and no buttons")
    .option("--itch", "FILE.zip holds the page as index.html, which is what itch.io takes")
    .action(async (cart: string, options: ExportOptions) => (await import("./export.ts")).exportCart(cart, options));
}
