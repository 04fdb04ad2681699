import { fromText, Machine, toBytes } from "@amberdeck/cart-lisp/language";

export interface Program {
  readonly name: string;
  readonly lisp: string;
  readonly lua: string;
  /** These three are from the C implementation of KEC Lisp, at commit 28b7b39 with `gcc -O3`. */
  readonly prints: string;
  readonly steps: number;
  readonly seconds: number;
}

const texts = import.meta.glob<string>("./programs/*", { query: "?raw", import: "default", eager: true });

function program(name: string, prints: string, steps: number, seconds: number): Program {
  return { name, lisp: texts[`./programs/${name}.lsp`], lua: texts[`./programs/${name}.lua`], prints, steps, seconds };
}

export const PROGRAMS: readonly Program[] = [
  program("calls", "6170748", 269_581_064, 1.58),
  program("lists", "124971", 496_324_335, 2.86),
  program("particles", "258350 143888.6", 235_213_641, 1.75),
  program("paths", "28500", 208_540_148, 1.39),
  program("strings", "1200000 256", 61_754_975, 0.77),
];

/** Reads, compiles and runs a program on a new machine, with every budget being counted. Gives its steps. */
export function runProgram(index: number): number {
  const { name, lisp, prints } = PROGRAMS[index];
  let printed = "";
  const output = (bytes: string): void => {
    printed += bytes;
  };
  const machine = new Machine({ output, limits: { steps: Number.POSITIVE_INFINITY } });
  machine.load(name, toBytes(fromText(lisp)));
  if (printed.trim() !== prints) throw new Error(`${name} printed ${printed}, not ${prints}`);
  return machine.stepsUsed;
}
