// The options that the commands which play a cart share. Every start of the command loads this, so it imports nothing heavy.
import { SEED_RANGE } from "@amberdeck/emulator/replay";
import { THINK_RANGE } from "@amberdeck/emulator/session";
import { type Command, InvalidArgumentError, Option } from "commander";

export const CART_ARGUMENT = "a folder with a cart.toml, a .zip of one, a .lsp file, or an exported .html";

export interface SetupOptions {
  readonly seed?: number;
  readonly set?: readonly (readonly [name: string, value: number])[];
  readonly bot?: string;
  readonly think?: number;
  readonly init?: string;
  readonly surface?: string;
  readonly args?: string;
  /** Names, with commas between them. */
  readonly scenario?: string;
  readonly deck?: string;
}

/** A decimal number as someone typed it, or NaN. */
export function toNumber(text: string): number {
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN;
}

/** Makes the reader for an option that is a whole number. */
export function whole(low: number, high: number): (text: string) => number {
  return (text) => {
    const number = toNumber(text);
    // Adding 0 turns -0 into 0.
    if (Number.isInteger(number) && number >= low && number <= high) return number + 0;
    throw new InvalidArgumentError(`It must be a whole number from ${low} to ${high}.`);
  };
}

/** The reader for an option that may be given several times. */
export function repeated(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, text];
}

function addTunable(text: string, earlier: SetupOptions["set"] = []): SetupOptions["set"] {
  const at = text.lastIndexOf("=");
  const value = toNumber(text.slice(at + 1));
  if (at < 1 || !Number.isFinite(value)) throw new InvalidArgumentError("It must be NAME=NUMBER, such as speed=2.5.");
  return [...earlier, [text.slice(0, at).trim(), value]];
}

/** `help` says what the command does with each scenario. */
export function scenarioOption(help: string): Option {
  return new Option("--scenario <names>", `a defscenario's name, or several with commas: ${help}`).conflicts("surface");
}

/** `bot` and `deck` are those options' help, in which the commands differ. Without `bot` there is no such option. */
export function addSetupOptions(command: Command, help: { readonly bot?: string; readonly deck: string }): Command {
  command
    .option("--seed <n>", "the random seed (default: 1)", whole(...SEED_RANGE))
    .option("--set <name=value>", "move a tunable; may be repeated", addTunable);
  if (help.bot !== undefined) {
    command
      .option("--bot <name>", help.bot)
      .option("--think <n>", "the ticks that planner and seer may look ahead for each decision", whole(...THINK_RANGE));
  }
  return command
    .option("--init <expr>", "Lisp to evaluate in place of cart-init")
    .option("--surface <name>", "a surface to push in place of cart-init, after any --init")
    .option("--args <expr>", "Lisp that gives the arguments of --surface")
    .option("--deck <file>", help.deck);
}
