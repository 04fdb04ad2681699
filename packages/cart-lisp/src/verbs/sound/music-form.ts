import { didYouMeanName } from "@amberdeck/runtime/fault";
import {
  CHANNELS,
  KEY_NOTES,
  MUSIC_SPEED,
  type PatternSource,
  SCALES,
  type ScoreSource,
  type Tempo,
  type Voice,
} from "@amberdeck/runtime/sound";
import { type ByteString, toText } from "@amberdeck/runtime/text";
import { Sym } from "../../language/index.ts";
import { type Clause, clause, defForm, p, param, part } from "../declare/index.ts";
import { bpm, channelNumber, NOTES, noteList, repeat, speed, tempoOf, VOICE_CLAUSES, voiceOf } from "./clauses.ts";
import { defineScore } from "./define-score.ts";

const channel = clause({
  name: "channel",
  parts: [channelNumber, noteList],
  repeats: true,
  doc: `A channel's notes; a second clause for it goes on from the first. ${NOTES}`,
});
const voice = clause({
  name: "voice",
  parts: [channelNumber],
  clauses: [...VOICE_CLAUSES, repeat],
  repeats: true,
  doc: "How one channel sounds, where that differs from the rest of the music.",
});
const pattern = clause({
  name: "pattern",
  parts: [part.quoted(p.symbol("name"))],
  clauses: [channel, voice, bpm],
  repeats: true,
  doc: "A named part of the music, which lasts as long as its longest channel. Its `voice` and `bpm` hold only within it.",
});
const order = clause({
  name: "order",
  parts: [part.quoted(p.symbol("pattern", "pattern")), part.quoted(p.rest(p.symbol("more", "pattern")))],
  doc: "The patterns in the order in which they are played. Without it, they are played as they are written.",
});
const loop = clause({
  name: "loop",
  parts: [
    part.quoted(
      param({ name: "place", type: "any", names: "pattern" }, "a pattern's name or a place in the order", (value) =>
        value instanceof Sym ? value.name : Number.isInteger(value) ? Number(value) : undefined,
      ),
    ),
  ],
  doc: "Where the music goes back to at its end, if not its start: where a pattern first stands in the order, or a place there, from 0.",
});
const once = clause({ name: "once", parts: [], doc: "The music stops at its end instead of looping." });
const key = clause({
  name: "key",
  parts: [part.quoted(p.choice("note", KEY_NOTES)), part.quoted(p.choice("scale", Object.keys(SCALES)))],
  doc: "The notes that the Sound tab offers, such as `(key A minor)`. It changes no sound.",
});

/** The voice of each channel, in a tune or in one of its patterns. */
function voicesOf(block: Clause): Voice[] {
  return CHANNELS.map((number) => {
    const [own, second] = block.all(voice).filter(({ args }) => args[0] === number);
    if (second) throw second.error(`channel ${number} has a voice already`);
    return own ? voiceOf(own) : {};
  });
}

function patternOf(block: Clause, tempo: Tempo, voices: readonly (readonly Voice[])[]): PatternSource {
  const lines = CHANNELS.map((number) => {
    const written = block.all(channel).filter(({ args }) => args[0] === number);
    return written.length === 0 ? undefined : { notes: written.flatMap(({ args }) => args[1]), voices: voices[number] };
  });
  return { tempo, lines };
}

function patternsOf(form: Clause, tempo: Tempo, voices: readonly Voice[][]): Map<ByteString, PatternSource> {
  const patterns = new Map<ByteString, PatternSource>();
  for (const each of form.all(pattern)) {
    const [name] = each.args;
    if (patterns.has(name)) throw each.error(`there is a pattern named ${toText(name)} already`);
    if (each.one(bpm) && !("bpm" in tempo)) throw each.error("a pattern can have a bpm only if its music has one");
    const own = voicesOf(each);
    const layers = voices.map((outer, number) => [...outer, own[number]]);
    const source = patternOf(each, tempoOf(each, tempo), layers);
    if (!source.lines.some((line) => line?.notes.length)) throw each.error(`the pattern ${toText(name)} has no notes`);
    patterns.set(name, source);
  }
  return patterns;
}

function loopOf(form: Clause, names: readonly ByteString[]): number | undefined {
  const written = form.one(loop);
  if (!written) return form.one(once) ? undefined : 0;
  if (form.one(once)) throw written.error("music that plays once has no loop; give only one of them");
  const [place] = written.args;
  if (typeof place === "number") {
    if (place >= 0 && place < names.length) return place;
    throw written.error(`loop must be a place in the order, from 0 to ${names.length - 1}, not ${place}`);
  }
  if (names.includes(place)) return names.indexOf(place);
  throw written.error(`the order has no pattern named ${toText(place)}${didYouMeanName(place, new Set(names))}`);
}

function sourceOf(form: Clause): ScoreSource {
  const tempo = tempoOf(form, { speed: MUSIC_SPEED });
  const voices = voicesOf(form).map((own) => [voiceOf(form), own]);
  const patterns = patternsOf(form, tempo, voices);
  if (patterns.size === 0) {
    const needless = form.one(order) ?? form.one(loop);
    if (needless) throw needless.error(`${needless.def.name} needs patterns, such as (pattern a (channel 0 C4 E4))`);
    const whole = patternOf(form, tempo, voices);
    const unused = form.all(voice).find(({ args }) => !whole.lines[args[0]]);
    if (unused) throw unused.error(`channel ${unused.args[0]} has a voice and no notes`);
    return { patterns: [whole], loop: loopOf(form, []) };
  }
  const stray = form.one(channel);
  if (stray) throw stray.error("this music has patterns, so each channel must be inside one");
  const written = form.one(order);
  const names = written?.args.flat() ?? [...patterns.keys()];
  const played = names.map((name) => {
    const found = patterns.get(name);
    if (found) return found;
    throw (written ?? form).error(`no pattern is named ${toText(name)}${didYouMeanName(name, patterns.keys())}`);
  });
  return { patterns: played, loop: loopOf(form, names) };
}

export const THEME = `(defmusic theme (bpm 128)
  (voice 0 (envelope saw))
  (voice 1 (volume 10) (decay 0.5))
  (pattern intro (channel 0 A1 _ C2 -))
  (pattern verse
    (channel 0 A1 _ C2 -)
    (channel 1 E4 ~G4 _ _)
    (channel 2 kick hat snare hat))
  (order intro verse verse)
  (loop verse))`;

export const defmusic = defForm({
  name: "defmusic",
  defines: "music",
  parts: [],
  clauses: [speed, bpm, channel, voice, pattern, order, loop, once, key, ...VOICE_CLAUSES],
  doc: "Defines music for `music`. Unless it says otherwise, it plays a note every 4 ticks at volume 12, and loops. Its channels stand in patterns, or else in the form itself, which then lasts as long as the longest.",
  example: { code: THEME },
  define: (cx, form) => defineScore(cx, "music", form.args[0], form, sourceOf(form)),
  remove: ({ cart }, name) => cart.defs.music.delete(name),
});
