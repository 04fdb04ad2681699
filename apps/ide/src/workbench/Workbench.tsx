import "./workbench.css";
import { type ReactNode, useState } from "react";
import { Group, Panel, Separator, useDefaultLayout } from "react-resizable-panels";
import { Modals } from "../widgets/modal.tsx";
import { Toasts } from "../widgets/Toasts.tsx";
import { TooltipLayer } from "../widgets/Tooltip.tsx";
import { StatusBar, TopBar } from "./Bars.tsx";
import { Column } from "./Column.tsx";
import { Stage, TabbedDock } from "./Docks.tsx";
import { DropTarget } from "./DropTarget.tsx";
import { preferences } from "./preferences.ts";

/** The display at one pixel to the pixel, with its bezel. */
const FULL_STAGE = { width: 1056, height: 740 };
const ROOMY_EDITOR = 700;
const BARS_HEIGHT = 66;
const LEAST_DOCK = 196;

/** Gives the display its true size where the window has room for that and an editor. */
function startingSizes(): { stageWidth: number; deckHeight: number } {
  const stageWidth = innerWidth >= FULL_STAGE.width + ROOMY_EDITOR ? FULL_STAGE.width : innerWidth / 2;
  const stageHeight = FULL_STAGE.height - ((FULL_STAGE.width - stageWidth) * 600) / 1024;
  return { stageWidth, deckHeight: Math.max(LEAST_DOCK, innerHeight - BARS_HEIGHT - stageHeight) };
}

export function Workbench(): ReactNode {
  const [{ stageWidth, deckHeight }] = useState(startingSizes);
  const saved = useDefaultLayout({
    id: "amberdeck.columns",
    storage: preferences,
    onlySaveAfterUserInteractions: true,
  });
  return (
    <>
      <div className="workbench">
        <TopBar />
        <main>
          <Group orientation="horizontal" {...saved}>
            <Panel id="left" minSize={320}>
              <Column dock="tools" height="28%">
                <TabbedDock dock="work" />
              </Column>
            </Panel>
            <Separator className="divider" aria-label="Width of the display" />
            <Panel id="right" minSize={380} defaultSize={stageWidth}>
              <Column dock="deck" height={deckHeight}>
                <Stage />
              </Column>
            </Panel>
          </Group>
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
