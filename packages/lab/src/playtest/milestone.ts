import type { ArmResults } from "./pool.ts";

export const DECK_HOLDINGS = ["credits", "reputation"] as const;

/** An amount that a deck may come to hold in a campaign, such as the reputation that opens the last level. */
export interface Milestone {
  readonly holding: (typeof DECK_HOLDINGS)[number];
  readonly amount: number;
}

export interface MilestoneProgress {
  /** For each round, the share of the campaigns that have reached the milestone by its end. */
  readonly shares: readonly number[];
  /** The first round by which half of them have, if there is one. */
  readonly medianRound: number | undefined;
}

/** `rounds` are one player's runs, in order. */
export function progressTo(
  { holding, amount }: Milestone,
  rounds: readonly Pick<ArmResults, "games">[],
): MilestoneProgress {
  const reached = new Set<number>();
  const shares = rounds.map(({ games }) => {
    for (const { game, values } of games) if (Number(values[`deck.${holding}`]) >= amount) reached.add(game);
    return reached.size / Math.max(1, games.length);
  });
  return { shares, medianRound: shares.findIndex((share) => share >= 0.5) + 1 || undefined };
}
