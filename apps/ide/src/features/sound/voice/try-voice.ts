import { HOLD, OCTAVE, pitchName } from "@amberdeck/runtime/sound";
import { useAudition } from "../playback/audition.ts";
import { tryNotes } from "../playback/playing.ts";
import type { Settings } from "../source/model.ts";
import { soundable } from "./instruments.ts";

const HELD = new Array<string>(5).fill(HOLD);

/** Sounds a voice in the octave that suits it, unless music is playing, in which it will be heard anyway. */
export function tryVoice(voice: Settings, semitones?: number): void {
  if (semitones === undefined && useAudition.getState().now) return;
  const octave = voice.envelope?.[0] === "off" ? 4 : 2;
  tryNotes([pitchName((octave + 1) * OCTAVE + (semitones ?? 0)), ...HELD], soundable(voice));
}
