/** The keys that a cart can bind. */
export const CART_KEYS = [
  "CAR",
  "CDR",
  "CONS",
  "NIL",
  "EVAL",
  "QUOTE",
  "APPLY",
  "LAMBDA",
  "ATOM",
  "EQ",
  "BACK",
  "INFO",
  "LINK",
  "ENTER",
  "PAD-0",
  "PAD-1",
  "PAD-2",
  "PAD-3",
  "PAD-4",
  "PAD-5",
  "PAD-6",
  "PAD-7",
  "PAD-8",
  "PAD-9",
] as const;

export const DECK_KEYS = [...CART_KEYS, "SYS", "TERM"] as const;

export type CartKey = (typeof CART_KEYS)[number];
export type DeckKey = (typeof DECK_KEYS)[number];

export function isDeckKey(name: string): name is DeckKey {
  return (DECK_KEYS as readonly string[]).includes(name);
}

/** What a tick takes from the keys and the trackpoints. Movement is in whole pixels. */
export type DeckInput =
  | { readonly kind: "down" | "up"; readonly key: DeckKey }
  | { readonly kind: "point"; readonly dx: number; readonly dy: number };
