import { clamp } from "@amberdeck/runtime/kit";
import {
  Dices,
  Fullscreen,
  Gamepad2,
  History,
  Layers,
  Play,
  RotateCcw,
  StepForward,
  Volume1,
  Volume2,
  VolumeX,
} from "lucide-react";
import { focusDisplay } from "../../machine/input.ts";
import { restartAndReplay } from "../../machine/loading.ts";
import { useSettings } from "../../machine/output.ts";
import { startMachine } from "../../machine/start.ts";
import { startWith } from "../../machine/start-with.ts";
import { useMachine } from "../../machine/store.ts";
import { pauseOnPurpose, run, step } from "../../machine/transport.ts";
import { type Command, type Feature, showPanel } from "../../workbench/index.ts";
import { canvas, startScreen } from "./screen.ts";

const NEW_SEEDS = 100_000;
const VOLUME_STEP = 0.15;

function changeVolume(by: number): void {
  useSettings.setState(({ volume }) => ({ volume: clamp(volume + by, 0, 1), muted: false }));
}

function playOnDisplay(): void {
  // Under an enlarged dock the canvas is out of the page, and takes the keys on its return only if nothing has them.
  if (!canvas.isConnected) (document.activeElement as HTMLElement | null)?.blur();
  showPanel("display");
  focusDisplay();
}

const commands: Omit<Command, "group">[] = [
  {
    id: "deck.run",
    title: "Run or pause",
    icon: Play,
    shortcut: "F5",
    run() {
      if (useMachine.getState().running) return pauseOnPurpose();
      playOnDisplay();
      return run();
    },
  },
  {
    id: "deck.step",
    title: "Step one tick",
    icon: StepForward,
    shortcut: "F6",
    run() {
      pauseOnPurpose();
      return step(1);
    },
  },
  { id: "deck.restart", title: "Restart", icon: RotateCcw, shortcut: "Mod+Enter", run: () => startWith({}) },
  { id: "deck.replay", title: "Restart and replay", icon: History, shortcut: "Mod+Shift+Enter", run: restartAndReplay },
  {
    id: "deck.seed",
    title: "Restart with a new seed",
    icon: Dices,
    run: () => startWith({ seed: 1 + Math.floor(Math.random() * NEW_SEEDS) }),
  },
  { id: "deck.focus", title: "Give the keys to the deck", icon: Gamepad2, shortcut: "F4", run: playOnDisplay },
  {
    id: "deck.overlay",
    title: "Debug overlay",
    icon: Layers,
    run: () => useSettings.setState(({ overlay }) => ({ overlay: !overlay })),
  },
  {
    id: "deck.mute",
    title: "Mute",
    icon: VolumeX,
    run: () => useSettings.setState(({ muted }) => ({ muted: !muted })),
  },
  { id: "deck.louder", title: "Louder", icon: Volume2, run: () => changeVolume(VOLUME_STEP) },
  { id: "deck.quieter", title: "Quieter", icon: Volume1, run: () => changeVolume(-VOLUME_STEP) },
  {
    id: "deck.fullscreen",
    title: "Full screen",
    icon: Fullscreen,
    async run() {
      if (document.fullscreenElement) return document.exitFullscreen();
      await document.querySelector(".display-screen")?.requestFullscreen();
      focusDisplay();
    },
  },
  ...(["amber", "white", "green"] as const).map((phosphor) => ({
    id: `deck.${phosphor}`,
    title: `Phosphor: ${phosphor}`,
    run: () => useSettings.setState({ phosphor }),
  })),
];

export const feature: Feature = {
  start() {
    startScreen();
    return startMachine();
  },
  panels: [
    {
      id: "display",
      title: "Display",
      dock: "stage",
      order: 0,
      load: async () => (await import("./DisplayPanel.tsx")).DisplayPanel,
    },
  ],
  commands: commands.map((command) => ({ ...command, group: "Deck" })),
};
