export { FULL_SCALE, SAMPLE_RATE, SAMPLES_PER_TICK } from "./format.ts";
export { HIT_NOISE } from "./line.ts";
export {
  checkNote,
  DRUMS,
  type Drum,
  HIGHEST_PITCH,
  HIT,
  HOLD,
  isDrum,
  KEY_NOTES,
  LONGEST_ARPEGGIO,
  LOWEST_PITCH,
  OCTAVE,
  type Pitched,
  pitchName,
  REST,
  readPitched,
  SCALES,
  WIDEST_INTERVAL,
  writePitched,
} from "./notes.ts";
export { CHANNELS, LONGEST_NOISE_PERIOD, LOUDEST } from "./psg.ts";
export {
  compileScore,
  EFFECT_CHANNEL,
  EFFECT_SPEED,
  EFFECT_VOICE,
  filled,
  impliedNotes,
  MOST_STEPS,
  MUSIC_SPEED,
  measureScore,
  type PatternSource,
  type Score,
  type ScoreSource,
  standing,
} from "./score.ts";
export { Sound } from "./sound.ts";
export { HIGHEST_BPM, LOWEST_BPM, SLOWEST_SPEED, STEPS_PER_BEAT, type Tempo } from "./timing.ts";
export { ENVELOPE_WAVES, type Instrument, layered, PLAIN_VOICE, type Voice } from "./voice.ts";
