import { DeckFault } from "../fault/index.ts";
import { Bass } from "./bass.ts";
import { type Cue, type ScoreFinder, ScorePlayer } from "./player.ts";
import {
  CHANNEL_COUNT,
  CHANNELS,
  checkWhole,
  LONGEST_NOISE_PERIOD,
  LONGEST_TONE_PERIOD,
  LOUDEST,
  Psg,
  tonePeriod,
} from "./psg.ts";
import type { Score } from "./score.ts";
import { beginTick, CYCLES_PER_TICK, LEAD_IN_CYCLES, type Synth } from "./synth.ts";

/** A part of a tick in which no register changes, with the chip as it begins. */
interface Stretch {
  readonly chip: Psg;
  readonly from: number;
}

interface EffectCue extends Cue {
  /** In place of the effect's own. */
  readonly channel?: number;
  /** It takes an idle channel first, even if the effect itself does not ask to. */
  readonly idle?: boolean;
}

const NO_STRETCHES: readonly Stretch[] = Object.freeze([]);
/** An effect looks this far ahead for a channel that stays idle. */
const MOST_TICKS_AHEAD = 20;

function checkChannel(channel: number): void {
  checkWhole("channel", channel, 0, CHANNEL_COUNT - 1);
}

/**
 * The deck's sound. Music is laid over the registers that the cart wrote, and effects over both, anew in each frame:
 * that is how a borrowed channel comes back as it was.
 */
export class Sound {
  private readonly written = new Psg();
  private readonly bass = new Bass();
  /** The end of the last tick reaches into this one. This is the stretch in which that end began, then any after it. */
  private readonly heard = new Psg();
  private heardFrom = 0;
  private heardLater = NO_STRETCHES;
  private readonly musicPlayer = new ScorePlayer();
  /** The music's, and then one for the effects of each channel. */
  private readonly players = [this.musicPlayer, ...CHANNELS.map((channel) => new ScorePlayer(channel))];

  /** How many steps into its score the music is, or nothing if none is playing. */
  get musicPlace(): number | undefined {
    return this.musicPlayer.place;
  }

  /** Call once, at the end of each tick. With `samples`, it fills `SAMPLES_PER_TICK` of them; nothing else differs. */
  tick(samples?: Int16Array): void {
    const { written, bass, players } = this;
    const synth = samples && this.leadIn();
    this.heardLater = NO_STRETCHES;
    for (const player of players) player.refresh();
    for (let from = 0; from < CYCLES_PER_TICK; ) {
      const chip = this.chipFor(from);
      chip.copy(written);
      let cycles = CYCLES_PER_TICK - from;
      for (const player of players) cycles = Math.min(cycles, player.play(chip, bass));
      synth?.add(chip, from, from + cycles);
      written.run(cycles, chip);
      bass.run(cycles);
      for (const player of players) player.run(cycles);
      from += cycles;
    }
    if (samples) synth?.finish(samples);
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
    for (const player of this.players) player.start(null);
  }

  /** It takes the place of any effect on its channel. */
  playEffect(find: ScoreFinder, cue: EffectCue = {}): void {
    const score = find();
    if (!score) return;
    const own = cue.channel ?? score.parts[0].channel;
    const channel = cue.idle || score.seeksIdle ? this.idlest(score, own) : own;
    this.players[1 + channel].start(find, cue);
  }

  /** It takes the place of any music; null stops that. */
  playMusic(find: ScoreFinder | null, cue?: Cue): void {
    this.musicPlayer.start(find, cue);
  }

  /** The channel that stays silent for the most of an effect. Of equals it is the effect's own, or else the last. */
  private idlest({ ticks }: Score, own: number): number {
    const lasts = Math.min(ticks, MOST_TICKS_AHEAD);
    const rests = CHANNELS.map((channel) =>
      this.written.isSounding(channel) ? 0 : Math.min(...this.players.map((each) => each.ticksOfRest(channel, lasts))),
    );
    const longest = Math.max(...rests);
    return rests[own] === longest ? own : rests.lastIndexOf(longest);
  }

  /** Where to set up the stretch that starts at a cycle, so that the next tick finds those that it needs. */
  private chipFor(from: number): Psg {
    if (from <= CYCLES_PER_TICK - LEAD_IN_CYCLES) {
      this.heardFrom = from;
      return this.heard;
    }
    const chip = new Psg();
    this.heardLater = Object.freeze([...this.heardLater, { chip, from }]);
    return chip;
  }

  private leadIn(): Synth {
    const synth = beginTick();
    const stretches = [{ chip: this.heard, from: this.heardFrom }, ...this.heardLater];
    for (const [i, { chip, from }] of stretches.entries()) {
      synth.add(chip, from - CYCLES_PER_TICK, (stretches[i + 1]?.from ?? CYCLES_PER_TICK) - CYCLES_PER_TICK);
    }
    return synth;
  }
}
