import {
  type CartState,
  cartState,
  type DeckState,
  KEPT_MISSIONS,
  lastSerial,
  withCart,
  withOutcome,
  withPayment,
} from "./deck-state.ts";

/** Whether two pieces of deck state hold the same, even if one has been through storage. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** The keys of the saved values that were written or removed between two states of a cart. */
export function changedKeys(before: CartState, after: CartState): string[] {
  if (before.saved === after.saved) return [];
  const [was, is] = [before, after].map(({ saved }) => new Map(saved.map(({ key, value }) => [key, value])));
  return [...new Set([...was.keys(), ...is.keys()])].filter((key) => !isSame(was.get(key), is.get(key)));
}

function withCartChange(onto: DeckState, before: CartState, after: CartState): DeckState {
  const theirs = cartState(onto, after.key);
  if (isSame(theirs, before)) return withCart(onto, after);

  const changed = new Set(changedKeys(before, after));
  const saved = [
    ...theirs.saved.filter(({ key }) => !changed.has(key)),
    ...after.saved.filter(({ key }) => changed.has(key)),
  ];
  const replaced = before.missions.filter((old) => !after.missions.some((mission) => isSame(old, mission)));
  const played = after.missions.slice(before.missions.length - replaced.length);
  const kept = theirs.missions.filter((mission) => !replaced.some((old) => isSame(old, mission)));
  const missions = [...kept, ...played].slice(-KEPT_MISSIONS);

  const known = lastSerial(before);
  return after.schemas
    .flatMap(({ outcomes, ...schema }) => outcomes.map((outcome) => ({ schema, ...outcome })))
    .filter(({ serial }) => serial > known)
    .sort((a, b) => a.serial - b.serial)
    .reduce(
      (state, { schema, surface, values }) => withOutcome(state, after.key, schema, { surface, values }),
      withCart(onto, { ...theirs, saved, missions }),
    );
}

/**
 * Applies to `onto` the change that led from `before` to `after`. Earnings, outcomes and missions are added. A saved
 * value is simply replaced, since only the cart that wrote it knows how two of them combine.
 */
export function withChange(onto: DeckState, before: DeckState, after: DeckState): DeckState {
  const paid = withPayment(
    { ...onto, handle: after.handle === before.handle ? onto.handle : after.handle },
    { credits: after.credits - before.credits, reputation: after.reputation - before.reputation },
  );
  return after.carts
    .filter((cart) => !before.carts.some((old) => isSame(old, cart)))
    .reduce((state, cart) => withCartChange(state, cartState(before, cart.key), cart), paid);
}

/**
 * Follows a run that has left `before` for another history, which ends in `after`. A cart that another player has
 * played meanwhile keeps its stored part, because that player's best scores and counts rest on what is there.
 */
export function withRewind(onto: DeckState, before: DeckState, after: DeckState): DeckState {
  const carts = after.carts.filter(({ key }) => isSame(cartState(onto, key), cartState(before, key)));
  return withChange(onto, before, { ...after, carts });
}

/** A change made by hand. */
export type DeckEdit =
  | { readonly kind: "handle"; readonly handle: string }
  | { readonly kind: "credits" | "reputation"; readonly amount: number }
  | { readonly kind: "forget"; readonly cartKey: string; readonly key: string };

export function withEdit(state: DeckState, edit: DeckEdit): DeckState {
  if (edit.kind === "handle") return Object.freeze({ ...state, handle: edit.handle });
  if (edit.kind !== "forget") return Object.freeze({ ...state, [edit.kind]: edit.amount });
  const cart = cartState(state, edit.cartKey);
  return withCart(state, { ...cart, saved: cart.saved.filter(({ key }) => key !== edit.key) });
}
