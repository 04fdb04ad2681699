import { Command, CommanderError } from "commander";
import { description, version } from "../../../package.json";
import { EXIT, reportFailure } from "./terminal/failure.ts";
import { printable } from "./terminal/print.ts";

/** A command's module declares its options, and imports its work only when it is run. */
interface CommandModule {
  declare(program: Command): void;
}

function fail(error: unknown): void {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.wrongCall;
  else process.exitCode = reportFailure(error);
}

process.on("uncaughtException", (error) => {
  fail(error);
  process.exit();
});

// A reader such as `head` may leave early. The work goes on, since files and the exit status are still wanted.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

const program = new Command("amberdeck")
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(printable(text)) })
  .showHelpAfterError("(add --help to see the options)");

for (const command of Object.values(import.meta.glob<CommandModule>("./commands/*/command.ts", { eager: true }))) {
  command.declare(program);
}

program.parseAsync().catch(fail);
