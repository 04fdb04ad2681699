import { stateChanges } from "../../state/change.ts";
import type { Data } from "../../state/data.ts";
import { withOutcome } from "../../state/deck-state.ts";
import { outcomeAlist, outcomeFields } from "../../state/schema.ts";
import { fromText, toText } from "../../text/index.ts";
import type { Deck } from "../deck.ts";
import type { Outcome } from "./surface.ts";

const COMMIT_STEPS = 200;

/** Lands the top surface's outcome in deck state, whole or not at all. Gives the outcome as the pusher will hear of it. */
export function commitOutcome(deck: Deck, outcome: Outcome | null): Data {
  if (outcome === null) return { symbol: "t" };
  const alist = outcomeAlist(outcome.def.schema, outcome.values);
  const { aroundCommit = (commit) => commit() } = deck.chassis;
  aroundCommit(() => land(deck, outcome, alist));
  return alist;
}

function land(deck: Deck, { def, values }: Outcome, alist: Data): void {
  const { run, chassis } = deck;
  const { cart, def: surface } = deck.router.top;
  const { missions, names, tier } = cart;
  const before = run.state;
  const progress = missions.progress;
  try {
    deck.charge(COMMIT_STEPS);
    run.state = withOutcome(before, names.key, def.schema, { surface: toText(surface.name), values });
    if (def.commit !== null) cart.call(def.commit, [tier.fromData(alist)], "commit", null);
  } catch (error) {
    run.state = before;
    missions.progress = progress;
    throw error;
  }
  const commit = {
    tick: run.tick,
    surface: cart.shownName(surface.name),
    schema: cart.shownName(fromText(def.schema.name)),
    value: outcomeFields(def.schema, values),
    changes: stateChanges(before, run.state, names.key),
  };
  deck.lastCommit = Object.freeze({ ...commit, schema: def.schema.name });
  chassis.effects.commits.push(commit);
}
