import { Download, History, Trash2, Upload } from "lucide-react";
import type { ComponentType } from "react";
import type { Feature, PanelSpec } from "../../workbench/index.ts";

type Panels = typeof import("./panels.ts");

const panel = (title: string, about: string, order: number, name: keyof Panels): PanelSpec => ({
  id: title.toLowerCase().replace(" ", "-"),
  title,
  about,
  dock: "deck",
  order,
  load: async (): Promise<ComponentType> => (await import("./panels.ts"))[name],
});

const deckFiles = (): Promise<typeof import("./deck-files.ts")> => import("./deck-files.ts");

export const feature: Feature = {
  panels: [
    { ...panel("Tunables", "A slider for each of its numbers", 20, "TunablesPanel"), openIn: "balance" },
    panel("Inspector", "Open surfaces, timers and the mission", 30, "InspectorPanel"),
    panel("Outcomes", "How each game ended, and what it paid", 40, "OutcomesPanel"),
    panel("Deck state", "Credits and saved values", 50, "DeckPanel"),
    panel("Globals", "Every variable, as it changes", 60, "GlobalsPanel"),
    panel("Events", "What happened, tick by tick", 70, "EventsPanel"),
  ],
  commands: [
    {
      id: "state.export",
      title: "Export deck state",
      group: "Deck",
      icon: Download,
      run: async () => (await deckFiles()).exportDeck(),
    },
    {
      id: "state.import",
      title: "Import deck state",
      group: "Deck",
      icon: Upload,
      run: async () => (await deckFiles()).importDeck(),
    },
    {
      id: "state.history",
      title: "History of deck state",
      group: "Deck",
      icon: History,
      run: async () => (await import("./DeckHistory.tsx")).showDeckHistory(),
    },
    {
      id: "state.reset",
      title: "Reset deck state",
      group: "Deck",
      icon: Trash2,
      run: async () => (await deckFiles()).resetDeck(),
    },
  ],
};
