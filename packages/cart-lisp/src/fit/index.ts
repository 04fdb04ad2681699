export { DECK } from "./deck.ts";
export { DeckModel } from "./model.ts";
export { offDeckTest } from "./off-deck.ts";
export { type Overflow, OverflowFinder } from "./overflows.ts";
export type { Arena, Asset, Depth, Share } from "./reading.ts";
