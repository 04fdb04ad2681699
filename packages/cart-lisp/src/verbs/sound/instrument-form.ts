import { defForm } from "../declare/index.ts";
import { INSTRUMENT_CLAUSES, voiceOf } from "./clauses.ts";

export const definstrument = defForm({
  name: "definstrument",
  defines: "instrument",
  parts: [],
  clauses: INSTRUMENT_CLAUSES,
  doc: "Names a way for notes to sound, which effects and tunes share through their `instrument` clause.",
  example: {
    code: `(definstrument flute (attack 1) (decay 0.3) (sustain 9) (vibrato 6 0.3 4))
(defmusic air (bpm 96) (instrument flute) (channel 0 E5 _ _ _ ~G5 _ _ _))`,
  },
  define: ({ cart }, form) => cart.defs.instrument.set(form.args[0], voiceOf(form)),
  remove: ({ cart }, name) => cart.defs.instrument.delete(name),
});
