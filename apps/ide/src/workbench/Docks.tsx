import { type ReactNode, useEffect, useState } from "react";
import { useShallow } from "zustand/shallow";
import { toastError } from "../widgets/index.ts";
import type { DockTabs } from "./DockTabs.tsx";
import type { Dock, PanelSpec } from "./feature.ts";
import { afterFirstFrame } from "./first-frame.ts";
import { panelsOf, useLayout } from "./layout.ts";
import { PanelHost } from "./PanelHost.tsx";

const NAMES: Record<Dock, string> = { work: "Workspace", tools: "Tools", stage: "Stage", deck: "Deck panels" };

export function usePanels(dock: Dock): PanelSpec[] {
  return useLayout(useShallow((layout) => panelsOf(layout, dock)));
}

/** Stays blank until the first frame is on show. */
export function TabbedDock({ dock }: { dock: Dock }): ReactNode {
  const panels = usePanels(dock);
  const [loaded, setLoaded] = useState<{ DockTabs: typeof DockTabs }>();
  useEffect(() => void afterFirstFrame.then(() => import("./DockTabs.tsx")).then(setLoaded, toastError), []);
  return (
    <section className={`dock dock-${dock}`} aria-label={NAMES[dock]}>
      {loaded && <loaded.DockTabs dock={dock} name={NAMES[dock]} panels={panels} />}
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
