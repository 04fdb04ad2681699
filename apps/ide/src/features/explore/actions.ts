export { backToGame, playWin } from "./answer-lines.ts";
export { askForWin, askWhereLost, closeAnswer } from "./asking.ts";
export { exploreCart } from "./exploring.ts";
export { openNextFinding, saveOpenFinding } from "./findings.ts";
export { cancelSearches } from "./searching.ts";
