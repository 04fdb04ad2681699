import { type ReactNode, useState, useSyncExternalStore } from "react";
import { Stage, TabbedDock, usePanels } from "./Docks.tsx";
import { activePanel, FILES_WIDTH, SOURCE_WIDTH, useLayout } from "./layout.ts";
import { deckDock, displayBars, largeStage, smallStage, toolsDock, type WindowSize } from "./pane-sizes.ts";
import { Split } from "./Split.tsx";

const LEAST_DOCK = 100;
const LEAST_WORK = 160;
/** With the timeline under it. */
const LEAST_DISPLAY = 190;
const LEAST_COLUMN = 320;

function onResize(listener: () => void): () => void {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

function useWindowSize(): WindowSize {
  return {
    width: useSyncExternalStore(onResize, () => innerWidth),
    height: useSyncExternalStore(onResize, () => innerHeight),
  };
}

interface ColumnProps {
  dock: "tools" | "deck";
  usual: number;
  /** The least height of what is above the dock. */
  least: number;
  children: ReactNode;
}

/** One half of the workbench: its main content, over a dock that is there while it has a panel. */
function Column({ dock, usual, least, children }: ColumnProps): ReactNode {
  const isEnlarged = useLayout((layout) => layout.enlarged === dock);
  const hasDock = usePanels(dock).length > 0;
  return (
    <Split
      pane={dock}
      side="below"
      label={`Height of the ${dock} dock`}
      usual={usual}
      least={[LEAST_DOCK, least]}
      sized={hasDock && <TabbedDock dock={dock} />}
    >
      {!isEnlarged && children}
    </Split>
  );
}

/** The work and the game, side by side. A narrow window has the game above the work. */
export function Columns(): ReactNode {
  const room = useWindowSize();
  const work = useLayout((layout) => activePanel(layout, "work"));
  const isStacked = room.width < SOURCE_WIDTH;
  const isCrowded = useLayout((layout) => layout.filesShown) && room.width < FILES_WIDTH;
  const [barsHeight, setBarsHeight] = useState(0);
  const beside =
    work?.isNarrow && !isCrowded
      ? ({ pane: "large-stage", usual: largeStage(room) } as const)
      : ({ pane: "small-stage", usual: smallStage(room) } as const);
  const dragged = useLayout((layout) => layout.panes[beside.pane]);
  const stageWidth = work && !isStacked ? (dragged ?? beside.usual) : room.width;
  const place = isStacked
    ? ({ pane: "top-stage", side: "above", usual: room.height / 2, label: "Height of the display" } as const)
    : ({ ...beside, side: "right", label: "Width of the display" } as const);
  const stage = (
    <Column dock="deck" usual={deckDock(room, stageWidth, barsHeight)} least={displayBars(stageWidth) + LEAST_DISPLAY}>
      <Stage onBarsHeight={setBarsHeight} />
    </Column>
  );
  return (
    <main>
      <Split {...place} least={isStacked ? [LEAST_WORK, LEAST_WORK] : [LEAST_COLUMN, LEAST_COLUMN]} sized={stage}>
        {work && (
          <Column dock="tools" usual={toolsDock(room)} least={LEAST_WORK}>
            <TabbedDock dock="work" />
          </Column>
        )}
      </Split>
    </main>
  );
}
