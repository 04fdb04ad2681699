import { sin } from "../math/index.ts";
import type { Bass } from "./bass.ts";
import { SAMPLE_RATE, SAMPLES_PER_TICK } from "./format.ts";
import type { SoundingLine, SoundingStep, Strike } from "./line.ts";
import { hzOf } from "./notes.ts";
import { type Psg, tonePeriod } from "./psg.ts";
import type { Score } from "./score.ts";

/** Asked for the score in each tick, so that one that is edited goes on in its new form, and one that is deleted stops. */
export type ScoreFinder = () => Score | undefined;

export interface Cue {
  /** In semitones. */
  readonly transpose?: number;
  /** The step to start at. */
  readonly from?: number;
}

const DIP = 4;
const RADIANS_PER_HZ_TICK = (2 * Math.PI * SAMPLES_PER_TICK) / SAMPLE_RATE;

/** How far a note is from its pitch, in the frame that starts at `age` and lasts `ticks`. */
function bendOf({ timbre, arpeggio, slideFrom, slideTicks }: Strike, age: number, ticks: number): number {
  const middle = age + ticks / 2;
  let bend = timbre.sweep * age + arpeggio[Math.floor(middle / timbre.arpeggioSpeed) % arpeggio.length];
  // The last frame of a slide is on the note.
  if (age + ticks < slideTicks) bend += slideFrom * (1 - (age + ticks) / slideTicks);
  if (timbre.vibratoDepth > 0 && middle > timbre.vibratoDelay) {
    bend += timbre.vibratoDepth * sin((middle - timbre.vibratoDelay) * timbre.vibratoHz * RADIANS_PER_HZ_TICK);
  }
  return bend;
}

function volumeOf({ strike: { timbre }, volume }: SoundingStep, age: number, ticks: number): number {
  const { attack, decay, sustain, byTicks } = timbre;
  if (age < attack) return Math.min(volume, Math.ceil((volume * (age + ticks)) / attack));
  const faded = volume - Math.floor(decay * (byTicks ? Math.floor(age - attack) : age - attack));
  return Math.max(faded, Math.min(sustain, volume));
}

function isStruckAgain({ strike }: SoundingStep, next: SoundingStep): boolean {
  return !next.isRest && next.age === 0 && next.strike.period === strike.period && next.strike.slideTicks === 0;
}

/** Plays one score. */
export class ScorePlayer {
  private find: ScoreFinder | null = null;
  private score: Score | undefined = undefined;
  private step = 0;
  /** How far into the step it is, in the units of the step's timing. */
  private into = 0;
  private transpose = 0;
  /** How often it has gone back to the loop point. */
  private laps = 0;

  /** An effect's player has a channel, which takes the place of the score's own. */
  constructor(private readonly channel: number | null = null) {}

  /** The steps from the start of the score, with a fraction; or nothing once it has ended. */
  get place(): number | undefined {
    return this.score && this.step + this.into / this.score.timings[this.step].stepUnits;
  }

  start(find: ScoreFinder | null, { transpose = 0, from = 0 }: Cue = {}): void {
    this.find = find;
    this.score = undefined;
    this.step = from;
    this.into = 0;
    this.transpose = transpose;
    this.laps = 0;
    this.refresh();
  }

  /** Takes up the score as it is written now. */
  refresh(): void {
    if (this.find === null) return;
    const score = this.find();
    if (score === this.score && score) return;
    this.score = score;
    this.wrap();
    if (this.score) this.into %= this.score.timings[this.step].stepUnits;
  }

  /** The ticks until it next has a note on a channel, looking no further than `most`. */
  ticksOfRest(channel: number, most: number): number {
    const { score } = this;
    const line = score?.parts.find((part) => (this.channel ?? part.channel) === channel);
    if (!score || !line) return most;
    const steps = this.stepsOf(line);
    let ticks = 0;
    let step: number | undefined = this.step;
    while (step !== undefined && ticks < most) {
      if (steps[step].volume > 0) return ticks;
      ticks += score.timings[step].ticks;
      step = step + 1 < score.length ? step + 1 : score.loop;
    }
    return most;
  }

  /** Sets the score's channels as they are now, and gives the cycles until that may change. */
  play(chip: Psg, bass: Bass): number {
    const { score, step, into } = this;
    if (!score) return Number.POSITIVE_INFINITY;
    const { cycleUnits, stepUnits, ticks, frames, dipFrame } = score.timings[step];
    const frame = Math.floor((into * frames) / stepUnits);
    const after = step + 1 < score.length ? step + 1 : score.loop;
    for (const part of score.parts) {
      const channel = this.channel ?? part.channel;
      const now = this.stepsOf(part)[step];
      const { strike, noise } = now;
      const age = now.age + part.agesBy * Math.max(0, this.laps - 1) + (frame * ticks) / frames;
      // Without a dip before it, a note that is struck twice would sound like one that is held.
      const ahead = step + 1 < score.length ? this.stepsOf(part) : part.loopedSteps;
      const dips = frame >= dipFrame && after !== undefined && isStruckAgain(now, ahead[after]);
      const volume = Math.max(0, volumeOf(now, age, ticks / frames) - (dips ? DIP : 0));
      const shift = (strike.bends ? bendOf(strike, age, ticks / frames) : 0) + (strike.isDrum ? 0 : this.transpose);
      const { envelope } = strike.timbre;
      chip.mixNoise(channel, noise > 0);
      if (noise > 0) chip.setNoisePeriod(noise);
      const isBass = envelope !== "off" && strike.period > 0;
      const sounds = isBass && volume > 0 && !dips;
      if (sounds && bass.play(chip, channel, envelope, hzOf(strike.pitch + shift))) continue;
      chip.setTone(
        channel,
        shift === 0 || strike.period === 0 ? strike.period : tonePeriod(hzOf(strike.pitch + shift)),
      );
      // The envelope has no volume, so its dip is a gap.
      chip.setVolume(channel, isBass && dips ? 0 : volume);
    }
    return Math.max(1, Math.ceil((((frame + 1) * stepUnits) / frames - into) / cycleUnits));
  }

  /** Moves on by no more cycles than `play` gave. */
  run(cycles: number): void {
    if (!this.score) return;
    const { cycleUnits, stepUnits } = this.score.timings[this.step];
    this.into += cycles * cycleUnits;
    if (this.into < stepUnits) return;
    this.into -= stepUnits;
    this.step++;
    this.wrap();
  }

  private stepsOf(line: SoundingLine): readonly SoundingStep[] {
    return this.laps > 0 ? line.loopedSteps : line.steps;
  }

  /** Past the end, it goes back to the loop point or stops. */
  private wrap(): void {
    const { score } = this;
    if (score && this.step < score.length) return;
    if (score?.loop === undefined) this.start(null);
    else {
      this.step = score.loop + ((this.step - score.length) % (score.length - score.loop));
      this.laps++;
    }
  }
}
