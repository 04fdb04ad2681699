import { Reflected } from "../snapshot/index.ts";
import { type DeckState, NEW_DECK } from "../state/deck-state.ts";
import type { ByteString } from "../text/index.ts";

/** What lasts through a restart from the pause menu, which makes a new deck and loads the carts anew. */
export class Run extends Reflected {
  /** Counts every tick since the first load. Replays go by it. */
  tick = 0;
  state: DeckState = NEW_DECK;
  /** The tunables that a host has moved, by their full names. */
  readonly tunables = new Map<ByteString, number>();
  /** The values that the run's scenario gives to tunables that no host has moved, by their full names. */
  readonly presets = new Map<ByteString, number>();
  /** The keys that are down, a bit each. */
  keysDown = 0;
}
