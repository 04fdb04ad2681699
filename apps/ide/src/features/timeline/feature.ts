import { extensionOf } from "@amberdeck/emulator/cart";
import { Camera, Clapperboard, FolderOpen, GitBranch, Save, SkipBack, SkipForward, StepBack } from "lucide-react";
import { focusDisplay } from "../../machine/input.ts";
import { openReplay } from "../../machine/replays.ts";
import { clock, useMachine } from "../../machine/store.ts";
import { cursor, handTo, seek, seekMark } from "../../machine/transport.ts";
import { pickFiles } from "../../widgets/index.ts";
import type { Command, Feature } from "../../workbench/index.ts";

async function openFiles(files: File[]): Promise<void> {
  const file = files.find(({ name }) => extensionOf(name) === "replay") ?? files[0];
  if (file) await openReplay(new Uint8Array(await file.arrayBuffer()), { name: file.name });
}

function select(side: "from" | "to"): void {
  const { tick, first, end } = clock.getState();
  const { from, to } = useMachine.getState().selection ?? { from: first, to: end };
  const selection =
    side === "from" ? { from: tick, to: to > tick ? to : end } : { from: from < tick ? from : first, to: tick };
  useMachine.setState({ selection });
}

const saving = (): Promise<typeof import("./saving.tsx")> => import("./saving.tsx");

const commands: Omit<Command, "group">[] = [
  { id: "timeline.back", title: "Back one tick", icon: StepBack, shortcut: "Shift+F6", run: () => seek(cursor() - 1) },
  { id: "timeline.previous", title: "Previous mark", icon: SkipBack, run: () => seekMark(-1) },
  { id: "timeline.next", title: "Next mark", icon: SkipForward, run: () => seekMark(1) },
  {
    id: "timeline.take-over",
    title: "Play on from here",
    icon: GitBranch,
    run() {
      focusDisplay();
      return handTo(null);
    },
  },
  { id: "timeline.from", title: "Select from this tick", run: () => select("from") },
  { id: "timeline.to", title: "Select up to this tick", run: () => select("to") },
  {
    id: "timeline.open",
    title: "Open a replay",
    icon: FolderOpen,
    run: async () => openFiles(await pickFiles({ accept: ".replay" })),
  },
  {
    id: "timeline.save",
    title: "Save the run as a replay",
    icon: Save,
    run: async () => (await saving()).saveReplay(),
  },
  {
    id: "timeline.png",
    title: "Save this frame as a PNG",
    icon: Camera,
    run: async () => (await saving()).saveFrame(),
  },
  {
    id: "timeline.capture",
    title: "Save a range as GIF, WAV or PNGs",
    icon: Clapperboard,
    run: async () => (await saving()).saveRange(),
  },
];

export const feature: Feature = {
  panels: [
    {
      id: "timeline",
      title: "Timeline",
      dock: "stage",
      order: 10,
      load: async () => (await import("./TimelinePanel.tsx")).TimelinePanel,
    },
  ],
  commands: commands.map((command) => ({ ...command, group: "Timeline" })),
  openers: [{ endings: [".replay"], open: openFiles }],
};
