import {
  type CartState,
  cartState,
  type DeckState,
  KEPT_MISSIONS,
  withCart,
  withOutcome,
  withPayment,
} from "./deck-state.ts";

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

function lastSerial(cart: CartState): number {
  return Math.max(0, ...cart.schemas.map((schema) => schema.outcomes.at(-1)?.serial ?? 0));
}

function withCartChange(onto: DeckState, before: CartState, after: CartState): DeckState {
  const theirs = cartState(onto, after.key);
  if (same(theirs, before)) return withCart(onto, after);

  const written = after.saved.filter((value) => !before.saved.some((old) => same(old, value)));
  const saved = [...theirs.saved.filter(({ key }) => !written.some((value) => value.key === key)), ...written];
  const replaced = before.missions.filter((old) => !after.missions.some((mission) => same(old, mission)));
  const played = after.missions.slice(before.missions.length - replaced.length);
  const kept = theirs.missions.filter((mission) => !replaced.some((old) => same(old, mission)));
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

/** Makes on `onto` the change that led from `before` to `after`, so that what two players earned is all kept. */
export function withChange(onto: DeckState, before: DeckState, after: DeckState): DeckState {
  const paid = withPayment(
    { ...onto, handle: after.handle === before.handle ? onto.handle : after.handle },
    { credits: after.credits - before.credits, reputation: after.reputation - before.reputation },
  );
  return after.carts
    .filter((cart) => !before.carts.some((old) => same(old, cart)))
    .reduce((state, cart) => withCartChange(state, cartState(before, cart.key), cart), paid);
}
