import type { CartFiles } from "@amberdeck/emulator/cart";
import { mergeTunables, type RunSetup, type Session, SetupError, type TickEffects } from "@amberdeck/emulator/session";
import type { DeckState } from "@amberdeck/runtime/state";
import { WrongCall } from "../terminal/failure.ts";
import type { SetupOptions } from "./options.ts";

/**
 * The setup that the options ask for, over a replay's own if there is one. A replay that was recorded on some deck
 * keeps that deck, without which it would not play the same.
 */
export function setupOf(options: SetupOptions, deck: DeckState | undefined, base: RunSetup = {}): RunSetup {
  const { seed, set = [], init, surface, args } = options;
  if (args !== undefined && surface === undefined) throw new WrongCall("--args needs --surface");
  return {
    ...base,
    seed: seed ?? base.seed,
    tunables: mergeTunables(base.tunables, set),
    init: init ?? base.init,
    surface: surface === undefined ? base.surface : { name: surface, args },
    scenario: surface === undefined ? base.scenario : undefined,
    deck: base.deck ?? deck,
  };
}

/** Runs tick 0. A tunable, value, bot, surface or scenario that the cart does not have is a wrong call. */
export function startSession(session: Pick<Session, "start">): TickEffects {
  try {
    return session.start();
  } catch (error) {
    throw error instanceof SetupError ? new WrongCall(error.message) : error;
  }
}

/** The cart's files with the Lisp of `--init` and `--args`, so that an error in those can show its line too. */
export function withSetupSources(files: CartFiles, { init = "", surface }: RunSetup): CartFiles {
  return new Map([...files, ["<init>", Buffer.from(init)], ["<args>", Buffer.from(surface?.args ?? "")]]);
}
