import {
  checkNote,
  DRUMS,
  ENVELOPE_WAVES,
  HIGHEST_BPM,
  LONGEST_ARPEGGIO,
  LONGEST_NOISE_PERIOD,
  LOUDEST,
  LOWEST_BPM,
  SLOWEST_SPEED,
  type Tempo,
  type Voice,
  WIDEST_INTERVAL,
} from "@amberdeck/runtime/sound";
import { toText } from "@amberdeck/runtime/text";
import { Sym } from "../../language/index.ts";
import { type Clause, type ClauseDef, clause, p, param, part } from "../declare/index.ts";

const LONGEST_TICKS = 1200;
const FASTEST_VIBRATO_HZ = 25;
const LONGEST_SLIDE = 256;
/** One frame of the player. */
const FASTEST_ARPEGGIO = 0.2;

export const NOTES = `A note is a pitch such as \`C4\`, \`F#5\` or \`Bb2\`, \`-\` to rest, \`_\` to hold, \`x\` for noise alone, or a drum: ${DRUMS.join(", ")}. \`~G4\` slides from the note before, for a step for each \`~\`. \`C4+4+7\` is a chord, played as an arpeggio.`;

export const channelNumber = part.value(p.integer("channel", 0, 2));
export const noteList = part.quoted(
  p.rest(
    param({ name: "note", type: "symbol" }, "a pitch such as C4, or - or _", (value) => {
      if (!(value instanceof Sym)) return undefined;
      checkNote(toText(value.name));
      return value.name;
    }),
  ),
);

export const speed = clause({
  name: "speed",
  parts: [part.value(p.integer("ticks", 1, SLOWEST_SPEED))],
  doc: "Ticks a note.",
});
export const bpm = clause({
  name: "bpm",
  parts: [part.value(p.number("beats", LOWEST_BPM, HIGHEST_BPM))],
  doc: "Beats a minute, with four notes a beat, in place of `speed`. Notes then start between ticks, exactly on time.",
});

export function tempoOf(form: Clause, otherwise: Tempo): Tempo {
  const [beats, ticks] = [form.one(bpm), form.one(speed)];
  if (beats && ticks) throw beats.error("bpm takes the place of speed, so give only one of them");
  return beats ? { bpm: beats.args[0] } : ticks ? { speed: ticks.args[0] } : otherwise;
}

const loudness = part.value(p.integer("volume", 0, LOUDEST));
const period = part.value(p.integer("period", 0, LONGEST_NOISE_PERIOD));

const volumes = clause({
  name: "volume",
  parts: [loudness, part.value(p.rest(p.integer("more", 0, LOUDEST)))],
  doc: "A volume from 0 to 15 for each note, rest and hold in turn. The last one stands.",
});
const noises = clause({
  name: "noise",
  parts: [period, part.value(p.rest(p.integer("more", 0, LONGEST_NOISE_PERIOD)))],
  doc: "A noise period to mix into each note in turn, from 1 (a hiss) to 31 (a rumble), or 0 for none. The last one stands.",
});
export const instrument = clause({
  name: "instrument",
  parts: [part.quoted(p.symbol("instrument", "instrument"))],
  doc: "Takes the clauses of a `definstrument`. Those that stand beside this one come first.",
});
export const repeat = clause({
  name: "repeat",
  parts: [],
  doc: "The channel starts again when it runs out before the others.",
});

const arpeggio = clause({
  name: "arpeggio",
  parts: [
    part.value(p.number("semitones", -WIDEST_INTERVAL, WIDEST_INTERVAL)),
    part.value(p.rest(p.number("more", -WIDEST_INTERVAL, WIDEST_INTERVAL))),
  ],
  doc: "Each note runs round these distances from its pitch. `(arpeggio 0 4 7)` is a major chord.",
});

/** How each note changes while it sounds. */
const SHAPING: readonly ClauseDef[] = [
  clause({
    name: "attack",
    parts: [part.value(p.number("ticks", 0, LONGEST_TICKS))],
    doc: "The ticks that a note takes to swell to its volume.",
  }),
  clause({
    name: "decay",
    parts: [part.value(p.number("volume", 0, LOUDEST))],
    doc: "The volume that a note loses in each tick after it is struck. It may be a fraction.",
  }),
  clause({ name: "sustain", parts: [loudness], doc: "The volume at which the decay stops." }),
  clause({
    name: "vibrato",
    parts: [
      part.value(p.number("hz", 0, FASTEST_VIBRATO_HZ)),
      part.value(p.number("semitones", 0, WIDEST_INTERVAL)),
      part.value(p.optional(p.number("delay", 0, LONGEST_TICKS), 0)),
    ],
    doc: "The pitch swings this far to each side, `hz` times a second, once the note is `delay` ticks old.",
  }),
  arpeggio,
  clause({
    name: "arpeggio-speed",
    parts: [part.value(p.number("ticks", FASTEST_ARPEGGIO, LONGEST_TICKS))],
    doc: "The ticks for each note of an arpeggio or a chord; 0.5 if absent.",
  }),
  clause({
    name: "slide",
    parts: [part.value(p.number("steps", 0, LONGEST_SLIDE))],
    doc: "Each note that follows another slides from it for this many steps, or for all its length if that is less.",
  }),
  clause({
    name: "sweep",
    parts: [part.value(p.number("semitones", -WIDEST_INTERVAL, WIDEST_INTERVAL))],
    doc: "The pitch of a note rises by this much in each tick, or falls if it is negative.",
  }),
  clause({
    name: "envelope",
    parts: [part.quoted(p.choice("wave", ENVELOPE_WAVES))],
    doc: "Plays the notes with the chip's envelope, as a `saw` or a `triangle`: a bass voice of fixed loudness, for one channel at a time. `off` is the square wave.",
  }),
];

export const INSTRUMENT_CLAUSES: readonly ClauseDef[] = [
  clause({ name: "volume", parts: [loudness], doc: "The volume at which a note is struck, from 0 to 15." }),
  clause({ name: "noise", parts: [period], doc: "A noise period to mix in, from 1 (a hiss) to 31 (a rumble)." }),
  ...SHAPING,
];
export const VOICE_CLAUSES: readonly ClauseDef[] = [instrument, volumes, noises, ...SHAPING];

const OF_A_VOICE = new Set([...INSTRUMENT_CLAUSES, ...VOICE_CLAUSES, repeat]);

/** What a form or a clause says of how its notes sound. */
export function voiceOf(form: Clause): Voice {
  const said = form.clauses.filter(({ def }) => OF_A_VOICE.has(def));
  const voice: Voice = Object.freeze(Object.fromEntries(said.map(({ def, args }) => [def.name, args.flat()])));
  if ((voice.arpeggio?.length ?? 0) <= LONGEST_ARPEGGIO) return voice;
  throw (form.one(arpeggio) ?? form).error(`an arpeggio has at most ${LONGEST_ARPEGGIO} notes`);
}
