export { type ReplayStep, replaySteps } from "./play.ts";
export {
  isPlaytestName,
  type PersonsGame,
  type PinnedComment,
  type PlaytestFile,
  playtestName,
  readPlaytest,
  type Thought,
  writePlaytest,
} from "./playtest-file.ts";
export { readReplay } from "./read.ts";
export { ReplayRecorder } from "./recorder.ts";
export { type Check, LAST_TICK, type Replay, type ReplayLine, SEED_RANGE } from "./replay.ts";
export { isPlainRecording, shotNames } from "./survey.ts";
export { writeReplay } from "./write.ts";
