import { stateChanges } from "../../state/change.ts";
import type { Data } from "../../state/data.ts";
import { withOutcome } from "../../state/deck-state.ts";
import { outcomeAlist, outcomeFields } from "../../state/schema.ts";
import { fromText, toText } from "../../text/index.ts";
import type { Deck } from "../deck.ts";
import type { MountedCart } from "../mounted-cart.ts";
import type { Outcome } from "./surface.ts";

const COMMIT_STEPS = 200;

/** Commits the outcome that the top surface ends with, and gives it as the pusher will hear of it. */
export function commitResult(deck: Deck, outcome: Outcome | null): Data {
  return outcome === null ? { symbol: "t" } : commitOutcome(deck.router.top.cart, outcome, false);
}

/** Commits an outcome of `cart`, and leaves every surface open. */
export function commitCheckpoint(cart: MountedCart, outcome: Outcome): void {
  commitOutcome(cart, outcome, true);
}

function commitOutcome(cart: MountedCart, outcome: Outcome, isCheckpoint: boolean): Data {
  const alist = outcomeAlist(outcome.def.schema, outcome.values);
  const { aroundCommit = (commit) => commit() } = cart.deck.chassis;
  aroundCommit(() => land(cart, outcome, alist, isCheckpoint));
  return alist;
}

/** Lands an outcome in deck state, whole or not at all. */
function land(cart: MountedCart, { def, values }: Outcome, alist: Data, isCheckpoint: boolean): void {
  const { deck, missions, names, tier } = cart;
  const { run, chassis } = deck;
  const { top } = deck.router;
  const before = run.state;
  const progress = missions.progress;
  try {
    deck.charge(COMMIT_STEPS);
    run.state = withOutcome(before, names.key, def.schema, { surface: toText(cart.nameFor(top)), values });
    if (def.commit !== null) cart.call(def.commit, [tier.fromData(alist)], "commit", null);
  } catch (error) {
    run.state = before;
    missions.progress = progress;
    throw error;
  }
  const commit = {
    tick: run.tick,
    surface: top.cart.shownName(top.def.name),
    schema: cart.shownName(fromText(def.schema.name)),
    value: outcomeFields(def.schema, values),
    changes: stateChanges(before, run.state, names.key),
    ...(isCheckpoint && { isCheckpoint }),
  };
  deck.lastCommit = Object.freeze({ ...commit, schema: def.schema.name });
  chassis.effects.commits.push(commit);
}
