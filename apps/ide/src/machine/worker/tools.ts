// A chunk of its own, which the first frame does not wait for.
export { drawnBy, profile, recentWork, valueRows } from "@amberdeck/emulator/debugger";
export { ReplayRecorder, readReplay, writeReplay } from "@amberdeck/emulator/replay";
export { objectionTo } from "./expectation.ts";
