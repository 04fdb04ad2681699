import "./workbench.css";
import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Modals } from "../widgets/modal.tsx";
import { NoticeBar } from "../widgets/NoticeBar.tsx";
import { TooltipProvider } from "../widgets/Tooltip.tsx";
import { StatusBar, TopBar } from "./Bars.tsx";
import { Columns } from "./Columns.tsx";
import { DropTarget } from "./DropTarget.tsx";

function Workbench(): ReactNode {
  return (
    <TooltipProvider>
      <div className="workbench">
        <TopBar />
        <Columns />
        <NoticeBar />
        <StatusBar />
      </div>
      <Modals />
      <DropTarget />
    </TooltipProvider>
  );
}

export function showWorkbench(): void {
  createRoot(document.getElementById("root") as HTMLElement).render(<Workbench />);
}
