import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import { DockTabs } from "./DockTabs.tsx";
import type { Dock, PanelSpec } from "./feature.ts";
import { panelsOf, useLayout } from "./layout.ts";
import { PanelHost } from "./PanelHost.tsx";

const NAMES: Record<Dock, string> = { work: "Workspace", tools: "Tools", stage: "Stage", deck: "Deck panels" };

export function usePanels(dock: Dock): PanelSpec[] {
  return useLayout(useShallow((layout) => panelsOf(layout, dock)));
}

export function TabbedDock({ dock }: { dock: Dock }): ReactNode {
  return (
    <section className="dock" aria-label={NAMES[dock]}>
      <DockTabs dock={dock} name={NAMES[dock]} panels={usePanels(dock)} />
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
