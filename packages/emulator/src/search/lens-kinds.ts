/** What a kind of lens chooses from. */
export interface LensKind {
  /** Of the search's ticks, against the other kinds. */
  readonly share: number;
  /** How many places it has on each surface, such as the player's and a foe's. */
  readonly places: readonly number[];
  /** The size of a cell, in the distances that a move covers. */
  readonly grain: readonly number[];
  /** How many new stages may turn up while the places of one are explored. */
  readonly appetite: readonly number[];
  /** The ticks that make a stage by themselves, for a game in which lasting counts. */
  readonly period: readonly number[];
  /** How dear it is to use up a number that falls. Below 0, it is taken for a count of foes, and its fall is sought. */
  readonly falling: readonly number[];
  /** From 0 to 1: how readily it passes over the likeliest variables. */
  readonly daring: number;
  /**
   * What it readily takes as a stage. `chapters` are levels and rooms, which move the player. `flags` have few values, as a
   * key has. `counts` may be of anything, even of coins that change nothing.
   */
  readonly stages: "chapters" | "flags" | "counts";
}

const PLAIN = { share: 3, places: [1], grain: [1.5, 2, 3], period: [0], daring: 0.3, falling: [0.5, 1] };
const BOLD = { ...PLAIN, daring: 0.7, falling: [0.3, 1, -0.1] };

/** The likeliest guess of all. */
export const STEADY_KIND: LensKind = { ...PLAIN, stages: "flags", appetite: [3, 5] };

/**
 * A search has one lens of each. The plain ones have the most ticks, since a game that they can see through is done
 * soonest by them. The others always find something new, and take over as those grow barren.
 */
export const LENS_KINDS: readonly LensKind[] = [
  { ...PLAIN, stages: "chapters", appetite: [30] },
  STEADY_KIND,
  { ...BOLD, share: 1.5, stages: "counts", places: [1, 1, 2], grain: [1, 1.5, 2], appetite: [3, 6, 12] },
  {
    share: 0.6,
    stages: "counts",
    places: [2, 2, 1, 0],
    grain: [1, 2, 4],
    appetite: [3, 10, 30, 100],
    period: [0],
    daring: 1,
    falling: [0, 0.3, 1, -0.1],
  },
  { ...BOLD, share: 0.4, stages: "flags", places: [1, 1, 0], grain: [2, 4], appetite: [1, 3], period: [8, 8, 24] },
];
