const SEARCHING_BOTS = ["planner", "seer"] as const;

/** A cart's own bot of one of these names takes its place. */
export const BUILT_IN_BOTS = ["random", ...SEARCHING_BOTS] as const;

export type SearchingBot = (typeof SEARCHING_BOTS)[number];

/** The least and the most ticks of look-ahead that a searching bot may be given for a decision. */
export const THINK_RANGE = [1, 10_000_000] as const;

export function isSearchingBot(name: string | null): name is SearchingBot {
  return SEARCHING_BOTS.some((each) => each === name);
}

/** What a report says of the surfaces on which `planner` played with no `guess`, if there are any. */
export function mayHaveSeenText(surfaces: readonly string[]): string | undefined {
  if (surfaces.length === 0) return undefined;
  const have = surfaces.length === 1 ? "has" : "have";
  return `planner may have seen hidden state, since ${surfaces.join(", ")} ${have} no defsearch with a guess.`;
}
