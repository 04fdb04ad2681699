import type { Cart } from "@amberdeck/emulator/cart";
import { type RunSetup, Session } from "@amberdeck/emulator/session";
import { WrongCall } from "../terminal/failure.ts";
import { startSession } from "./setup.ts";

/** A scenario, with its name as the user typed it. */
export interface AskedScenario {
  readonly name: string;
  readonly seeds: readonly number[];
}

/** Those that `--scenario` lists, in order and each once. A name that the cart lacks is refused before any is played. */
export function askedScenarios(
  cart: Cart,
  list: string | undefined,
  { deck, cartKey }: RunSetup = {},
): AskedScenario[] {
  const found = new Map<string, AskedScenario>();
  for (const name of list?.split(",").map((each) => each.trim()) ?? []) {
    if (name === "") throw new WrongCall(`--scenario takes a name, or several with commas, and not "${list}"`);
    const trial = new Session(cart, { deck, cartKey, scenario: name, painting: false });
    startSession(trial);
    // A cart that does not load has no scenarios. Playing it will show its error.
    const { name: full = name, seeds = [] } = trial.scenario ?? {};
    if (!found.has(full)) found.set(full, { name, seeds });
  }
  return [...found.values()];
}

/** The setup of each run that `--scenario` asks for, or without that option, the one setup as it is. */
export function setupsOf(cart: Cart, list: string | undefined, setup: RunSetup): RunSetup[] {
  if (list === undefined) return [setup];
  return askedScenarios(cart, list, setup).map(({ name, seeds }) => ({
    ...setup,
    seed: setup.seed ?? seeds[0],
    surface: undefined,
    scenario: name,
  }));
}

/** The runs' scenarios as parts of files' names. If two would then be alike, each gets its number as well. */
export function fileStemsOf(setups: readonly RunSetup[]): string[] {
  const stems = setups.map(({ scenario = "" }) => scenario.replace(/[^\p{L}\p{N}_-]+/gu, "-").slice(0, 60));
  const areApart = new Set(stems.map((stem) => stem.toLowerCase())).size === stems.length;
  return areApart ? stems : stems.map((stem, i) => `${i + 1}-${stem}`);
}
