export { Snapshot } from "./snapshot.ts";
export { census, type Traced, type Walk } from "./walk.ts";
