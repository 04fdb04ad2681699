import { CYCLES_PER_SECOND, ENVELOPE, Psg, RAMP_STEPS } from "./psg.ts";

const WAVES = { saw: { shape: 12, steps: RAMP_STEPS }, triangle: { shape: 14, steps: 2 * RAMP_STEPS } } as const;
const NOBODY = -1;

/**
 * The chip's one envelope, as a note borrows it for a wave. It is kept apart from the envelope that the cart wrote.
 * Whole periods are far apart in pitch, so it keeps in tune by changing between the two that are nearest to the note.
 */
export class Bass {
  private readonly psg = new Psg();
  private shape = 0;
  private channel = NOBODY;
  /** The steps by which the wave is ahead of one that is exactly in tune, and what it gains in a cycle. */
  private lead = 0;
  private gain = 0;

  /** Has a channel of `chip` play the wave, unless another has it already. */
  play(chip: Psg, channel: number, wave: keyof typeof WAVES, hz: number): boolean {
    if (this.channel !== NOBODY && this.channel !== channel) return false;
    const { shape, steps } = WAVES[wave];
    const exact = Math.max(1, CYCLES_PER_SECOND / steps / hz);
    const period = this.lead > 0 ? Math.ceil(exact) : Math.floor(exact);
    // Writing the shape starts the wave again, which would click.
    if (shape === this.shape) this.psg.setEnvelopePeriod(period);
    else this.psg.startEnvelope(shape, period);
    this.shape = shape;
    this.channel = channel;
    this.gain = 1 / period - 1 / exact;
    chip.copyEnvelope(this.psg);
    chip.setTone(channel, 0);
    chip.setVolume(channel, "envelope");
    return true;
  }

  /** Runs the wave on if it is playing, and frees it for the next frame. */
  run(cycles: number): void {
    if (this.channel === NOBODY) return;
    this.psg.runGenerator(ENVELOPE, cycles);
    this.lead += this.gain * cycles;
    this.channel = NOBODY;
  }
}
