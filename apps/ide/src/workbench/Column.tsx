import type { ReactNode } from "react";
import { Divider, usePaneStyle } from "./Divider.tsx";
import { TabbedDock, usePanels } from "./Docks.tsx";
import { useLayout } from "./layout.ts";

/** One half of the workbench: its main content, over a dock that is there while it has a panel. */
export function Column({ dock, children }: { dock: "tools" | "deck"; children: ReactNode }): ReactNode {
  const isEnlarged = useLayout((layout) => layout.enlarged === dock);
  const hasDock = usePanels(dock).length > 0;
  return (
    <div className={`column column-${dock}`} data-enlarged={isEnlarged} style={usePaneStyle(dock)}>
      {children}
      {hasDock && !isEnlarged && <Divider pane={dock} side="below" label={`Height of the ${dock} dock`} />}
      {hasDock && <TabbedDock dock={dock} />}
    </div>
  );
}
