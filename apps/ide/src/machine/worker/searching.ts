// The searching bots are no part of the first download.
import type { Searcher } from "@amberdeck/emulator/session";

let loaded: Searcher | undefined;

/** Wait for this before anything can seat `planner` or `seer`. */
export async function loadSearcher(): Promise<void> {
  loaded ??= (await import("@amberdeck/emulator/players")).searcher;
}

export const searcher: Searcher = (session, turn) => {
  if (!loaded) throw new Error(`${turn.bot} was seated before it had loaded`);
  return loaded(session, turn);
};
