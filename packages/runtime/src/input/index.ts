export { CART_KEYS, type CartKey, DECK_KEYS, type DeckInput, type DeckKey, isDeckKey } from "./keys.ts";
