export const SAMPLE_RATE = 44_100;
export const SAMPLES_PER_TICK = 2205;
/** A sample of this size is full scale. */
export const FULL_SCALE = 0x8000;
