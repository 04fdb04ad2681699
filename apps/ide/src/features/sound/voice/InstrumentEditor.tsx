import { OCTAVE, PLAIN_VOICE, pitchName } from "@amberdeck/runtime/sound";
import type { ReactNode } from "react";
import { changeSettings } from "../changes.ts";
import { PIANO_KEYS, pianoKeyOf } from "../piano-keys.ts";
import type { SoundName } from "../source/definitions.ts";
import type { Settings } from "../source/model.ts";
import { tryVoice } from "./try-voice.ts";
import { VoiceFields } from "./VoiceFields.tsx";

export function InstrumentEditor({ sound, settings }: { sound: SoundName; settings: Settings }): ReactNode {
  const voice = { ...PLAIN_VOICE, ...settings };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the letter keys play wherever the focus is in the editor
    <div
      className="scroll sound-instrument"
      onKeyDown={(event) => {
        const semitones = pianoKeyOf(event);
        if (semitones === undefined) return;
        event.preventDefault();
        if (!event.repeat) tryVoice(voice, semitones);
      }}
    >
      <fieldset className="sound-piano" aria-label="Keys to try it with">
        {[...PIANO_KEYS].map((letter, semitones) => {
          const note = pitchName(semitones + OCTAVE).slice(0, -1);
          return (
            <button key={letter} type="button" data-sharp={note.length > 1} onClick={() => tryVoice(voice, semitones)}>
              {note}
              <kbd>{letter}</kbd>
            </button>
          );
        })}
      </fieldset>
      <div className="sound-knobs">
        <VoiceFields
          own={settings}
          inherited={PLAIN_VOICE}
          onTry={tryVoice}
          onChange={(own) => changeSettings(sound, () => own)}
        />
      </div>
      <p className="dim">
        Every effect and tune that names this instrument changes with it, except in what it sets for itself.
      </p>
    </div>
  );
}
