export { eachFrame, eachSound, type TickRange } from "./capture.ts";
export { type Cost, costAt } from "./cost.ts";
export { type Answer, LiveRun, type LogLine } from "./live-run.ts";
export type { Mark } from "./marks.ts";
export { replayOf } from "./replays.ts";
export type { Columns } from "./tape.ts";
export type { Timeline } from "./timeline.ts";
