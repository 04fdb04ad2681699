export { type Answer, LiveRun, type LogLine } from "./live-run.ts";
