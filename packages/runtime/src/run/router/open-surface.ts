import { CONTENT_HEIGHT, CONTENT_WIDTH, View } from "../../display/index.ts";
import { Reflected } from "../../snapshot/index.ts";
import type { CartValue } from "../cart-tier.ts";
import type { MountedCart } from "../mounted-cart.ts";
import type { SurfaceDef } from "./surface.ts";

/** Who hears how a surface ended: a function of the cart that pushed it, or the mission that it is a phase of. */
export type Continuation = { readonly kind: "cart"; readonly fn: CartValue } | { readonly kind: "phase" };

/** A surface on the router's stack. */
export class OpenSurface extends Reflected {
  readonly view = new View();
  /** Its pop is in the queue, so a second request is ignored. */
  closing = false;
  closed = false;
  needsRedraw = true;
  /** What it last drew, while it is covered; null if it has drawn nothing. It has no `bits` if painting was off. */
  picture: { readonly bits: Uint8Array | null } | null = null;
  pointerX = CONTENT_WIDTH / 2;
  pointerY = CONTENT_HEIGHT / 2;

  constructor(
    /** The cart that defines it. */
    readonly cart: MountedCart,
    public def: SurfaceDef,
    readonly pusher: MountedCart,
    readonly continuation: Continuation,
  ) {
    super();
  }
}
