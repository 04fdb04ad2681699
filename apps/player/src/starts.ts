import { DEFAULT_SEED } from "@amberdeck/emulator/session";
import type { PageScenario } from "@amberdeck/exporter";

export interface Start {
  readonly seed: number;
  readonly scenario: string | undefined;
}

/** What the page's address asks for. */
export interface Address {
  readonly paused: boolean;
  readonly seed: number | undefined;
}

/** A person gets a new game each time. A paused page is a script's, and gets the game that `amberdeck run` plays. */
export function anySeed({ paused, seed }: Address): number {
  return seed ?? (paused ? DEFAULT_SEED : Math.floor(Math.random() * 1_000_000));
}

/** What each new run of the page begins with. */
export class Starts {
  private at = 0;
  /** How many runs of the present scenario have begun. */
  private begun = 0;

  constructor(
    private readonly scenarios: readonly PageScenario[],
    private readonly address: Address,
  ) {}

  /** Such as `tidal-bank (3 of 4)`. A page of the whole cart has none. */
  get place(): string | undefined {
    const { scenarios, at } = this;
    return scenarios.length > 1 ? `${scenarios[at].name} (${at + 1} of ${scenarios.length})` : scenarios.at(0)?.name;
  }

  /** The name of the scenario after this one. */
  get following(): string | undefined {
    return this.scenarios.at(this.at + 1)?.name;
  }

  moveOn(): void {
    this.at++;
    this.begun = 0;
  }

  /** A scenario's seeds come in turn, though a paused page always has the first. */
  next(): Start {
    const { paused, seed } = this.address;
    const { name, seeds = [] } = this.scenarios.at(this.at) ?? {};
    const listed = seeds.at(paused ? 0 : this.begun++ % seeds.length);
    return { scenario: name, seed: seed ?? listed ?? anySeed(this.address) };
  }
}
