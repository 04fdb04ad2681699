export { SAMPLE_RATE, SAMPLES_PER_TICK } from "./format.ts";
export { checkNote, compileScore, type PartSource, type Score, type ScoreSource } from "./score.ts";
export { Sound } from "./sound.ts";
