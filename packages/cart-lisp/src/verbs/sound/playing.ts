import type { Score } from "@amberdeck/runtime/sound";
import { flag } from "../art/params.ts";
import { type Param, p, verb } from "../declare/index.ts";
import { defsfx, ZAP } from "./effect-form.ts";
import { definstrument } from "./instrument-form.ts";
import { defmusic, THEME } from "./music-form.ts";

const channel = p.integer("channel", 0, 2);
const transpose = p.optional(p.number("semitones"), 0);

function score(kind: "sfx" | "music"): Param<() => Score | undefined> {
  return p.named("name", kind, ({ cart: { defs } }, name) => {
    defs[kind].get(name);
    return () => defs[kind].find(name);
  });
}

export const SOUND_VERBS = [
  verb({
    name: "psg-tone",
    params: [channel, p.number("hz", 0), p.number("volume", 0, 15)],
    where: "play",
    device: true,
    doc: "Plays a square wave on channel 0, 1 or 2 until it is changed. Each step of `volume`, from 0 to 15, is 3 dB. The lowest pitch is 31 Hz, and 0 Hz takes the tone off the channel.",
    example: { code: "(psg-tone 0 440 12)" },
    run: ({ deck }, which, hz, volume) => deck.sound.tone(which, hz, Math.floor(volume)),
  }),
  verb({
    name: "psg-noise",
    params: [p.number("period", 0, 31), p.optional(channel, undefined)],
    where: "play",
    device: true,
    doc: "Sets the noise's period, from 1 (a hiss) to 31 (a rumble). It is heard on the channels that the mixer, register 7, gives it to. `channel` is Amberdeck's own: it mixes the noise into that one, or with a period of 0 takes it out.",
    example: { code: "(psg-tone 1 0 10)\n(psg-noise 20 1)" },
    run: ({ deck }, period, which) => deck.sound.noise(Math.floor(period), which),
  }),
  verb({
    name: "psg-envelope",
    params: [p.integer("shape", 0, 15), p.number("period", 0, 0xffff), p.optional(channel, undefined)],
    where: "play",
    device: true,
    doc: "Starts the envelope in one of the chip's 16 shapes; a ramp takes `period` x 128 microseconds. A channel follows it when its volume register holds 16. `channel` is Amberdeck's own, and sets that.",
    example: { code: "(psg-tone 0 880 15)\n(psg-envelope 0 4000 0)" },
    run: ({ deck }, shape, period, which) => deck.sound.envelope(shape, Math.floor(period), which),
  }),
  verb({
    name: "psg-reg-write",
    params: [p.integer("register", 0, 15), p.integer("value", 0, 255)],
    where: "play",
    device: true,
    doc: "Writes a register of the YM2149: 0 to 5 are the tones' periods, 6 the noise's, 7 the mixer (at first 56: tones on, noise off), 8 to 10 the volumes, 11 and 12 the envelope's period and 13 its shape.",
    example: { code: "(psg-reg-write 0 28)\n(psg-reg-write 1 1)\n(psg-reg-write 8 15)" },
    run: ({ deck }, register, value) => deck.sound.writeRegister(register, value),
  }),
  verb({
    name: "psg-silence",
    params: [],
    where: "play",
    device: true,
    doc: "Stops all tones, noise, effects and music.",
    example: { code: "(psg-silence)" },
    run: ({ deck }) => deck.sound.silence(),
  }),
  definstrument,
  defsfx,
  verb({
    name: "sfx",
    params: [score("sfx")],
    options: { transpose, channel: p.optional(channel, undefined), idle: p.optional(flag("idle"), false) },
    where: "play",
    doc: "Plays an effect. It borrows its channel from any music or tone there, and gives it back; it cuts off any other effect on that channel. `transpose` moves it up or down by semitones. `channel` takes the place of its own, and with `idle` it takes a silent channel before a busy one.",
    example: { code: `${ZAP}\n(sfx 'zap)\n(sfx 'zap 'transpose 7 'idle t)` },
    run: ({ deck }, effect, cue) => deck.sound.playEffect(effect, cue),
  }),
  defmusic,
  verb({
    name: "music",
    params: [p.orNil(score("music"))],
    options: { transpose },
    where: "play",
    doc: "Plays music from its start, in place of any that is playing. nil stops it. `transpose` moves all but its drums up or down by semitones.",
    example: { code: `${THEME}\n(music 'theme)` },
    run: ({ deck }, tune, cue) => deck.sound.playMusic(tune, cue),
  }),
];
