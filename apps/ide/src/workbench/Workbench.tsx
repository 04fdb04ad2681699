import "./workbench.css";
import type { ReactNode } from "react";
import { Modals } from "../widgets/modal.tsx";
import { Toasts } from "../widgets/Toasts.tsx";
import { TooltipLayer } from "../widgets/Tooltip.tsx";
import { StatusBar, TopBar } from "./Bars.tsx";
import { Column } from "./Column.tsx";
import { Divider, usePaneStyle } from "./Divider.tsx";
import { Stage, TabbedDock } from "./Docks.tsx";
import { DropTarget } from "./DropTarget.tsx";

export function Workbench(): ReactNode {
  return (
    <>
      <div className="workbench">
        <TopBar />
        <main className="columns" style={usePaneStyle("stage")}>
          <Column dock="tools">
            <TabbedDock dock="work" />
          </Column>
          <Divider pane="stage" side="right" label="Width of the display" />
          <Column dock="deck">
            <Stage />
          </Column>
        </main>
        <StatusBar />
      </div>
      <Modals />
      <Toasts />
      <DropTarget />
      <TooltipLayer />
    </>
  );
}
