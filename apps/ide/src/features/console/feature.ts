import { Eraser } from "lucide-react";
import { clearLog } from "../../machine/log.ts";
import type { Feature } from "../../workbench/index.ts";

export const feature: Feature = {
  panels: [
    {
      id: "console",
      title: "Console",
      dock: "tools",
      views: ["code"],
      order: 10,
      load: async () => (await import("./ConsolePanel.tsx")).ConsolePanel,
    },
  ],
  commands: [{ id: "console.clear", title: "Clear the console", group: "Deck", icon: Eraser, run: clearLog }],
};
