import type { Deck } from "../run/deck.ts";
import { stateChanges } from "../state/change.ts";
import type { Data } from "../state/data.ts";
import { withOutcome } from "../state/deck-state.ts";
import { outcomeAlist, outcomeFields } from "../state/schema.ts";
import type { Outcome } from "./surface.ts";

const COMMIT_STEPS = 200;

/** Lands the top surface's outcome in deck state, whole or not at all. Gives the outcome as the cart will hear of it. */
export function commitOutcome(deck: Deck, outcome: Outcome | null): Data {
  if (outcome === null) return { symbol: "t" };
  const alist = outcomeAlist(outcome.def.schema, outcome.values);
  deck.aroundCommit(() => land(deck, outcome, alist));
  return alist;
}

function land(deck: Deck, outcome: Outcome, alist: Data): void {
  const { def, values } = outcome;
  const { cart, missions, state: before } = deck;
  const surface = cart.toText(deck.router.top.def.name);
  const progress = missions.progress;
  try {
    cart.charge(COMMIT_STEPS);
    deck.state = withOutcome(before, deck.cartKey, def.schema, { surface, values });
    if (def.commit !== null) deck.run(def.commit, [cart.fromData(alist)], "commit", null);
  } catch (error) {
    deck.state = before;
    missions.progress = progress;
    throw error;
  }
  const commit = {
    tick: deck.tick,
    surface,
    schema: def.schema.name,
    value: outcomeFields(def.schema, values),
    changes: stateChanges(before, deck.state, deck.cartKey),
  };
  deck.lastCommit = Object.freeze(commit);
  deck.effects.commits.push(commit);
}
