export { LiveRun, type LogLine, type ReplAnswer } from "./live-run.ts";
