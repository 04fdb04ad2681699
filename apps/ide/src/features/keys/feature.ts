import { DEFAULT_BINDINGS } from "@amberdeck/runtime/browser";
import { Keyboard, RotateCcw } from "lucide-react";
import { setBindings } from "../../machine/input.ts";
import { type Feature, showPanel } from "../../workbench/index.ts";
import { useRemap } from "./remap.ts";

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
      run: () => setBindings(DEFAULT_BINDINGS),
    },
  ],
};
