import { type ReactNode, useEffect, useRef } from "react";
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

/** The display, over bars such as the timeline. Some of those come and go, so their height is reported. */
export function Stage({ onBarsHeight }: { onBarsHeight(height: number): void }): ReactNode {
  const [display, ...bars] = usePanels("stage");
  const barsBox = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => onBarsHeight(contentRect.height));
    observer.observe(barsBox.current as HTMLElement);
    return () => observer.disconnect();
  }, [onBarsHeight]);
  return (
    <section className="dock dock-stage" aria-label={NAMES.stage}>
      <div className="stage-display">
        <PanelHost panel={display} />
      </div>
      <div ref={barsBox}>
        {bars.map((panel) => (
          <PanelHost key={panel.id} panel={panel} />
        ))}
      </div>
    </section>
  );
}
