import { AudioWaveform, FileMusic, Music, Piano, Square } from "lucide-react";
import { pickFiles } from "../../widgets/index.ts";
import type { Feature } from "../../workbench/index.ts";
import { stopSound, useAudition } from "./playback/audition.ts";
import { StopButton } from "./playback/StopButton.tsx";
import type { SoundKind } from "./source/definitions.ts";

const MIDI_ENDINGS = [".mid", ".midi"];

async function create(kind: SoundKind): Promise<void> {
  await (await import("./create.ts")).createSound(kind);
}

async function importMidi(files: File[]): Promise<void> {
  await (await import("./midi/ImportDialog.tsx")).importMidi(files);
}

export const feature: Feature = {
  panels: [
    {
      id: "sound",
      title: "Sound",
      dock: "work",
      views: ["make"],
      order: 11,
      load: async () => (await import("./SoundPanel.tsx")).SoundPanel,
    },
  ],
  commands: [
    { id: "sound.new-effect", title: "New effect…", icon: AudioWaveform, run: () => create("effect") },
    { id: "sound.new-tune", title: "New tune…", icon: Music, run: () => create("tune") },
    { id: "sound.new-instrument", title: "New instrument…", icon: Piano, run: () => create("instrument") },
    {
      id: "sound.import",
      title: "Import a MIDI file…",
      icon: FileMusic,
      run: async () => importMidi(await pickFiles({ accept: MIDI_ENDINGS.join(",") })),
    },
    {
      id: "sound.stop",
      title: "Stop the sound",
      icon: Square,
      enabled: () => useAudition.getState().now !== undefined,
      run: stopSound,
    },
  ].map((command) => ({ ...command, group: "Sound" })),
  toolbar: [{ id: "sound.stop", side: "right", order: 0, Component: StopButton }],
  openers: [{ endings: MIDI_ENDINGS, open: importMidi }],
  editorExtensions: [async () => (await import("./lenses.ts")).extend],
};
