import { checkNote, compileScore, type PartSource, type Score, type ScoreSource } from "@amberdeck/runtime/sound";
import { toText } from "@amberdeck/runtime/text";
import { Sym } from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { type Clause, clause, defForm, p, param, part } from "../declare/index.ts";

const EFFECT_CHANNEL = 2;
const EFFECT_VOLUME = 15;
const EFFECT_SPEED = 1;
/** Music is a little quieter, so that effects stand out. */
const MUSIC_VOLUME = 12;
const MUSIC_SPEED = 4;
const NOTE_STEPS = 10;

const NOTES = "A note is a pitch such as `C4`, `F#5` or `Bb2`, `-` to rest, `_` to hold, or `x` for noise alone.";

const channelNumber = part.value(p.integer("channel", 0, 2));
const noteList = part.quoted(
  p.rest(
    param({ name: "note", type: "symbol" }, "a pitch such as C4, or - or _", (value) => {
      if (!(value instanceof Sym)) return undefined;
      checkNote(toText(value.name));
      return value.name;
    }),
  ),
);

const speed = clause({ name: "speed", parts: [part.value(p.integer("ticks", 1))], doc: "Ticks a note." });
const volume = clause({
  name: "volume",
  parts: [part.value(p.integer("volume", 0, 15)), part.value(p.rest(p.integer("more", 0, 15)))],
  doc: "A volume from 0 to 15 for each note, rest and hold in turn. The last one stands.",
});
const noise = clause({
  name: "noise",
  parts: [part.value(p.integer("period", 0, 31)), part.value(p.rest(p.integer("more", 0, 31)))],
  doc: "A noise period to mix into each note in turn, from 1 (a hiss) to 31 (a rumble), or 0 for none. The last one stands.",
});
const decay = clause({
  name: "decay",
  parts: [part.value(p.number("volume", 0, 15))],
  doc: "The volume that a note loses in each tick after it is struck. It may be a fraction.",
});
const notes = clause({ name: "notes", parts: [noteList], doc: NOTES });
const effectChannel = clause({ name: "channel", parts: [channelNumber], doc: "The channel to borrow, if not 2." });

const once = clause({ name: "once", parts: [], doc: "The music stops at its end instead of looping." });
const repeat = clause({
  name: "repeat",
  parts: [],
  doc: "The channel starts again when it runs out before the others.",
});
const musicChannel = clause({
  name: "channel",
  parts: [channelNumber, noteList],
  repeats: true,
  doc: `A channel's notes; a second clause for it goes on from the first. ${NOTES}`,
});
const voice = clause({
  name: "voice",
  parts: [channelNumber],
  clauses: [volume, noise, decay, repeat],
  repeats: true,
  doc: "How one channel sounds, where that differs from the rest of the music.",
});

type Timbre = Required<Pick<PartSource, "volumes" | "noises" | "decay">>;

function timbreOf(form: Clause, otherwise: Timbre): Timbre {
  return {
    volumes: form.one(volume)?.args.flat() ?? otherwise.volumes,
    noises: form.one(noise)?.args.flat() ?? otherwise.noises,
    decay: form.one(decay)?.args[0] ?? otherwise.decay,
  };
}

function compile({ machine }: CartContext, source: ScoreSource): Score {
  for (const each of source.parts) machine.charge(each.notes.length * NOTE_STEPS);
  const score = compileScore(source);
  machine.allocate(score.modelBytes);
  return score;
}

export const ZAP = "(defsfx zap (speed 1) (volume 15 10 5) (noise 12) (notes C5 F#5 -))";

export const defsfx = defForm({
  name: "defsfx",
  defines: "sfx",
  parts: [],
  clauses: [speed, volume, noise, decay, effectChannel, notes],
  doc: "Defines a sound effect for `sfx`. Unless it says otherwise, it plays a note a tick at volume 15. With `noise` and no `notes`, it is noise alone, a note for each volume.",
  example: { code: ZAP },
  define(cx, form) {
    const timbre = timbreOf(form, { volumes: [EFFECT_VOLUME], noises: [], decay: 0 });
    const hits = timbre.noises.length === 0 ? 0 : Math.max(timbre.volumes.length, timbre.noises.length);
    const played = form.one(notes)?.args[0] ?? Array.from({ length: hits }, (_, index) => (index === 0 ? "x" : "_"));
    const parts = [{ ...timbre, channel: form.one(effectChannel)?.args[0] ?? EFFECT_CHANNEL, notes: played }];
    const score = compile(cx, { speed: form.one(speed)?.args[0] ?? EFFECT_SPEED, loops: false, parts });
    cx.cart.defs.sfx.set(form.args[0], score);
  },
  remove: ({ cart }, name) => cart.defs.sfx.delete(name),
});

export const THEME = `(defmusic theme (speed 4)
  (channel 0 A2 _ C3 -)
  (channel 1 E4 G4 _ _)
  (voice 1 (volume 10) (decay 0.5)))`;

export const defmusic = defForm({
  name: "defmusic",
  defines: "music",
  parts: [],
  clauses: [speed, volume, decay, once, musicChannel, voice],
  doc: "Defines music for `music`. Unless it says otherwise, it plays a note every 4 ticks at volume 12, and loops. It lasts as long as its longest channel.",
  example: { code: THEME },
  define(cx, form) {
    const shared = timbreOf(form, { volumes: [MUSIC_VOLUME], noises: [], decay: 0 });
    const parts = [0, 1, 2].flatMap((channel): PartSource[] => {
      const lines = form.all(musicChannel).filter(({ args }) => args[0] === channel);
      const [own, second] = form.all(voice).filter(({ args }) => args[0] === channel);
      if (second) throw second.error(`channel ${channel} has a voice already`);
      if (own && lines.length === 0) throw own.error(`channel ${channel} has a voice and no notes`);
      if (lines.length === 0) return [];
      const timbre = own ? timbreOf(own, shared) : shared;
      return [
        { ...timbre, channel, notes: lines.flatMap(({ args }) => args[1]), repeats: own?.one(repeat) !== undefined },
      ];
    });
    const score = compile(cx, { speed: form.one(speed)?.args[0] ?? MUSIC_SPEED, loops: !form.one(once), parts });
    cx.cart.defs.music.set(form.args[0], score);
  },
  remove: ({ cart }, name) => cart.defs.music.delete(name),
});
