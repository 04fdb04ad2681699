import { type Command, InvalidArgumentError } from "commander";

function readPort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("A port is from 0 to 65535.");
  return Number(text);
}

export function declare(program: Command): void {
  program
    .command("dev")
    .description("serve the IDE to this computer; with a cart's folder, edits go both ways")
    .argument("[cart]", "a cart's folder, or a .zip or .lsp to open a copy of")
    .option("--port <number>", "the port; by default 8086, or the next that is free", readPort)
    .action(async (cart: string | undefined, options: { port?: number }) =>
      (await import("./dev.ts")).dev(cart, options),
    );
}
