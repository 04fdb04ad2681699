import { cartState, changedKeys, type DeckState, isSame, withChange } from "@amberdeck/runtime/state";
import type { Session, TickEffects } from "../session/index.ts";

/** Lets `work` start from an earlier state of a session, and then puts the session back as it is now. */
export type Rewind = <T>(work: () => T) => T;

/** A tick, a load or a REPL entry that changed its run's deck state, with the means to run it again. */
export interface DeckStep {
  readonly session: Session;
  readonly effects: TickEffects;
  readonly before: DeckState;
  readonly after: DeckState;
  /** Goes back to just before the step. */
  readonly rewind: Rewind;
  run(): TickEffects;
  /** The play that led to the step, from the last step that saved a value, or else from the start. */
  readonly approach?: { readonly rewind: Rewind; run(): void };
}

/** The saved values that differ between two states, each named by its cart and key. */
export function savedChanges(before: DeckState, after: DeckState): string[] {
  return after.carts.flatMap((cart) =>
    changedKeys(cartState(before, cart.key), cart).map((key) => JSON.stringify([cart.key, key])),
  );
}

/** What the player achieved in a step, leaving out the figures, which may rightly depend on the deck. */
function achievements({ commits, happenings }: TickEffects): unknown[] {
  return [
    commits.map(({ surface, schema }) => [surface, schema]),
    happenings.filter(({ kind }) => kind === "goal" || kind === "mission"),
  ];
}

/** A running mission finds its record by identity, so the run's own records take the place of their stored copies. */
function withOwnMissions(stored: DeckState, own: DeckState): DeckState {
  const carts = stored.carts.map((cart) => {
    const latest = cartState(own, cart.key).missions.at(-1);
    const at = cart.missions.findLastIndex((record) => isSame(record, latest));
    return latest && at >= 0 ? { ...cart, missions: cart.missions.with(at, latest) } : cart;
  });
  return { ...stored, carts };
}

function withSavedOf(stored: DeckState, own: DeckState): DeckState {
  const unregistered = stored.carts.filter(({ key }) => !own.carts.some((cart) => cart.key === key));
  const carts = own.carts.map((cart) => ({ ...cart, saved: cartState(stored, cart.key).saved }));
  return { ...own, carts: [...carts, ...unregistered] };
}

function underCommits<T>(session: Session, around: (commit: () => void) => void, work: () => T): T {
  session.aroundCommit = around;
  try {
    return work();
  } finally {
    session.aroundCommit = undefined;
  }
}

/** Runs the step. Gives the deck state that it leaves, unless it took another course than the one that was played. */
function runAgain({ session, effects, run }: DeckStep): DeckState | undefined {
  return isSame(achievements(run()), achievements(effects)) ? session.deckState : undefined;
}

function runOn(step: DeckStep, stored: DeckState): DeckState | undefined {
  step.session.swapDeck(withOwnMissions(stored, step.session.deckState));
  return runAgain(step);
}

/** For a cart that reads a saved value as its game begins, and saves what it has made of that at the end. */
function fromApproach(step: DeckStep, stored: DeckState): DeckState | undefined {
  const { session, approach } = step;
  const showStoredValues = (): void => session.swapDeck(withSavedOf(stored, session.deckState));
  // The stored values count the commits on the way already, so those must leave no trace.
  const around = (commit: () => void): void => {
    commit();
    showStoredValues();
  };
  return approach?.rewind(() => {
    showStoredValues();
    underCommits(session, around, approach.run);
    return runOn(step, stored);
  });
}

/** For a step that would go another way on the stored deck: it is played as it was, up to its first commit. */
function fromCommit(step: DeckStep, stored: DeckState): DeckState | undefined {
  const { session, before } = step;
  const around = (commit: () => void): void => {
    const own = session.deckState;
    session.aroundCommit = undefined;
    session.swapDeck(withOwnMissions(withChange(stored, before, own), own));
    commit();
  };
  return step.rewind(() => underCommits(session, around, () => runAgain(step)));
}

/** Whether `result` has, for a saved value that both players changed, just what the step made of its own deck. */
export function overwritten({ before, after }: DeckStep, stored: DeckState, result: DeckState): boolean {
  const [theirs, reconsidered] = [savedChanges(before, stored), savedChanges(after, result)];
  return savedChanges(before, after).some((name) => theirs.includes(name) && !reconsidered.includes(name));
}

/**
 * What the stored deck becomes by a step. If another player has written it, no rule about numbers could say how two
 * saved values combine, so the cart is asked: the step is run again on the stored deck, and then undone.
 */
export function storedAfter(step: DeckStep, stored: DeckState): DeckState {
  const { before, after, effects } = step;
  if (isSame(stored, before)) return after;
  if (effects.commits.length === 0) return withChange(stored, before, after);

  const redone = step.rewind(() => runOn(step, stored));
  // A value that takes no notice of the stored one may have been made from an earlier reading.
  return (
    (overwritten(step, stored, redone ?? after) ? fromApproach(step, stored) : undefined) ??
    redone ??
    fromCommit(step, stored) ??
    withChange(stored, before, after)
  );
}
