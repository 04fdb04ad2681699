import { KEY_NOTES, MOST_STEPS, MUSIC_SPEED, SCALES } from "@amberdeck/runtime/sound";
import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button, NumberField } from "../../../widgets/index.ts";
import { changeTune } from "../changes.ts";
import { changed, lengthOf, type Settings } from "../source/model.ts";
import { TempoField } from "../TempoField.tsx";
import { ChannelBar } from "./ChannelBar.tsx";
import { ChannelVoice } from "./ChannelVoice.tsx";
import { resized } from "./channels.ts";
import { NoteBar } from "./NoteBar.tsx";
import { OrderBar } from "./OrderBar.tsx";
import { withPattern } from "./order.ts";
import { PianoRoll } from "./PianoRoll.tsx";
import { type Sheet, useRoll } from "./use-roll.ts";

function KeyFields({ sheet: { sound, tune } }: { sheet: Sheet }): ReactNode {
  const [note = "", scale = "major"] = tune.settings.key ?? [];
  const set = (key: Settings["key"]): void =>
    changeTune(sound, (now) => ({ ...now, settings: changed(now.settings, { key }) }));
  return (
    <span className="row">
      <span className="legend">Key</span>
      <select
        className="input"
        aria-label="Key"
        value={note}
        onChange={({ currentTarget: { value } }) => set(value === "" ? undefined : [value, scale])}
      >
        <option value="">any</option>
        {KEY_NOTES.map((each) => (
          <option key={each}>{each}</option>
        ))}
      </select>
      {note !== "" && (
        <select
          className="input sound-scale"
          aria-label="Scale"
          value={scale}
          onChange={(event) => set([note, event.currentTarget.value])}
        >
          {Object.keys(SCALES).map((each) => (
            <option key={each} value={each}>
              {each.replace("-", " ")}
            </option>
          ))}
        </select>
      )}
    </span>
  );
}

/** The tune's tempo, or the pattern's if it has its own. */
function Tempo({ sheet: { sound, tune, pattern } }: { sheet: Sheet }): ReactNode {
  if (pattern.settings.bpm) {
    const onChange = (settings: Settings): void =>
      changeTune(sound, (now) => withPattern(now, pattern.name, (each) => ({ ...each, settings })));
    return <TempoField label="Pattern's tempo" settings={pattern.settings} onChange={onChange} />;
  }
  return (
    <TempoField
      settings={tune.settings}
      usualSpeed={tune.patterns.some(({ settings }) => settings.bpm) ? undefined : MUSIC_SPEED}
      onChange={(settings) => changeTune(sound, (now) => ({ ...now, settings }))}
    />
  );
}

export function TuneEditor({ sheet }: { sheet: Sheet }): ReactNode {
  const { sound, pattern, place } = sheet;
  const roll = useRoll(sheet);
  const scroller = useRef<HTMLDivElement>(null);
  const [showsVoice, setShowsVoice] = useState(false);
  const [foot, setFoot] = useState<"drums" | "volume">("drums");
  return (
    <>
      <div className="toolbar sound-bar">
        <Tempo sheet={sheet} />
        <KeyFields sheet={sheet} />
        <span className="row">
          <span className="legend">Steps</span>
          <NumberField
            className="sound-number"
            label="Steps"
            value={lengthOf(pattern)}
            min={1}
            max={MOST_STEPS}
            onCommit={(length) => changeTune(sound, (now) => resized(now, pattern, length))}
          />
        </span>
        <span className="grow" />
        <Button icon={SlidersHorizontal} aria-pressed={showsVoice} onClick={() => setShowsVoice(!showsVoice)}>
          Voice
        </Button>
      </div>
      <OrderBar sheet={sheet} />
      <ChannelBar roll={roll} />
      <div className="sound-desk">
        <PianoRoll {...{ roll, foot, scroller }} />
        {showsVoice && <ChannelVoice key={`${place} ${roll.channel}`} roll={roll} />}
      </div>
      <NoteBar roll={roll} onDone={() => scroller.current?.focus()}>
        <Button variant="quiet" aria-pressed={foot === "drums"} onClick={() => setFoot("drums")}>
          Drums
        </Button>
        <Button variant="quiet" aria-pressed={foot === "volume"} onClick={() => setFoot("volume")}>
          Volume
        </Button>
      </NoteBar>
    </>
  );
}
