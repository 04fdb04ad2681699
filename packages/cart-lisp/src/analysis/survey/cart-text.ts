export interface TextFile {
  readonly path: string;
  readonly text: string;
  /** Why it must not be edited, if it must not. It follows the path in a sentence: "is inside a zip". */
  readonly locked?: string;
}

/** A sprite or a map that a cart.toml makes from a file. */
export interface ArtEntry {
  readonly kind: "sprite" | "map";
  readonly name: string;
  readonly file: string;
  readonly manifest: TextFile;
  /** The offset of its name in the manifest. */
  readonly at: number;
  /** The names of a sprite's animations and slices. They are left out if its file cannot be read. */
  readonly names?: Readonly<Record<"animation" | "slice", readonly string[]>>;
}

/** As much of a cart as its analysis needs. */
export interface CartText {
  readonly name?: string;
  /** In the order that they load, with those of the carts that it includes. So is the art. */
  readonly sources: readonly TextFile[];
  readonly art?: readonly ArtEntry[];
  /** The paths of the sources that come from included carts. */
  readonly included?: ReadonlySet<string>;
  /** The carts whose surfaces it uses, by the name that it gives each. A cart reached by two routes is one object. */
  readonly uses?: ReadonlyMap<string, CartText>;
  /** A cart.toml is at fault, so code that the cart needs may be missing here. */
  readonly isPartial?: boolean;
  /** Whether a replay names a global, and so may be what reads it. */
  readonly isInReplay?: (name: string) => boolean;
}
