export { type Hindsight, type Inquiry, type RemoteReviewer, solveFrom, whereLost } from "./hindsight.ts";
export type { Line } from "./line.ts";
export { Reviewer } from "./reviewer.ts";
export { unreachedLines } from "./unreached.ts";
export { findingOf, markOf, movesAfter } from "./wording.ts";
