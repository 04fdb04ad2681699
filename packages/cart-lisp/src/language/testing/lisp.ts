import { fromText, LispError, Machine, type MachineOptions, repr, toBytes, toText } from "../index.ts";

export function bytesOf(text: string): Uint8Array {
  return toBytes(fromText(text));
}

/** A machine, with text in and text out. */
export function lisp(options: MachineOptions = {}) {
  const printed: string[] = [];
  const machine = new Machine({ output: (bytes) => printed.push(bytes), ...options });
  const run = (source: string) => {
    machine.startBudget();
    return toText(repr(machine.evaluateSource("main.lsp", bytesOf(source))));
  };
  return {
    machine,
    run,
    output: () => toText(printed.join("")),
    steps(source: string) {
      run(source);
      return machine.stepsUsed;
    },
    failure(source: string): LispError {
      let value: string;
      try {
        value = run(source);
      } catch (error) {
        if (error instanceof LispError) return error;
        throw error;
      }
      throw new Error(`expected an error, but got ${value}`);
    },
  };
}
