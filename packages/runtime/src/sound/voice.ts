import type { Drum } from "./notes.ts";

export const ENVELOPE_WAVES = ["saw", "triangle", "off"] as const;
type EnvelopeWave = (typeof ENVELOPE_WAVES)[number];

type Amounts = readonly number[];

/** The clauses that say how notes sound, each with its arguments. Times are in ticks, and pitches in semitones. */
export interface Instrument {
  /** One for each step in turn. When this list or the next runs out, its last number goes on applying. */
  readonly volume?: Amounts;
  /** Noise periods to mix in, where 0 is none. */
  readonly noise?: Amounts;
  readonly attack?: Amounts;
  readonly decay?: Amounts;
  readonly sustain?: Amounts;
  /** Its rate in hertz, its depth, and its delay. */
  readonly vibrato?: Amounts;
  readonly arpeggio?: Amounts;
  readonly "arpeggio-speed"?: Amounts;
  /** In steps. */
  readonly slide?: Amounts;
  readonly sweep?: Amounts;
  readonly envelope?: readonly EnvelopeWave[];
}

/** What an effect, a tune, or one channel of a tune or of a pattern says of its sound. */
export interface Voice extends Instrument {
  readonly instrument?: readonly string[];
  /** It starts again when it runs out, for as long as the longest channel lasts. */
  readonly repeat?: readonly never[];
}

export type InstrumentFinder = (name: string) => Instrument | undefined;

/** What holds where nothing else is said. */
export const PLAIN_VOICE: Required<Instrument> = {
  /** Music is a little quieter than effects, so that they stand out. */
  volume: [12],
  noise: [0],
  attack: [0],
  decay: [0],
  sustain: [0],
  vibrato: [0, 0, 0],
  arpeggio: [0],
  "arpeggio-speed": [0.5],
  slide: [0],
  sweep: [0],
  envelope: ["off"],
};

/**
 * Lays voices over each other, from the widest to the nearest. Only the nearest instrument counts, and it lies just
 * under the clauses that stand beside its name.
 */
export function layered<V extends { readonly instrument?: readonly unknown[] }>(
  layers: readonly V[],
  find: (name: string) => V | undefined,
): V {
  const at = layers.findLastIndex(({ instrument }) => instrument);
  const instrument = at < 0 ? undefined : find(String(layers[at].instrument?.[0]));
  return Object.assign({}, ...(instrument ? layers.toSpliced(at, 0, instrument) : layers));
}

/** How a note changes while it sounds. */
export interface Timbre {
  readonly attack: number;
  readonly decay: number;
  readonly sustain: number;
  /** It decays a tick at a time, as the notes of a tune with a `speed` do. */
  readonly byTicks: boolean;
  readonly vibratoHz: number;
  readonly vibratoDepth: number;
  readonly vibratoDelay: number;
  readonly arpeggio: Amounts;
  readonly arpeggioSpeed: number;
  readonly slide: number;
  readonly sweep: number;
  readonly envelope: EnvelopeWave;
}

export function timbreOf(voice: Instrument, byTicks: boolean): Timbre {
  const all = { ...PLAIN_VOICE, ...voice };
  const [vibratoHz, vibratoDepth, vibratoDelay = 0] = all.vibrato;
  return {
    attack: all.attack[0],
    decay: all.decay[0],
    sustain: all.sustain[0],
    byTicks,
    vibratoHz,
    vibratoDepth,
    vibratoDelay,
    arpeggio: all.arpeggio,
    arpeggioSpeed: all["arpeggio-speed"][0],
    slide: all.slide[0],
    sweep: all.sweep[0],
    envelope: all.envelope[0],
  };
}

interface DrumSound {
  /** Where its tone starts, if it has one. */
  readonly pitch?: number;
  readonly noise: number;
  /** Added to the channel's volume. */
  readonly accent: number;
  readonly timbre: Timbre;
}

function drum(noise: number, accent: number, decay: number, pitch?: number, sweep = 0): DrumSound {
  return { pitch, noise, accent, timbre: timbreOf({ decay: [decay], sweep: [sweep] }, false) };
}

export const DRUM_SOUNDS: Readonly<Record<Drum, DrumSound>> = {
  kick: drum(0, 3, 3.5, 52, -14),
  snare: drum(6, 2, 3.5, 57, -4),
  hat: drum(1, 0, 6),
  tom: drum(0, 1, 2.5, 55, -4),
  clap: drum(12, 1, 4.5),
  cymbal: drum(2, 0, 1.1),
};
