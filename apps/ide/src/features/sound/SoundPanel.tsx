import "./sound.css";
import type { CartFiles } from "@amberdeck/emulator/cart";
import { type KeyboardEvent, type ReactNode, useCallback, useMemo, useRef } from "react";
import { useProject } from "../../project/index.ts";
import { whyUnloaded } from "../../project/source-paths.ts";
import { Button, Empty, FaultBar, useLoaded } from "../../widgets/index.ts";
import { useSoundChoice } from "./choice.ts";
import { EffectEditor } from "./effect/EffectEditor.tsx";
import { togglePlaying } from "./playback/playing.ts";
import { scoreOf } from "./playback/scores.ts";
import { NewMenu, SoundBar, showSource } from "./SoundBar.tsx";
import { allSounds, keyOf, type SoundDefinition } from "./source/definitions.ts";
import type { Settings, Tune } from "./source/model.ts";
import { readSettings, readTune, Uneditable, unlessUneditable } from "./source/read.ts";
import { LoopButton } from "./tune/LoopButton.tsx";
import { orderOf, startsOf } from "./tune/order.ts";
import { TuneEditor } from "./tune/TuneEditor.tsx";
import type { Sheet } from "./tune/use-roll.ts";
import { useEditorKeys } from "./use-editor-keys.ts";
import { InstrumentEditor } from "./voice/InstrumentEditor.tsx";
import { readInstruments } from "./voice/instruments.ts";

interface Shown {
  files: CartFiles;
  sounds: readonly SoundDefinition[];
  sound: SoundDefinition;
}

type Reading = { readonly tune: Tune } | { readonly settings: Settings };

function read({ kind, form, fault }: SoundDefinition): Reading | Uneditable {
  if (fault) return new Uneditable("Lisp cannot read it as it stands");
  return unlessUneditable(() => (kind === "tune" ? { tune: readTune(form) } : { settings: readSettings(form) }));
}

/** What the deck says is wrong with the sound, if anything. */
function Problem({ files, sound }: Shown): ReactNode {
  const { problem } = useLoaded(useCallback(() => scoreOf(files, sound), [files, sound]));
  return <FaultBar message={whyUnloaded(files, sound) ?? problem} showSource={() => showSource(sound)} />;
}

export function SoundPanel(): ReactNode {
  const files = useProject((state) => state.project?.files);
  const choice = useSoundChoice();
  const sounds = useMemo(() => (files ? allSounds(files) : []), [files]);
  const sound =
    sounds.find((each) => choice.sound && keyOf(each) === keyOf(choice.sound)) ??
    sounds.find(({ kind }) => kind !== "instrument") ??
    sounds.at(0);
  const reading = useMemo(() => sound && read(sound), [sound]);
  const instruments = useMemo(() => files && sound && readInstruments(files, sound.file), [files, sound]);
  const panel = useRef<HTMLDivElement>(null);
  const editorKeys = useEditorKeys(panel);
  if (!files || !choice.isRestored) return null;
  if (!sound || !reading || !instruments) {
    return (
      <Empty action={<NewMenu />}>
        This cart has no sound yet. Make an effect or a tune here, or drop a MIDI file on the window.
      </Empty>
    );
  }
  let sheet: Sheet | undefined;
  if ("tune" in reading) {
    const order = orderOf(reading.tune);
    const place = Math.min(choice.place, order.length - 1);
    sheet = {
      sound,
      instruments,
      tune: reading.tune,
      place,
      pattern: order[place],
      first: startsOf(reading.tune)[place],
    };
  }
  const onPlay = (): void => togglePlaying(sound, sheet?.first);
  const onKeyDown = (event: KeyboardEvent): void => {
    // Space keeps its own meaning on a button, in a field and in a menu.
    if (event.key !== " " || (event.target as Element).closest("button, input:not([type=range]), select, .menu"))
      return;
    event.preventDefault();
    if (!event.repeat) onPlay();
  };
  const shown = { files, sounds, sound };
  const key = keyOf(sound);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: Space plays wherever the focus is in the panel
    <div ref={panel} className="sound" onKeyDown={onKeyDown} {...editorKeys}>
      <SoundBar {...shown} onPlay={onPlay}>
        {sheet && <LoopButton key={key} sheet={sheet} />}
      </SoundBar>
      <Problem key={`problem ${key}`} {...shown} />
      {reading instanceof Uneditable && (
        <Empty action={<Button onClick={() => showSource(sound)}>Edit the source</Button>}>
          {`This ${sound.kind} can be edited only as text: ${reading.message}.`}
        </Empty>
      )}
      {sheet && <TuneEditor key={key} sheet={sheet} />}
      {"settings" in reading &&
        (sound.kind === "effect" ? (
          <EffectEditor key={key} {...{ sound, instruments, ...reading }} />
        ) : (
          <InstrumentEditor key={key} {...{ sound, ...reading }} />
        ))}
    </div>
  );
}
