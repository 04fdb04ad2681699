import { type Command, Option } from "commander";

export function declare(program: Command): void {
  program
    .command("lsp")
    .description("serve the language to another editor, on standard input and output")
    // Editors add these by themselves.
    .addOption(new Option("--stdio").hideHelp())
    .addOption(new Option("--clientProcessId <id>").hideHelp())
    .action(async () => (await import("./server.ts")).serve());
}
