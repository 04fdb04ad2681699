import { Maximize2, Minimize2, X } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton, Tabs } from "../widgets/index.ts";
import type { Dock, PanelSpec } from "./feature.ts";
import { activePanel, closePanels, isOnDemand, showPanel, useLayout } from "./layout.ts";
import { PanelHost } from "./PanelHost.tsx";

interface DockProps {
  dock: Dock;
  name: string;
  panels: readonly PanelSpec[];
}

function PanelButtons({ panel: { id, title, dock } }: { panel: PanelSpec }): ReactNode {
  const isEnlarged = useLayout((layout) => layout.enlarged === dock);
  return (
    <>
      <IconButton
        icon={isEnlarged ? Minimize2 : Maximize2}
        label={`${isEnlarged ? "Shrink" : "Enlarge"} ${title}`}
        onClick={() => useLayout.setState({ enlarged: isEnlarged ? undefined : dock })}
      />
      <IconButton icon={X} label={`Close ${title}`} onClick={() => closePanels([id])} />
    </>
  );
}

export function DockTabs({ dock, name, panels }: DockProps): ReactNode {
  const active = useLayout((layout) => activePanel(layout, dock));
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
      value={active.id}
      onChange={showPanel}
      actions={isOnDemand(active) && <PanelButtons panel={active} />}
    />
  );
}
