import { CONTENT_HEIGHT, CONTENT_WIDTH, View } from "../display/index.ts";
import type { CartValue } from "../run/cart-tier.ts";
import type { SurfaceDef } from "./surface.ts";

/** Who hears how a surface ended. */
export type Continuation = { readonly kind: "cart"; readonly fn: CartValue } | { readonly kind: "phase" };

/** A surface on the router's stack. */
export class OpenSurface {
  readonly view = new View();
  /** Its pop is in the queue, so a second request is ignored. */
  closing = false;
  closed = false;
  needsRedraw = true;
  pointerX = CONTENT_WIDTH / 2;
  pointerY = CONTENT_HEIGHT / 2;

  constructor(
    public def: SurfaceDef,
    readonly continuation: Continuation,
  ) {}
}
