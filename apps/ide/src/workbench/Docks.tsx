import { ChevronDown, ChevronUp, Maximize2, Minimize2 } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton, Tabs } from "../widgets/index.ts";
import type { Dock, PanelSpec } from "./feature.ts";
import { setDockSize, showPanel, useLayout } from "./layout.ts";
import { PanelHost } from "./PanelHost.tsx";
import { placedIn } from "./registry.ts";

const NAMES: Record<Dock, string> = { work: "Workspace", tools: "Tools", stage: "Stage", deck: "Deck panels" };

export function usePanels(dock: Dock): PanelSpec[] {
  const view = useLayout((layout) => layout.view);
  return placedIn(view, "panels").filter((panel) => panel.dock === dock);
}

function SizeButtons({ dock }: { dock: Dock }): ReactNode {
  const size = useLayout((layout) => layout.sizes[dock]);
  const name = NAMES[dock].toLowerCase();
  return (
    <>
      <IconButton
        icon={size === "full" ? Minimize2 : Maximize2}
        label={`${size === "full" ? "Shrink" : "Enlarge"} ${name}`}
        onClick={() => setDockSize(dock, size === "full" ? "normal" : "full")}
      />
      <IconButton
        icon={size === "folded" ? ChevronUp : ChevronDown}
        label={`${size === "folded" ? "Unfold" : "Fold"} ${name}`}
        onClick={() => setDockSize(dock, size === "folded" ? "normal" : "folded")}
      />
    </>
  );
}

export function TabbedDock({ dock }: { dock: Dock }): ReactNode {
  const panels = usePanels(dock);
  const chosen = useLayout((layout) => layout.active[dock]);
  const folded = useLayout((layout) => layout.sizes[dock] === "folded");
  const active = panels.find(({ id }) => id === chosen) ?? panels[0];
  if (!active) return null;
  const tabs = panels.map((panel) => ({
    id: panel.id,
    title: (
      <>
        {panel.title}
        {panel.Badge && <panel.Badge />}
      </>
    ),
    content: <PanelHost panel={panel} />,
  }));
  return (
    <section className={`dock dock-${dock}`} aria-label={NAMES[dock]} data-single={tabs.length === 1}>
      <Tabs
        label={NAMES[dock]}
        tabs={tabs}
        value={folded ? "" : active.id}
        onChange={showPanel}
        actions={dock !== "work" && <SizeButtons dock={dock} />}
      />
    </section>
  );
}

export function Stage(): ReactNode {
  return (
    <section className="dock dock-stage" aria-label={NAMES.stage}>
      {usePanels("stage").map((panel) => (
        <div key={panel.id} className="stage-panel">
          <PanelHost panel={panel} />
        </div>
      ))}
    </section>
  );
}
