/** What tells one game's save from that of another game with the same name. */
export interface Provenance {
  readonly name: string;
  /** The `id` in its cart.toml. */
  readonly id?: string;
  /** The same for each export from one folder or project, and says nothing about it. */
  readonly source?: string;
}

/** A scenario that a page plays in place of the whole cart. */
export interface PageScenario {
  readonly name: string;
  /** Empty if it is played on any seeds. */
  readonly seeds: readonly number[];
}

/** One cart, as a page tells its player of it. A page has a list of these, with the main cart first. */
export interface CartOutline extends Provenance {
  readonly title: string;
  readonly sources: readonly string[];
  /** Each used cart by its place in the list. */
  readonly uses: readonly (readonly [alias: string, index: number])[];
  /** In the order to play them. Only the main cart has any. */
  readonly scenarios: readonly PageScenario[];
  readonly moved: readonly (readonly [key: string, alias: string])[];
}
