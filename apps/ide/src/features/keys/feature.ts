import { Keyboard, RotateCcw } from "lucide-react";
import { type Feature, showPanel } from "../../workbench/index.ts";
import { resetBindings, useRemap } from "./remap.ts";

export const feature: Feature = {
  panels: [
    {
      id: "keys",
      title: "Keys",
      dock: "deck",
      order: 10,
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
