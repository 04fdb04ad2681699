import "./workbench.css";
import type { ReactNode } from "react";
import { Modals } from "../widgets/modal.tsx";
import { NoticeBar } from "../widgets/NoticeBar.tsx";
import { TooltipLayer } from "../widgets/Tooltip.tsx";
import { StatusBar, TopBar } from "./Bars.tsx";
import { Column } from "./Column.tsx";
import { Divider, usePaneStyle } from "./Divider.tsx";
import { Stage, TabbedDock } from "./Docks.tsx";
import { DropTarget } from "./DropTarget.tsx";
import { activePanel, useLayout } from "./layout.ts";

function Columns(): ReactNode {
  const work = useLayout((layout) => activePanel(layout, "work"));
  const stage = work?.isNarrow ? "large-stage" : "small-stage";
  return (
    <main className="columns" data-stage={work ? stage : "alone"} style={usePaneStyle(stage)}>
      {work && (
        <Column dock="tools">
          <TabbedDock dock="work" />
        </Column>
      )}
      {work && <Divider pane={stage} side="right" label="Width of the display" />}
      <Column dock="deck">
        <Stage />
      </Column>
    </main>
  );
}

export function Workbench(): ReactNode {
  return (
    <>
      <div className="workbench">
        <TopBar />
        <Columns />
        <NoticeBar />
        <StatusBar />
      </div>
      <Modals />
      <DropTarget />
      <TooltipLayer />
    </>
  );
}
