import { type CSSProperties, type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import { GridCanvas, type Look } from "./GridCanvas.tsx";
import type { Area, PaintedGrid, Point } from "./grid.ts";
import { areaOf } from "./selection.ts";
import type { Painting } from "./use-painting.ts";

const SMALLEST_RULED_CELL = 6;
const PRESSES = ["paint", undefined, "erase"] as const;

interface EaselProps {
  label: string;
  painting: Painting;
  look: Look;
  zoom: number;
  /** Its lit pixels show faintly. */
  onion?: PaintedGrid;
}

/** The picture itself, which takes the pointer. */
export function Easel({ label, painting, look, zoom, onion }: EaselProps): ReactNode {
  const { shown, cursor } = painting;
  const { grid, selection } = shown;
  const cellWidth = look.cellWidth * zoom;
  const cellHeight = look.cellHeight * zoom;
  const easel = useRef<HTMLDivElement>(null);
  // Coming from the editor or a dialog, the focus is nowhere, and the keys would do nothing until a click.
  useEffect(() => {
    const { activeElement, body } = document;
    if (activeElement === body || !activeElement?.checkVisibility()) easel.current?.focus({ preventScroll: true });
  }, []);
  const pointAt = (event: PointerEvent): Point => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return { x: Math.floor((event.clientX - left) / cellWidth), y: Math.floor((event.clientY - top) / cellHeight) };
  };
  const placed = ({ x, y, width, height }: Area): CSSProperties => ({
    left: x * cellWidth,
    top: y * cellHeight,
    width: width * cellWidth,
    height: height * cellHeight,
  });
  const press = (event: PointerEvent): void => {
    const how = PRESSES[event.button];
    if (!how) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    painting.press(pointAt(event), event.altKey ? "pick" : how);
  };
  return (
    <div
      ref={easel}
      className="art-easel art-checks"
      role="application"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows and Space paint on it
      tabIndex={0}
      style={{
        width: grid.width * cellWidth,
        height: grid.height * cellHeight,
        backgroundSize: zoom >= 8 && look.cellWidth === 1 ? `${cellWidth}px ${cellHeight}px` : undefined,
      }}
      onPointerDown={press}
      onPointerMove={(event) => painting.move(pointAt(event))}
      onPointerUp={painting.release}
      onPointerCancel={painting.cancel}
      onPointerLeave={() => painting.move(undefined)}
      onContextMenu={(event) => event.preventDefault()}
    >
      <GridCanvas grid={grid} look={look} zoom={zoom} />
      {onion && (
        <div className="art-onion" style={placed({ ...onion, x: 0, y: 0 })}>
          <GridCanvas grid={onion} look={look} zoom={zoom} />
        </div>
      )}
      {Math.min(cellWidth, cellHeight) >= SMALLEST_RULED_CELL && (
        <div className="art-rules" style={{ backgroundSize: `${cellWidth}px ${cellHeight}px` }} />
      )}
      {selection && <div className="art-selection" style={placed(areaOf(selection))} />}
      {cursor && <div className="art-cursor" style={placed({ ...cursor, width: 1, height: 1 })} />}
    </div>
  );
}
