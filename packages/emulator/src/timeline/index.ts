export { eachFrame, eachSound, type TickRange, timedPart } from "./capture.ts";
export { type Cost, costAt } from "./cost.ts";
export { effectMarks, type Mark } from "./marks.ts";
export { replayOf, timelineOf, withSameInput } from "./replays.ts";
export { RunFeed, type RunInput } from "./run-feed.ts";
export type { Columns } from "./tape.ts";
export { Timeline, type TimelineOptions } from "./timeline.ts";
