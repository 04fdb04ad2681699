export { SAMPLE_RATE, SAMPLES_PER_TICK } from "./format.ts";
export { compileScore, MOST_NOTES, type PartSource, type Score } from "./score.ts";
export { Sound } from "./sound.ts";
