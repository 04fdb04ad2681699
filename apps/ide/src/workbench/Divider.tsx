import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { type Pane, setPaneSize, useLayout } from "./layout.ts";

const KEY_STEP = 16;

/** The style that gives a pane its dragged size. Until it is dragged, the style sheet sizes it to the window. */
export function usePaneStyle(pane: Pane): CSSProperties {
  const size = useLayout((layout) => layout.panes[pane]);
  return size === undefined ? {} : ({ [`--${pane}-size`]: `${size}px` } as CSSProperties);
}

interface DividerProps {
  pane: Pane;
  label: string;
  /** Where that pane lies, seen from the divider. */
  side: "left" | "right" | "below";
}

/** Resizes the pane beside it by drag or arrow keys; a double click or Enter gives the pane its first size back. */
export function Divider({ pane, label, side }: DividerProps): ReactNode {
  const [share, setShare] = useState(50);
  const extent = side === "below" ? "offsetHeight" : "offsetWidth";
  const measure = (divider: HTMLElement): number => {
    const sized = (side === "left" ? divider.previousElementSibling : divider.nextElementSibling) as HTMLElement;
    setShare(Math.round((100 * sized[extent]) / (divider.parentElement?.[extent] || 1)));
    return sized[extent];
  };
  const move = (divider: HTMLElement, by: number): void =>
    setPaneSize(pane, Math.max(0, measure(divider) + (side === "left" ? by : -by)));
  const drag = ({ currentTarget: divider, pointerId, clientX, clientY }: PointerEvent<HTMLElement>): void => {
    const { left, top } = divider.getBoundingClientRect();
    if (divider.hasPointerCapture(pointerId))
      move(divider, Math.round(side === "below" ? clientY - top : clientX - left));
  };
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent<HTMLElement>): void => {
    const direction = (side === "below" ? ["ArrowUp", "ArrowDown"] : ["ArrowLeft", "ArrowRight"]).indexOf(key);
    if (direction >= 0) move(currentTarget, direction === 0 ? -KEY_STEP : KEY_STEP);
    else if (key === "Enter") setPaneSize(pane, undefined);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: an hr cannot have the wider grip that this draws around itself
    <div
      role="separator"
      className="divider"
      tabIndex={0}
      aria-label={label}
      aria-orientation={side === "below" ? "horizontal" : "vertical"}
      aria-valuenow={share}
      onFocus={({ currentTarget }) => measure(currentTarget)}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={drag}
      onKeyDown={onKeyDown}
      onKeyUp={({ currentTarget }) => measure(currentTarget)}
      onDoubleClick={() => setPaneSize(pane, undefined)}
    />
  );
}
