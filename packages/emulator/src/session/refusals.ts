import { outOfRange } from "@amberdeck/cart-lisp/verbs";
import type { Deck } from "@amberdeck/runtime";
import { toText } from "@amberdeck/runtime/text";
import type { Action } from "./actions.ts";
import { BUILT_IN_BOTS } from "./bot-names.ts";
import { findNamed, noSuch, whyNotNamed } from "./names.ts";
import type { SessionOptions } from "./setup.ts";

/** The host asked for a tunable, a value, a bot, a surface or a scenario that the cart does not have. */
export class SetupError extends Error {}

/** A name is listed once, however many carts have a bot of that name. */
export function botNames({ carts }: Deck): string[] {
  const own = carts.flatMap(({ defs }) => Array.from(defs.bot.names(), toText));
  return [...new Set([...own, ...BUILT_IN_BOTS])];
}

/** Why the loaded deck cannot take an action, if it cannot. */
export function refusal(deck: Deck, action: Action): string | undefined {
  if (action.kind === "bot") {
    const { name } = action;
    return name === null || botNames(deck).includes(name) ? undefined : noSuch("bot", name, botNames(deck));
  }
  if (action.kind !== "set") return undefined;
  const found = findNamed(deck, "tunable", action.name);
  if (!found) return whyNotNamed(deck, "tunable", action.name);
  return outOfRange(found.cart.defs.tunable.get(found.name), action.value);
}

export function checkSetup(deck: Deck, { tunables = [], bot, surface, scenario }: SessionOptions): void {
  const problem = [
    ...tunables.map(([name, value]) => refusal(deck, { kind: "set", name, value })),
    refusal(deck, { kind: "bot", name: bot ?? null }),
    surface && !findNamed(deck, "surface", surface.name) ? whyNotNamed(deck, "surface", surface.name) : undefined,
    scenario !== undefined && !findNamed(deck, "scenario", scenario)
      ? whyNotNamed(deck, "scenario", scenario)
      : undefined,
    surface && scenario !== undefined ? "a run starts with a surface or with a scenario, but not with both" : undefined,
  ].find((each) => each !== undefined);
  if (problem) throw new SetupError(problem);
}
