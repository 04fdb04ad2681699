const SEARCHING_BOTS = ["planner", "seer"] as const;

/** A cart's own bot of one of these names takes its place. */
export const BUILT_IN_BOTS = ["random", ...SEARCHING_BOTS] as const;

/** How each of them plays, as a cart's own bot says it in its first string. */
export const BUILT_IN_DESCRIPTIONS: Readonly<Record<(typeof BUILT_IN_BOTS)[number], string>> = {
  random: "Presses any key that does something, with no plan. It shows what luck alone can win.",
  planner: "Tries moves ahead before it chooses, knowing only what a player could. It stands for a good player.",
  seer: "Tries moves ahead, and sees all that is hidden and the coming dice. It shows whether a game can be won.",
};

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
