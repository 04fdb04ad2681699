export { DeckKeeper } from "./keeper.ts";
export { SessionMoment } from "./moment.ts";
export { type DeckStep, overwritten, type Rewind, savedChanges, storedAfter } from "./redo.ts";
