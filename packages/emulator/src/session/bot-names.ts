const SEARCHING_BOTS = ["planner", "seer"] as const;

/** A cart's own bot of one of these names takes its place. */
export const BUILT_IN_BOTS = ["random", ...SEARCHING_BOTS] as const;

export type SearchingBot = (typeof SEARCHING_BOTS)[number];

/** The least and the most ticks of look-ahead that a searching bot may be given for a decision. */
export const THINK_RANGE = [1, 10_000_000] as const;

export function isSearchingBot(name: string | null): name is SearchingBot {
  return SEARCHING_BOTS.some((each) => each === name);
}
