import type { PageScenario } from "@amberdeck/exporter";
import type { Start } from "../starts.ts";

type Played = readonly { readonly scenario: string | null }[];

/** The games of a playtest: each scenario's seeds in order, and one game on any seed of a scenario that lists none. */
export class Schedule {
  private readonly rounds: readonly { readonly name?: string; readonly seeds: readonly number[] }[];

  constructor(
    scenarios: readonly PageScenario[],
    private readonly anySeed: () => number,
  ) {
    this.rounds = scenarios.length > 0 ? scenarios : [{ seeds: [] }];
  }

  first(): Start {
    return this.startOf(0, 0);
  }

  /** The game after those played, if there is one. */
  next(played: Played): Start | undefined {
    const at = this.roundOf(played);
    const count = this.countIn(at, played);
    if (count < this.rounds[at].seeds.length) return this.startOf(at, count);
    return at + 1 < this.rounds.length ? this.startOf(at + 1, 0) : undefined;
  }

  /** A scenario with no list of seeds may be played as often as the player likes. */
  extra(played: Played): Start | undefined {
    const at = this.roundOf(played);
    return this.rounds[at].seeds.length === 0 ? this.startOf(at, 0) : undefined;
  }

  /** How many games there are, with the extra ones played so far. */
  total(played: Played): number {
    return this.rounds.reduce((sum, { seeds }, at) => sum + Math.max(1, seeds.length, this.countIn(at, played)), 0);
  }

  private roundOf(played: Played): number {
    return this.rounds.findIndex(({ name = null }) => name === played.at(-1)?.scenario);
  }

  private countIn(round: number, played: Played): number {
    const { name = null } = this.rounds[round];
    return played.filter(({ scenario }) => scenario === name).length;
  }

  private startOf(round: number, game: number): Start {
    const { name, seeds } = this.rounds[round];
    return { scenario: name, seed: seeds.at(game) ?? this.anySeed() };
  }
}
