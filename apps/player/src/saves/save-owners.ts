// Exported pages on one origin share a deck, and many games are called "game". So each game's part of the deck has a key
// of its own, and a list beside the deck says whose each key is.
import type { Provenance } from "@amberdeck/exporter";
import type { CartState, DeckState } from "@amberdeck/runtime/state";

export interface Owner {
  readonly key: string;
  readonly name: string;
  readonly id?: string;
  /** Each folder or project that the game was exported from, and each address at which it was played. */
  readonly sources: readonly string[];
  readonly addresses: readonly string[];
}

/** Whether a record could be this page's game's. */
export type Resemblance = (record: CartState) => boolean;

const withItem = (items: readonly string[], item: string | undefined): string[] =>
  item === undefined || items.includes(item) ? [...items] : [...items, item];

/**
 * The owner that a cart is, with its source and address noted. An `id` on both sides decides. Otherwise it is the one
 * from the same source, or else the one at the same address whose save `fits`, or else a new one under `freshKey`.
 */
export function ownerOf(
  { name, id, source }: Provenance,
  address: string | undefined,
  owners: readonly Owner[],
  fits: (key: string) => boolean,
  freshKey: string,
): Owner {
  const namesakes = owners.filter((owner) => owner.name === name && (!id || !owner.id || owner.id === id));
  const known =
    namesakes.find((owner) => id && owner.id === id) ??
    namesakes.find(({ sources }) => source && sources.includes(source)) ??
    namesakes.find(({ key, addresses }) => address && addresses.includes(address) && fits(key));
  return {
    key: known?.key ?? freshKey,
    name,
    id: id ?? known?.id,
    sources: withItem(known?.sources ?? [], source),
    addresses: withItem(known?.addresses ?? [], address),
  };
}

/**
 * The deck as a page's carts see it: only their own records, under their names. A page of version 1 saved under the
 * bare name. A cart with no record yet starts from a copy of that one, which stays for whichever game it belongs to.
 */
export function viewOf(stored: DeckState, owners: readonly Owner[], resembles: Resemblance): DeckState {
  const carts = owners.flatMap(({ key, name }) => {
    const record =
      stored.carts.find((cart) => cart.key === key) ??
      stored.carts.find((cart) => cart.key === name && resembles(cart));
    return record ? { ...record, key: name } : [];
  });
  return Object.freeze({ ...stored, carts });
}

/** The stored deck with what has become of a `viewOf` it. */
export function withView(stored: DeckState, owners: readonly Owner[], view: DeckState): DeckState {
  const keys = new Map(owners.map(({ name, key }) => [name, key]));
  const own = view.carts.map((cart) => ({ ...cart, key: keys.get(cart.key) ?? cart.key }));
  const others = stored.carts.filter(({ key }) => !own.some((cart) => cart.key === key));
  return Object.freeze({ ...view, carts: [...others, ...own] });
}
