import { Keyboard, RotateCcw } from "lucide-react";
import { type Feature, showPanel } from "../../workbench/index.ts";
import { resetBindings, useRemap } from "./remap.ts";

export const feature: Feature = {
  panels: [
    {
      id: "keys",
      title: "Keys",
      about: "The keypad, and your keys for it",
      dock: "deck",
      order: 10,
      // With no keyboard, these are the only keys.
      openIn: matchMedia("(pointer: coarse)").matches ? "play" : undefined,
      load: async () => (await import("./KeysPanel.tsx")).KeysPanel,
    },
  ],
  commands: [
    {
      id: "keys.remap",
      title: "Remap the deck's keys",
      group: "Deck",
      icon: Keyboard,
      run() {
        showPanel("keys");
        useRemap.setState({ remapping: true });
      },
    },
    {
      id: "keys.reset",
      title: "Restore the default keys",
      group: "Deck",
      icon: RotateCcw,
      run: resetBindings,
    },
  ],
};
