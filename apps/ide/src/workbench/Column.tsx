import type { ReactNode } from "react";
import { Divider, usePaneStyle } from "./Divider.tsx";
import { TabbedDock, usePanels } from "./Docks.tsx";
import { useLayout } from "./layout.ts";

/** One half of the workbench: its main content, over a dock that can be dragged, folded or enlarged. */
export function Column({ dock, children }: { dock: "tools" | "deck"; children: ReactNode }): ReactNode {
  const size = useLayout((layout) => layout.sizes[dock] ?? "normal");
  const hasDock = usePanels(dock).length > 0;
  return (
    <div className={`column column-${dock}`} data-size={hasDock ? size : "normal"} style={usePaneStyle(dock)}>
      {children}
      {hasDock && size === "normal" && <Divider pane={dock} side="below" label={`Height of the ${dock} dock`} />}
      {hasDock && <TabbedDock dock={dock} />}
    </div>
  );
}
