import { counted } from "@amberdeck/runtime/fault";
import { CHANNELS } from "@amberdeck/runtime/sound";
import "../sound.css";
import { stemOf } from "@amberdeck/emulator/cart";
import { Play, Square } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Button, Dialog, formatSize, NameField, showDialog, toastError } from "../../../widgets/index.ts";
import { addSound, takenNames } from "../create.ts";
import { beginAudition, stopSound, useAudition } from "../playback/audition.ts";
import { scoreIn } from "../playback/load.ts";
import { playScore } from "../playback/playing.ts";
import { freeName, nameProblem } from "../source/definitions.ts";
import type { Tune } from "../source/model.ts";
import { printTune } from "../source/print.ts";
import { orderOf } from "../tune/order.ts";
import { arrange, GRIDS, type ImportChoices, usualChoices } from "./arrange.ts";
import { MOST_MIDI_BYTES, readSong, type Song } from "./song.ts";
import { CHORD_CHOICES, hasChords, type VoiceChoice } from "./voices.ts";

const AUDITION = "midi";

function suggestedName(file: string): string {
  const plain =
    stemOf(file)
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-")
      .slice(0, 40) ?? "";
  const name = nameProblem(plain, []) ? `tune${plain && `-${plain}`}` : plain;
  return freeName(name, takenNames("tune"));
}

function ListenButton({ tune }: { tune: Tune | undefined }): ReactNode {
  const isPlaying = useAudition(({ now }) => now?.key === AUDITION);
  // What was playing is no longer what is chosen, or the dialog has closed.
  useEffect(() => (tune ? stopSound : undefined), [tune]);
  const listen = (): void => {
    if (!tune) return;
    try {
      const score = scoreIn(printTune("song", tune).join("\n"), { kind: "tune", name: "song" });
      playScore(() => score, beginAudition(AUDITION, "the import"));
    } catch (error) {
      toastError(error);
    }
  };
  return (
    <Button icon={isPlaying ? Square : Play} disabled={!tune} onClick={isPlaying ? stopSound : listen}>
      {isPlaying ? "Stop" : "Listen"}
    </Button>
  );
}

interface VoiceRowProps {
  song: Song;
  channel: number;
  choice: VoiceChoice;
  onChange(choice: VoiceChoice): void;
}

function VoiceRow({ song: { parts }, channel, choice, onChange }: VoiceRowProps): ReactNode {
  const part = choice.part === undefined ? undefined : parts[choice.part];
  const labels = parts.map(({ name, notes }, index) => `${index + 1}. ${name}, ${counted(notes.length, "note")}`);
  return (
    <>
      <label className="field">
        {`Channel ${channel}`}
        <select
          className="input"
          value={choice.part ?? ""}
          onChange={({ currentTarget: { value } }) =>
            onChange({ ...choice, part: value === "" ? undefined : Number(value) })
          }
        >
          <option value="">Nothing</option>
          {labels.map((label, index) => (
            <option key={label} value={index}>
              {label}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        {`Chords on channel ${channel}`}
        <select
          className="input"
          value={choice.chords}
          disabled={!part || part.isDrums || !hasChords(part)}
          onChange={({ currentTarget: { value } }) => onChange({ ...choice, chords: value as VoiceChoice["chords"] })}
        >
          {Object.entries(CHORD_CHOICES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

function ImportDialog({ file, song, close }: { file: string; song: Song; close(): void }): ReactNode {
  const [name, setName] = useState(() => suggestedName(file));
  const [choices, setChoices] = useState(() => usualChoices(song));
  const { voices, grid, keepsLoudness } = choices;
  const choose = (change: Partial<ImportChoices>): void => setChoices({ ...choices, ...change });
  const { tune, seconds, dropped } = useMemo(() => arrange(song, choices), [song, choices]);
  const badName = nameProblem(name, takenNames("tune"));
  const problem = badName ?? (tune ? undefined : "Choose a voice for at least one channel.");
  const add = (): void => {
    if (!tune || problem) return;
    try {
      addSound("tune", name, printTune(name, tune));
      close();
    } catch (error) {
      toastError(error);
    }
  };
  const footer = (
    <>
      <ListenButton tune={tune} />
      <Button variant="primary" disabled={problem !== undefined} onClick={add}>
        Add the tune
      </Button>
    </>
  );
  const description = "The chip has three channels, and each plays one note at a time. Choose a voice for each.";
  return (
    <Dialog title={`Import ${file}`} width={560} cancellable {...{ description, footer }} onClose={close}>
      <div className="sound-import">
        {CHANNELS.map((channel) => (
          <VoiceRow
            key={channel}
            {...{ song, channel }}
            choice={voices[channel]}
            onChange={(next) => choose({ voices: voices.with(channel, next) })}
          />
        ))}
        <NameField
          value={name}
          isRefused={badName !== undefined}
          onChange={(text) => setName(text.trim())}
          onEnter={add}
        />
        <label className="field">
          Steps a beat
          <select
            className="input"
            value={grid}
            onChange={(event) => choose({ grid: Number(event.currentTarget.value) })}
          >
            {GRIDS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
        <label className="row">
          <input type="checkbox" checked={keepsLoudness} onChange={() => choose({ keepsLoudness: !keepsLoudness })} />
          Keep loud and soft notes
        </label>
      </div>
      <output className={problem ? "bad" : undefined}>
        {problem ??
          (tune &&
            `${counted(Math.round(seconds), "second")}: ${counted(tune.patterns.length, "pattern")}, in an order of ${orderOf(tune).length}.`)}
      </output>
      <section className="sound-dropped" aria-label="What is dropped">
        <h3 className="legend">What is dropped</h3>
        <ul>
          {(dropped.length > 0 ? [...new Set(dropped)] : [tune ? "Nothing." : "Everything."]).map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      </section>
    </Dialog>
  );
}

/** Offers each file in turn. One that cannot be read is reported, and does not stop the others. */
export async function importMidi(files: readonly File[]): Promise<void> {
  for (const file of files) {
    try {
      if (file.size > MOST_MIDI_BYTES)
        throw new Error(`${file.name} is too large: a MIDI file may have ${formatSize(MOST_MIDI_BYTES)}.`);
      const song = readSong(file.name, new Uint8Array(await file.arrayBuffer()));
      stopSound();
      await showDialog((close) => <ImportDialog file={file.name} song={song} close={() => close()} />);
    } catch (error) {
      toastError(error);
    }
  }
}
