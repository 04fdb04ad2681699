import { WavRecorder } from "@amberdeck/emulator/media";
import { SAMPLE_RATE, SAMPLES_PER_TICK, type Score, Sound } from "@amberdeck/runtime/sound";

const MOST_MINUTES = 30;
/** The page gets a turn after this many ticks. */
const TICKS_AT_ONCE = 200;

/** Once through. Music that loops is cut at the very sample where it would go round; anything else has time to end. */
export async function wavOf(score: Score): Promise<Uint8Array> {
  const length = Math.round((score.loop === undefined ? Math.ceil(score.ticks) + 1 : score.ticks) * SAMPLES_PER_TICK);
  if (length > MOST_MINUTES * 60 * SAMPLE_RATE) throw new Error(`A WAV can be at most ${MOST_MINUTES} minutes long.`);
  const chip = new Sound();
  chip.playMusic(() => score);
  const recorder = new WavRecorder();
  const samples = new Int16Array(SAMPLES_PER_TICK);
  for (let tick = 0; tick * SAMPLES_PER_TICK < length; tick++) {
    chip.tick(samples);
    recorder.add(samples.subarray(0, length - tick * SAMPLES_PER_TICK));
    if (tick % TICKS_AT_ONCE === TICKS_AT_ONCE - 1) await new Promise((resolve) => setTimeout(resolve));
  }
  return recorder.finish();
}
