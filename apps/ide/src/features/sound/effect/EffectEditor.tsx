import {
  CHANNELS,
  EFFECT_CHANNEL,
  EFFECT_SPEED,
  HIT,
  HIT_NOISE,
  LONGEST_NOISE_PERIOD,
  LOUDEST,
  MOST_STEPS,
  OCTAVE,
  pitchName,
  REST,
  readPitched,
} from "@amberdeck/runtime/sound";
import { Dices, Eraser, Shuffle, SlidersHorizontal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, NumberField, Tooltip } from "../../../widgets/index.ts";
import { changeSettings } from "../changes.ts";
import { Lane, type LaneStroke } from "../Lane.tsx";
import { Playhead } from "../Playhead.tsx";
import { pianoKeyOf } from "../piano-keys.ts";
import { playSound, tryNotes } from "../playback/playing.ts";
import type { SoundDefinition } from "../source/definitions.ts";
import { changed, hasComputed, isComputed, type Settings } from "../source/model.ts";
import { TempoField } from "../TempoField.tsx";
import { InstrumentSelect } from "../voice/InstrumentSelect.tsx";
import { type Instruments, soundable, withInstrument } from "../voice/instruments.ts";
import { VoiceFields } from "../voice/VoiceFields.tsx";
import { mutated, PRESETS, randomEffect, replaced } from "./presets.ts";
import { drawn, effectVoice, type LaneName, stepsOf, withLength } from "./steps.ts";

const LEAST_COLUMNS = 24;
const SPARE_COLUMNS = 8;
/** The pitch lane has C2 to C8, and any note of the effect that lies outside that. */
const USUAL_PITCHES = [36, 108];
/** The piano keys start at C5. */
const PIANO_PITCH = 72;

interface EffectProps {
  sound: SoundDefinition;
  settings: Settings;
  instruments: Instruments;
}

/** Every change is heard as soon as it is made. */
function changeAndPlay(sound: SoundDefinition, change: (settings: Settings) => Settings): void {
  changeSettings(sound, change);
  playSound(sound);
}

function Presets({ sound, settings }: EffectProps): ReactNode {
  const disabled = hasComputed(settings);
  const put = (made: Settings): void => changeAndPlay(sound, (now) => replaced(now, made));
  return (
    <fieldset className="toolbar sound-bar" aria-label="Presets" disabled={disabled}>
      {Object.entries(PRESETS).map(([name, preset]) => (
        <Button key={name} onClick={() => put(preset(Math.random))}>
          {name}
        </Button>
      ))}
      <span className="grow" />
      <Button icon={Dices} onClick={() => put(randomEffect(Math.random))}>
        Randomise
      </Button>
      <Button icon={Shuffle} onClick={() => changeAndPlay(sound, (now) => mutated(now, Math.random))}>
        Mutate
      </Button>
    </fieldset>
  );
}

function Lanes({ sound, settings, instruments, isErasing }: EffectProps & { isErasing: boolean }): ReactNode {
  const steps = stepsOf(settings, instruments);
  const columns = Math.min(
    MOST_STEPS,
    Math.max(LEAST_COLUMNS, SPARE_COLUMNS * (1 + Math.ceil(steps.words.length / SPARE_COLUMNS))),
  );
  const pitches = steps.struck.map((word) => readPitched(word)?.pitch ?? null);
  const known = [...USUAL_PITCHES, ...pitches.filter((pitch) => pitch !== null)];
  const amounts = (lane: "volume" | "noise"): (number | null)[] =>
    steps[lane].map((amount, step) => (steps.struck[step] === REST ? null : Number(amount) || null));
  const lane = (name: LaneName) => ({
    columns,
    isErasing,
    isLocked: isComputed(settings, name),
    children: <Playhead {...{ sound, columns }} />,
    onStroke: (stroke: LaneStroke) => changeAndPlay(sound, (now) => drawn(now, instruments, name, stroke)),
    onTouch(step: number, value: number | null): void {
      const { struck, volume, noise } = stepsOf(
        drawn(settings, instruments, name, new Map([[step, value]])),
        instruments,
      );
      if (step >= struck.length) return;
      tryNotes(
        [struck[step]],
        soundable({ ...effectVoice(settings, instruments), volume: [volume[step]], noise: [noise[step]] }),
      );
    },
  });
  return (
    <div className="sound-lanes">
      <Lane
        label="Pitch"
        values={pitches}
        range={[Math.min(...known), Math.max(...known)]}
        stride={OCTAVE}
        describe={(pitch) => (pitch === null ? "none" : pitchName(pitch))}
        valueOfKey={(event) => {
          const semitones = pianoKeyOf(event);
          return semitones === undefined ? undefined : PIANO_PITCH + semitones;
        }}
        {...lane("pitch")}
      />
      <Lane
        label="Volume"
        values={amounts("volume")}
        range={[0, LOUDEST]}
        stride={4}
        describe={(volume) => String(volume ?? 0)}
        {...lane("volume")}
      />
      <Lane
        label="Noise"
        values={amounts("noise").map((period, step) => period ?? (steps.struck[step] === HIT ? HIT_NOISE : null))}
        range={[0, LONGEST_NOISE_PERIOD]}
        stride={8}
        describe={(period) => (period ? String(period) : "none")}
        {...lane("noise")}
      />
    </div>
  );
}

function EffectVoice({ sound, settings, instruments }: EffectProps): ReactNode {
  const { instrument } = settings;
  return (
    <aside className="sound-side sound-knobs" aria-label="Voice">
      <div className="sound-knob">
        <span>Instrument</span>
        <InstrumentSelect
          label="Instrument"
          user={sound}
          instruments={instruments}
          name={instrument?.[0]?.toString()}
          onChange={(name) => changeAndPlay(sound, (now) => withInstrument(now, name))}
        />
      </div>
      <VoiceFields
        own={settings}
        inherited={effectVoice(changed({}, { instrument }), instruments)}
        hasLanes
        onChange={(own) => changeAndPlay(sound, () => own)}
      />
    </aside>
  );
}

export function EffectEditor(props: EffectProps): ReactNode {
  const { sound, settings, instruments } = props;
  const [showsVoice, setShowsVoice] = useState(false);
  const [isErasing, setErasing] = useState(false);
  const set = (changes: Settings): void => changeSettings(sound, (now) => changed(now, changes));
  return (
    <>
      <Presets {...props} />
      <div className="toolbar sound-bar">
        <TempoField
          settings={settings}
          usualSpeed={EFFECT_SPEED}
          onChange={(next) => changeAndPlay(sound, () => next)}
        />
        <span className="row">
          <span className="legend">Steps</span>
          <NumberField
            className="sound-number"
            label="Steps"
            value={stepsOf(settings, instruments).words.length}
            min={1}
            max={MOST_STEPS}
            onCommit={(length) => changeAndPlay(sound, (now) => withLength(now, instruments, length))}
          />
        </span>
        {!isComputed(settings, "channel") && (
          <label className="row">
            <span className="legend">Channel</span>
            <select
              className="input"
              value={settings.channel?.[0] ?? EFFECT_CHANNEL}
              onChange={({ currentTarget }) => set({ channel: [currentTarget.selectedIndex] })}
            >
              {CHANNELS.map((channel) => (
                <option key={channel}>{channel}</option>
              ))}
            </select>
          </label>
        )}
        <Tooltip text="Takes a silent channel if there is one, so that the music goes on">
          <label className="row">
            <input
              type="checkbox"
              checked={Boolean(settings.idle)}
              onChange={() => set({ idle: settings.idle ? undefined : [] })}
            />
            Idle first
          </label>
        </Tooltip>
        <span className="grow" />
        <Button icon={Eraser} aria-pressed={isErasing} onClick={() => setErasing(!isErasing)}>
          Erase
        </Button>
        <Button icon={SlidersHorizontal} aria-pressed={showsVoice} onClick={() => setShowsVoice(!showsVoice)}>
          Voice
        </Button>
      </div>
      <div className="sound-desk">
        <Lanes {...props} isErasing={isErasing} />
        {showsVoice && <EffectVoice {...props} />}
      </div>
    </>
  );
}
