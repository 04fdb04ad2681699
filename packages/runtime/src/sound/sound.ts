import { DeckFault } from "../fault/index.ts";
import { CHANNELS, checkWhole, LONGEST_NOISE_PERIOD, LONGEST_TONE_PERIOD, LOUDEST, Psg, tonePeriod } from "./psg.ts";
import { playScore, type Score } from "./score.ts";
import { CYCLES_PER_TICK, synthesize } from "./synth.ts";

/** Asked for the score in each tick, so that one that is edited goes on in its new form, and one that is deleted stops. */
type ScoreFinder = () => Score | undefined;

class Player {
  private find: ScoreFinder | null = null;
  private tick = 0;

  start(find: ScoreFinder | null): void {
    this.find = find;
    this.tick = 0;
  }

  play(psg: Psg): void {
    if (this.find === null) return;
    const score = this.find();
    if (score?.loops) this.tick %= score.ticks;
    if (score && this.tick < score.ticks) playScore(score, this.tick++, psg);
    else this.find = null;
  }
}

function checkChannel(channel: number): void {
  checkWhole("channel", channel, 0, CHANNELS - 1);
}

/**
 * The deck's sound. Music is laid over the registers that the cart wrote, and effects over both, anew in each tick:
 * that is how a borrowed channel comes back as it was.
 */
export class Sound {
  private readonly written = new Psg();
  /** The chip as the last tick began, and as the one before it did. */
  private heard = new Psg();
  private heardBefore = new Psg();
  private readonly musicPlayer = new Player();
  private readonly effectPlayers = Array.from({ length: CHANNELS }, () => new Player());

  /** Call once, at the end of each tick. With `samples`, it fills `SAMPLES_PER_TICK` of them; nothing else differs. */
  tick(samples?: Int16Array): void {
    const psg = this.heardBefore;
    this.heardBefore = this.heard;
    this.heard = psg;
    psg.copy(this.written);
    this.musicPlayer.play(psg);
    for (const player of this.effectPlayers) player.play(psg);
    if (samples) synthesize(this.heardBefore, psg, samples);
    this.written.run(CYCLES_PER_TICK, psg);
  }

  /** At 0 Hz the channel has no tone. A pitch below the chip's range gives its lowest. */
  tone(channel: number, hz: number, volume: number): void {
    checkChannel(channel);
    if (!(hz >= 0)) throw new DeckFault(`hz must be 0 or more, not ${hz}`);
    checkWhole("volume", volume, 0, LOUDEST);
    this.written.setTone(channel, hz === 0 ? 0 : Math.min(tonePeriod(hz), LONGEST_TONE_PERIOD));
    this.written.setVolume(channel, volume);
  }

  /** With a channel, it also mixes the noise into that one, or with a period of 0 takes it out. */
  noise(period: number, channel?: number): void {
    checkWhole("period", period, 0, LONGEST_NOISE_PERIOD);
    if (channel !== undefined) {
      checkChannel(channel);
      this.written.mixNoise(channel, period > 0);
      if (period === 0) return;
    }
    this.written.setNoisePeriod(period);
  }

  /** Starts the envelope. With a channel, that one's volume follows it. */
  envelope(shape: number, period: number, channel?: number): void {
    checkWhole("shape", shape, 0, 15);
    checkWhole("period", period, 0, 0xffff);
    if (channel !== undefined) {
      checkChannel(channel);
      this.written.setVolume(channel, "envelope");
    }
    this.written.startEnvelope(shape, period);
  }

  writeRegister(register: number, value: number): void {
    checkWhole("register", register, 0, 15);
    checkWhole("value", value, 0, 255);
    this.written.write(register, value);
  }

  /** Stops tones, noise, effects and music. */
  silence(): void {
    this.written.silence();
    this.musicPlayer.start(null);
    for (const player of this.effectPlayers) player.start(null);
  }

  /** It takes the place of any effect on its channel. */
  playEffect(find: ScoreFinder): void {
    const score = find();
    if (score) this.effectPlayers[score.parts[0].channel].start(find);
  }

  /** Starts it from the top; null stops the music. */
  playMusic(find: ScoreFinder | null): void {
    this.musicPlayer.start(find);
  }
}
