export { type Playing, playReplay, type ReplayProblem } from "./play.ts";
export { FAILURE_IMAGES, goldenTest, replayPaths, shotLeftovers } from "./shot-files.ts";
export { type ReplayResult, type ShotResult, testReplay } from "./verdict.ts";
