export { type Playing, type Problem, playReplay } from "./play.ts";
export { FAILURE_IMAGES, goldenTest, replayPaths, shotLeftovers } from "./shot-files.ts";
export { type ReplayResult, type ShotResult, testReplay } from "./verdict.ts";
