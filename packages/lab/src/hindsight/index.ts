export { type Hindsight, solveFrom, USUAL_ANSWER_TICKS, whereLost } from "./hindsight.ts";
export type { LineOfPlay } from "./line.ts";
export { Reviewer } from "./reviewer.ts";
export { unreachedLines } from "./unreached.ts";
export { findingOf, losingTick, markOf, movesAfter } from "./wording.ts";
