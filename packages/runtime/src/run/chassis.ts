import { Framebuffer } from "../display/index.ts";
import { type History, Untracked } from "../snapshot/index.ts";
import type { Activity } from "./cart-tier.ts";
import { type DeckEffects, noEffects } from "./effects.ts";
import type { OpenSurface } from "./router/open-surface.ts";

/** What the firmware runs in. It lasts as long as the host keeps it, and going back to a snapshot leaves it as it is. */
export class Chassis extends Untracked {
  readonly frame = new Framebuffer();
  /** What has happened since the host last took it. */
  effects: DeckEffects = noEffects();
  /** What the cart's code is running for now. */
  activity: Activity = "handler";
  /** The surface whose own handler is running. */
  owner: OpenSurface | null = null;
  /** Lets a host swap deck state before or after each commit, which it must call. */
  aroundCommit: ((commit: () => void) => void) | undefined = undefined;
  /** Leaves out `on-draw` and `on-hud`. Only a look-ahead that is then undone may set it, since they can change a game. */
  skipsDrawing = false;
  /**
   * How often the cart has asked for the time outside its drawing, for the time in it, and for the trackpoint. A search
   * can ignore what nothing asks for.
   */
  readonly reads = { clock: 0, drawingClock: 0, pointer: 0 };

  constructor(readonly history: History) {
    super();
  }

  takeEffects(): DeckEffects {
    const { effects } = this;
    this.effects = noEffects();
    return effects;
  }
}
