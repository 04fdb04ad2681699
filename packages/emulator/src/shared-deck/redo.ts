import {
  cartState,
  changedKeys,
  type Data,
  type DeckState,
  isSame,
  withCart,
  withChange,
} from "@amberdeck/runtime/state";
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

interface SavedName {
  readonly cart: string;
  readonly key: string;
}

/** The saved values that differ between two states. */
export function savedChanges(before: DeckState, after: DeckState): SavedName[] {
  return after.carts.flatMap((cart) =>
    changedKeys(cartState(before, cart.key), cart).map((key) => ({ cart: cart.key, key })),
  );
}

function valueIn(state: DeckState, { cart, key }: SavedName): Data | undefined {
  return cartState(state, cart).saved.find((saved) => saved.key === key)?.value;
}

function withValue(state: DeckState, name: SavedName, value: Data | undefined): DeckState {
  if (value === undefined) return state;
  const cart = cartState(state, name.cart);
  return withCart(state, { ...cart, saved: cart.saved.map((old) => (old.key === name.key ? { ...old, value } : old)) });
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

function redo(step: DeckStep, stored: DeckState): DeckState | undefined {
  return step.rewind(() => runOn(step, stored)) ?? fromCommit(step, stored);
}

/** The saved values that both players changed, and for which `result` has just what the step made of its own deck. */
export function overwritten({ before, after }: DeckStep, stored: DeckState, result: DeckState): SavedName[] {
  const agree = (a: DeckState, b: DeckState, name: SavedName): boolean => isSame(valueIn(a, name), valueIn(b, name));
  return savedChanges(before, after).filter((name) => !agree(before, stored, name) && agree(after, result, name));
}

/** A step that reads a value cannot come out the same with this in its place. */
const NONSENSE: Data = { symbol: "(nonsense)" };

/** Tells a step that never looks at the stored value from one that looks and rightly replaces it, as a new best does. */
function ignores(step: DeckStep, stored: DeckState, name: SavedName): boolean {
  const result = redo(step, withValue(stored, name, NONSENSE));
  return result !== undefined && isSame(valueIn(result, name), valueIn(step.after, name));
}

/**
 * What the stored deck becomes by a step. If another player has written it, no rule about numbers could say how two
 * saved values combine, so the cart is asked: the step is run again on the stored deck, and then undone.
 */
export function storedAfter(step: DeckStep, stored: DeckState): DeckState {
  const { before, after, effects } = step;
  if (isSame(stored, before)) return after;
  const redone = effects.commits.length > 0 ? redo(step, stored) : undefined;
  if (!redone) return withChange(stored, before, after);

  // Only these values are taken from the longer run, whose game may have gone otherwise than the one that was played.
  const stale = overwritten(step, stored, redone).filter((name) => ignores(step, stored, name));
  const reread = stale.length > 0 ? fromApproach(step, stored) : undefined;
  return reread ? stale.reduce((state, name) => withValue(state, name, valueIn(reread, name)), redone) : redone;
}
