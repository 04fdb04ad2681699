export { CART_KEYS, DECK_KEYS, type DeckInput, type DeckKey, isDeckKey } from "./keys.ts";
