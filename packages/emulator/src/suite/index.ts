export { type Playing, type Problem, playReplay } from "./play.ts";
export { type ReplayResult, replayPaths, type ShotResult, testReplay } from "./verdict.ts";
