import { createInterface } from "node:readline";
import { LispError, readSource, SymbolTable, toText } from "@amberdeck/cart-lisp/language";
import { EXIT } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";
import type { Interpreter } from "./interpreter.ts";

/** Each whole form in the text; undefined if the last is not finished. Text that cannot be read is given whole. */
function formsOf(text: string): Uint8Array[] | undefined {
  const bytes = Buffer.from(text);
  try {
    return readSource("", bytes, new SymbolTable()).map(({ span }) => bytes.subarray(span.start, span.end));
  } catch (error) {
    if (!(error instanceof LispError)) throw error;
    return error.message.startsWith("unclosed") ? undefined : [bytes];
  }
}

export async function repl(interpreter: Interpreter): Promise<void> {
  const { machine, printer } = interpreter;
  const { stdin } = process;
  const isTerminal = Boolean(stdin.isTTY);
  const completer = (line: string): [string[], string] => {
    const word = line.split(/[\s()'`,]/).at(-1) ?? "";
    const names = machine.symbols.all.filter(({ bound }) => bound).map(({ name }) => toText(name));
    return [names.filter((name) => name.startsWith(word)).sort(), word];
  };
  const lines = createInterface(isTerminal ? { input: stdin, output: process.stdout, completer } : { input: stdin });
  let entries = 0;
  const answer = (form: Uint8Array): boolean =>
    interpreter.run(`<repl ${++entries}>`, form, (value) =>
      printer.write(`${printer.atLineStart ? "" : "\n"}${machine.repr(value)}\n`),
    );

  if (isTerminal) print("KEC Lisp. Tab completes a name, and Ctrl+D leaves.");
  lines.prompt();
  let pending = "";
  for await (const line of lines) {
    pending += `${line}\n`;
    const forms = formsOf(pending);
    if (forms) {
      pending = "";
      if (isTerminal) {
        machine.startBudget();
        // Out of raw mode, Ctrl+C can end a form that never would.
        stdin.setRawMode(false);
      }
      for (const form of forms) answer(form);
      if (isTerminal) stdin.setRawMode(true);
    }
    lines.setPrompt(forms ? "> " : "  ");
    lines.prompt();
  }
  if (pending !== "") answer(Buffer.from(pending));
  if (isTerminal) process.exitCode = EXIT.ok;
}
