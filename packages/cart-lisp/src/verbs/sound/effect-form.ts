import { CHANNELS, EFFECT_CHANNEL, EFFECT_SPEED, EFFECT_VOICE, impliedNotes } from "@amberdeck/runtime/sound";
import { clause, defForm } from "../declare/index.ts";
import { bpm, channelNumber, NOTES, noteList, speed, tempoOf, VOICE_CLAUSES, voiceOf } from "./clauses.ts";
import { defineScore } from "./define-score.ts";

const notes = clause({ name: "notes", parts: [noteList], doc: NOTES });
const channel = clause({ name: "channel", parts: [channelNumber], doc: "The channel to borrow, if not 2." });
const idle = clause({
  name: "idle",
  parts: [],
  doc: "It takes a channel that is silent before one that is busy. If all are busy, it borrows its own.",
});

export const ZAP = "(defsfx zap (speed 1) (volume 15 10 5) (noise 12) (notes C5 F#5 -))";

export const defsfx = defForm({
  name: "defsfx",
  defines: "sfx",
  parts: [],
  clauses: [speed, bpm, notes, channel, idle, ...VOICE_CLAUSES],
  doc: "Defines a sound effect for `sfx`. Unless it says otherwise, it plays a note a tick at volume 15. With `noise` and no `notes`, it is noise alone, a note for each volume.",
  example: { code: ZAP },
  define(cx, form) {
    const voice = voiceOf(form);
    const line = { notes: form.one(notes)?.args[0] ?? impliedNotes(voice), voices: [EFFECT_VOICE, voice] };
    const own = form.one(channel)?.args[0] ?? EFFECT_CHANNEL;
    const lines = CHANNELS.map((each) => (each === own ? line : undefined));
    const patterns = [{ tempo: tempoOf(form, { speed: EFFECT_SPEED }), lines }];
    return defineScore(cx, "sfx", form.args[0], form, { patterns, seeksIdle: form.one(idle) !== undefined });
  },
  remove: ({ cart }, name) => cart.defs.sfx.delete(name),
});
