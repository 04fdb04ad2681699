import { getSystemErrorMap, inspect } from "node:util";
import { printError } from "./print.ts";

export const EXIT = { ok: 0, failed: 1, wrongCall: 2 } as const;

/** Ends the command. The message goes to standard error. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** The command was called wrongly, or a file that it was given cannot be used. */
export class WrongCall extends Failure {
  constructor(message: string) {
    super(`error: ${message}`, EXIT.wrongCall);
  }
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

/** What went wrong in words, without the code and the call that Node puts in its own messages. */
export function causeOf(error: unknown): string {
  if (isSystemError(error)) return getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message;
  return error instanceof Error ? error.message : String(error);
}

/** Tells the user why the command ended, and gives the exit status. */
export function reportFailure(error: unknown): number {
  if (error instanceof Failure) {
    printError(error.message);
    return error.status;
  }
  if (isSystemError(error)) {
    printError(`error: ${error.path ?? error.syscall}: ${causeOf(error)}`);
    return EXIT.wrongCall;
  }
  printError(`internal error: ${causeOf(error)}`);
  printError(
    process.env.AMBERDECK_DEBUG ? inspect(error) : "(a fault in Amberdeck; set AMBERDECK_DEBUG=1 to see where)",
  );
  return EXIT.failed;
}
