import { ChevronDown, ChevronUp, Maximize2, Minimize2 } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton, Tabs } from "../widgets/index.ts";
import type { Dock, PanelSpec } from "./feature.ts";
import { setDockSize, showPanel, useLayout } from "./layout.ts";
import { PanelHost } from "./PanelHost.tsx";

interface DockProps {
  dock: Dock;
  name: string;
  panels: readonly PanelSpec[];
}

function SizeButtons({ dock, name }: Omit<DockProps, "panels">): ReactNode {
  const size = useLayout((layout) => layout.sizes[dock]);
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

export function DockTabs({ dock, name, panels }: DockProps): ReactNode {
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
    <Tabs
      label={name}
      tabs={tabs}
      value={folded ? "" : active.id}
      onChange={showPanel}
      actions={dock !== "work" && <SizeButtons dock={dock} name={name.toLowerCase()} />}
    />
  );
}
