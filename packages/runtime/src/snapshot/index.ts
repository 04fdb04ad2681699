export { History, type Snapshot } from "./history.ts";
export { PrivateWrites } from "./private-writes.ts";
export { Reflected } from "./reflected.ts";
export { changedEntries, changedItems, epoch, type Slotted, type Tracked, turnStamp, Untracked } from "./tracked.ts";
export { census, type Traced, type Walk, walkFrom } from "./walk.ts";
