import type { SurfaceKind } from "../../display/index.ts";
import type { KeyPress } from "../../input/gestures.ts";
import type { Control } from "../../input/input.ts";
import type { Data } from "../../state/data.ts";
import type { Schema } from "../../state/schema.ts";
import { ascii, type ByteString } from "../../text/index.ts";
import type { CartValue } from "../cart-tier.ts";

export const SURFACE_KINDS: readonly SurfaceKind[] = ["mode", "tactical", "experience"];

export interface SurfaceCommand extends KeyPress {
  /** Gives the text for row 74, or nil while the command is disabled. */
  readonly label: CartValue;
  readonly run: CartValue;
}

/** The topics that cross between an offered surface's cart and the cart that pushed it. */
interface Offer {
  readonly hears: ReadonlySet<ByteString>;
  readonly tells: ReadonlySet<ByteString>;
}

/** A surface as `defsurface` declared it. A handler that it lacks is null. */
export interface SurfaceDef {
  readonly name: ByteString;
  readonly kind: SurfaceKind;
  readonly title: ByteString;
  /** Null if other carts may not push it. */
  readonly offer: Offer | null;
  readonly outcome: ByteString | null;
  readonly transition: boolean;
  /** It is painted over the picture of the surface beneath it. */
  readonly seeThrough: boolean;
  readonly onEnter: CartValue;
  readonly onExit: CartValue;
  readonly onEvent: CartValue;
  readonly onDraw: CartValue;
  readonly onHud: CartValue;
  readonly onKey: CartValue;
  readonly onTick: CartValue;
  readonly commands: readonly SurfaceCommand[];
  readonly controls: readonly Control[];
}

export interface OutcomeDef {
  readonly schema: Schema;
  /** By field; undefined for a field that must be given. */
  readonly defaults: readonly (Data | undefined)[];
  readonly commit: CartValue;
}

/** An outcome that has been checked against its schema. */
export interface Outcome {
  readonly def: OutcomeDef;
  readonly values: readonly Data[];
}

export const ROOT: SurfaceDef = Object.freeze({
  name: ascii("root"),
  kind: "mode",
  title: ascii("root"),
  offer: null,
  outcome: null,
  transition: true,
  seeThrough: false,
  onEnter: null,
  onExit: null,
  onEvent: null,
  onDraw: null,
  onHud: null,
  onKey: null,
  onTick: null,
  commands: [],
  controls: [],
});
