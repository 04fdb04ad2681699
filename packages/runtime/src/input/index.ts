export { DOUBLE_TAP_TICKS, LONG_PRESS_TICKS } from "./gestures.ts";
export { CART_KEYS, type CartKey, DECK_KEYS, type DeckInput, type DeckKey, isDeckKey } from "./keys.ts";
