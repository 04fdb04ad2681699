import { Code, FileSearch, FlaskConical, Gamepad2, Search, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../widgets/index.ts";
import { Shortcut } from "../../widgets/Shortcut.tsx";
import type { WorkbenchView } from "../../workbench/feature.ts";
import { afterFirstFrame, type Feature, runCommand, setView, useLayout, WordedCommand } from "../../workbench/index.ts";
import { closePanels, openedIn } from "../../workbench/layout.ts";
import { PanelsMenu } from "./PanelsMenu.tsx";

const VIEWS = [
  { view: "play", title: "Play", icon: Gamepad2 },
  { view: "make", title: "Make", icon: Code },
  { view: "balance", title: "Balance", icon: FlaskConical },
] as const;

function ViewSwitch(): ReactNode {
  const shown = useLayout((layout) => layout.view);
  return (
    <fieldset className="view-switch" aria-label="View">
      {VIEWS.map(({ view, title }) => (
        <WordedCommand key={view} command={`view.${view}`} aria-pressed={view === shown}>
          {title}
        </WordedCommand>
      ))}
    </fieldset>
  );
}

function switchTo(view: WorkbenchView): void {
  setView(view);
  if (view === "play") void runCommand("deck.focus");
}

function PaletteButton(): ReactNode {
  return (
    <Button variant="quiet" icon={Search} onClick={() => runCommand("palette.commands")}>
      Commands <Shortcut keys="Mod+K" />
    </Button>
  );
}

const palette = (): Promise<typeof import("./Palette.tsx")> => import("./Palette.tsx");

export const feature: Feature = {
  // Loaded ahead, or the first letters typed for the palette would go to the editor.
  start: () => afterFirstFrame.then(palette),
  commands: [
    {
      id: "palette.commands",
      title: "List all commands",
      group: "View",
      icon: Search,
      shortcut: "Mod+K",
      otherShortcuts: ["F1", "Mod+Shift+P"],
      run: async () => (await palette()).showCommands(),
    },
    {
      id: "palette.files",
      title: "Go to a file",
      group: "File",
      icon: FileSearch,
      shortcut: "Mod+P",
      run: async () => (await palette()).showFiles(),
    },
    ...VIEWS.map(({ view, title, icon }) => ({
      id: `view.${view}`,
      title: `Switch to ${title}`,
      group: "View",
      icon,
      run: () => switchTo(view),
    })),
    {
      id: "view.close-panels",
      title: "Close all panels",
      group: "View",
      icon: X,
      shortcut: "Mod+J",
      run: () => closePanels(openedIn(useLayout.getState())),
    },
  ],
  toolbar: [
    { id: "view", side: "middle", Component: ViewSwitch },
    { id: "panels", side: "right", order: 10, Component: PanelsMenu },
    { id: "palette", side: "right", order: 55, Component: PaletteButton },
  ],
};
