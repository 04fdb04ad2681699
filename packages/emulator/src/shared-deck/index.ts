export { DeckKeeper } from "./keeper.ts";
export { Moment } from "./moment.ts";
export { type DeckStep, overwritten, type Rewind, savedChanges, storedAfter } from "./redo.ts";
