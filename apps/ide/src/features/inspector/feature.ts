import { Download, History, Trash2, Upload } from "lucide-react";
import type { ComponentType } from "react";
import type { Feature } from "../../workbench/index.ts";

type Panels = typeof import("./panels.ts");

const panel = (title: string, order: number, name: keyof Panels): NonNullable<Feature["panels"]>[number] => ({
  id: title.toLowerCase().replace(" ", "-"),
  title,
  dock: "deck",
  order,
  load: async (): Promise<ComponentType> => (await import("./panels.ts"))[name],
});

const deckFiles = (): Promise<typeof import("./deck-files.ts")> => import("./deck-files.ts");

export const feature: Feature = {
  panels: [
    panel("Tunables", 20, "TunablesPanel"),
    panel("Inspector", 30, "InspectorPanel"),
    panel("Outcomes", 40, "OutcomesPanel"),
    panel("Deck state", 50, "DeckPanel"),
    panel("Globals", 60, "GlobalsPanel"),
    panel("Events", 70, "EventsPanel"),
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
