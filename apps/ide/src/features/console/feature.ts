import { Eraser } from "lucide-react";
import { clearLog, useLog } from "../../machine/log.ts";
import { type Feature, offerPanel, useLayout } from "../../workbench/index.ts";

/** The console comes up by itself the first time that the cart prints. Once it has been closed, it waits to be asked. */
function openOnFirstPrint(): void {
  const stop = useLog.subscribe(({ entries }) => {
    if (useLayout.getState().view !== "make" || entries.at(-1)?.kind !== "print") return;
    stop();
    offerPanel("console");
  });
}

export const feature: Feature = {
  start: openOnFirstPrint,
  panels: [
    {
      id: "console",
      title: "Console",
      about: "What the cart prints, and a Lisp prompt",
      dock: "tools",
      order: 10,
      load: async () => (await import("./ConsolePanel.tsx")).ConsolePanel,
    },
  ],
  commands: [{ id: "console.clear", title: "Clear the console", group: "Deck", icon: Eraser, run: clearLog }],
};
