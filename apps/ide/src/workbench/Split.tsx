import { type ReactNode, useEffect } from "react";
import { Group, Panel, Separator, usePanelRef } from "react-resizable-panels";
import { type Pane, setPaneSize, useLayout } from "./layout.ts";

interface SplitProps {
  /** The pane whose size is kept. The other takes the room that is left. */
  pane: Pane;
  /** Where that pane lies. */
  side: "left" | "right" | "above" | "below";
  label: string;
  /** Its size in pixels until the user drags it. */
  usual: number;
  /** The least sizes of that pane and of the other. */
  least: readonly [number, number];
  /** What each pane holds. With either left out, the other has all the room. */
  sized: ReactNode;
  children: ReactNode;
}

/** Two panes, resized by dragging their divider or by its arrow keys. A double click gives back the usual size. */
export function Split({ pane, side, label, usual, least, sized, children }: SplitProps): ReactNode {
  const size = useLayout((layout) => layout.panes[pane]) ?? usual;
  const panel = usePanelRef();
  const hasBoth = Boolean(sized && children);
  useEffect(() => {
    // A pane that has just been added cannot be resized until the library has laid it out.
    const waiting = requestAnimationFrame(() => hasBoth && panel.current?.resize(size));
    return () => cancelAnimationFrame(waiting);
  }, [panel, size, hasBoth]);

  const parts = [
    sized && (
      <Panel
        key="sized"
        className="pane"
        panelRef={panel}
        defaultSize={hasBoth ? size : undefined}
        minSize={least[0]}
        groupResizeBehavior={hasBoth ? "preserve-pixel-size" : undefined}
      >
        {sized}
      </Panel>
    ),
    hasBoth && (
      <Separator
        key="divider"
        className="divider"
        aria-label={label}
        disableDoubleClick
        onDoubleClick={() => setPaneSize(pane, undefined)}
      />
    ),
    children && (
      <Panel key="rest" className="pane" minSize={least[1]}>
        {children}
      </Panel>
    ),
  ];
  return (
    <Group
      orientation={side === "left" || side === "right" ? "horizontal" : "vertical"}
      resizeTargetMinimumSize={{ coarse: 20, fine: 6 }}
      onLayoutChanged={(_, { isUserInteraction }) => {
        if (isUserInteraction) requestAnimationFrame(() => setPaneSize(pane, panel.current?.getSize().inPixels));
      }}
    >
      {side === "left" || side === "above" ? parts : parts.toReversed()}
    </Group>
  );
}
