import { type ReactNode, useEffect } from "react";
import { Group, Panel, Separator, useDefaultLayout, usePanelRef } from "react-resizable-panels";
import { TabbedDock, usePanels } from "./Docks.tsx";
import { setDockSize, useLayout } from "./layout.ts";
import { preferences } from "./preferences.ts";

const STRIP_HEIGHT = 32;

interface ColumnProps {
  dock: "tools" | "deck";
  /** The dock's height until the user drags it. */
  height: number | string;
  children: ReactNode;
}

/** One half of the workbench: its main content, over a dock that can be dragged, folded or enlarged. */
export function Column({ dock, height, children }: ColumnProps): ReactNode {
  const size = useLayout((layout) => layout.sizes[dock] ?? "normal");
  const hasDock = usePanels(dock).length > 0;
  const panel = usePanelRef();
  const saved = useDefaultLayout({
    id: `amberdeck.${dock}`,
    storage: preferences,
    onlySaveAfterUserInteractions: true,
  });
  useEffect(() => {
    if (size === "folded") panel.current?.collapse();
    else panel.current?.expand();
  }, [size, panel]);
  const followDrag = (): void => {
    const folded = panel.current?.isCollapsed() ?? false;
    if (size !== "full" && folded !== (size === "folded")) setDockSize(dock, folded ? "folded" : "normal");
  };
  return (
    <Group orientation="vertical" className="column" data-size={hasDock ? size : "normal"} {...saved}>
      <Panel id={`over-${dock}`} minSize={160}>
        {children}
      </Panel>
      {hasDock && (
        <>
          <Separator className="divider" aria-label={`Height of the ${dock} dock`} />
          <Panel
            id={`${dock}-dock`}
            panelRef={panel}
            defaultSize={height}
            minSize={110}
            collapsible
            collapsedSize={STRIP_HEIGHT}
            onResize={followDrag}
          >
            <TabbedDock dock={dock} />
          </Panel>
        </>
      )}
    </Group>
  );
}
