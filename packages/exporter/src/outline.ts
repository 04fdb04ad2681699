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

/** One cart, as a page tells its player of it. */
export interface CartOutline extends Provenance {
  readonly title: string;
  readonly sources: readonly string[];
  /** Each used cart by its place in the list. */
  readonly uses: readonly (readonly [alias: string, index: number])[];
  readonly moved: readonly (readonly [key: string, alias: string])[];
}

/** How a page presents its cart. */
export interface PageSettings {
  /** What to play in place of the whole cart, in order. */
  readonly scenarios: readonly PageScenario[];
  /** The page is only the game, with no title and no buttons. */
  readonly bare: boolean;
  /** Set if the page is a playtest. `build` changes with whatever could change a game. */
  readonly playtest?: { readonly build: string };
  /** Set if the page stands in for a shared link: the address that opens the cart in the IDE. */
  readonly ideAddress?: string;
}

/** What a page tells its player. */
export interface PageOutline {
  /** The main cart is first. */
  readonly carts: readonly CartOutline[];
  readonly settings: PageSettings;
}
