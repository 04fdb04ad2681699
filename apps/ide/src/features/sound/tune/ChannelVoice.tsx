import { type ReactNode, useState } from "react";
import { cartRootOf } from "../../../project/cart-roots.ts";
import { currentProject } from "../../../project/index.ts";
import { Button, toastError } from "../../../widgets/index.ts";
import { addFormAbove, changeTune } from "../changes.ts";
import { openSound } from "../choice.ts";
import { askName } from "../create.ts";
import { FORM_HEADS, instrumentsFor } from "../source/definitions.ts";
import { hasComputed, isEmpty, UNNAMED } from "../source/model.ts";
import { printBlock } from "../source/print.ts";
import { asInstrument, withInstrument } from "../voice/instruments.ts";
import { tryVoice } from "../voice/try-voice.ts";
import { FixedKnob, OVERRIDDEN, VoiceFields } from "../voice/VoiceFields.tsx";
import { ChannelInstrument } from "./ChannelBar.tsx";
import {
  inheritedVoice,
  loudnessOf,
  overridesOf,
  ownVoice,
  unrolled,
  type VoiceReach,
  withLoudness,
  withVoice,
} from "./channels.ts";
import type { Roll } from "./use-roll.ts";

/** How the channel in hand sounds, in the whole tune or in this pattern alone. */
export function ChannelVoice({ roll }: { roll: Roll }): ReactNode {
  const { sound, tune, pattern, channel, instruments, spans, length } = roll;
  const line = { pattern, channel };
  const [isLocal, setLocal] = useState(!isEmpty({ ...pattern.voices[channel], volume: undefined }));
  const reach: VoiceReach = isLocal && pattern.name !== UNNAMED ? "pattern" : "tune";
  const [own, inherited] = [ownVoice(tune, line, reach), inheritedVoice(tune, line, reach, instruments)];
  const overrides = reach === "tune" ? overridesOf(line, instruments) : {};
  const loudness = {
    ...loudnessOf(tune, line, reach, instruments),
    onChange: (volume: number) => changeTune(sound, (now) => withLoudness(now, line, reach, volume, instruments)),
  };
  const { files } = currentProject();
  const instrument = instrumentsFor(files, sound.file).get(String(inherited.instrument?.[0]));
  const share = async (): Promise<void> => {
    const name = await askName("instrument", "Save as an instrument", "voice", cartRootOf(files, sound.file));
    if (name === undefined) return;
    addFormAbove(sound, printBlock(FORM_HEADS.instrument, name, asInstrument({ ...inherited, ...own })));
    changeTune(sound, (now) => withVoice(now, line, reach, withInstrument(own, name)));
  };
  return (
    <aside className="sound-side sound-knobs" aria-label="Voice">
      <h3 className="legend">{`Voice of channel ${channel}`}</h3>
      {pattern.name !== UNNAMED && (
        <label className="row">
          <input type="checkbox" checked={isLocal} onChange={() => setLocal(!isLocal)} />
          Only in this pattern
        </label>
      )}
      {overrides.instrument ? (
        <FixedKnob label="Instrument" why={OVERRIDDEN} />
      ) : (
        <div className="sound-knob">
          <span>Instrument</span>
          <ChannelInstrument {...{ roll, channel, reach }} label="Instrument" />
        </div>
      )}
      <VoiceFields
        {...{ own, inherited, overrides, loudness }}
        onTry={tryVoice}
        onChange={(voice) => changeTune(sound, (now) => withVoice(now, line, reach, voice))}
      />
      {instrument && <Button onClick={() => openSound(instrument)}>{`Edit ${instrument.name} itself`}</Button>}
      <Button disabled={hasComputed({ ...inherited, ...own })} onClick={() => share().catch(toastError)}>
        Save as an instrument…
      </Button>
      {spans[channel] < length && (
        <Button onClick={() => changeTune(sound, (now) => unrolled(now, line, instruments))}>
          Write out the repeats
        </Button>
      )}
    </aside>
  );
}
