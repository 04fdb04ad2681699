import { Code, FileSearch, FlaskConical, Search } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../widgets/index.ts";
import { Shortcut } from "../../widgets/Shortcut.tsx";
import { afterFirstFrame, type Feature, runCommand, setView, showPanel, useLayout } from "../../workbench/index.ts";

function showDesign(): void {
  setView("design");
  showPanel("tunables");
}

function ViewSwitch(): ReactNode {
  const view = useLayout((layout) => layout.view);
  return (
    <fieldset className="view-switch" aria-label="View">
      <Button variant="quiet" icon={Code} aria-pressed={view === "code"} onClick={() => setView("code")}>
        Code
      </Button>
      <Button variant="quiet" icon={FlaskConical} aria-pressed={view === "design"} onClick={showDesign}>
        Design
      </Button>
    </fieldset>
  );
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
    { id: "view.code", title: "Switch to the code view", group: "View", icon: Code, run: () => setView("code") },
    {
      id: "view.design",
      title: "Switch to the designer's view",
      group: "View",
      icon: FlaskConical,
      run: showDesign,
    },
  ],
  toolbar: [
    { id: "palette", side: "right", order: 55, Component: PaletteButton },
    { id: "view", side: "right", order: 60, Component: ViewSwitch },
  ],
};
