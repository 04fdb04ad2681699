import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Look } from "./GridCanvas.tsx";
import type { PaintedGrid } from "./grid.ts";

const ZOOMS = [
  0.03125, 0.0625, 0.125, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 32, 40,
];
const MARGIN = 24;

export interface Zoom {
  /** For the element that the picture scrolls in. */
  readonly table: RefObject<HTMLDivElement | null>;
  /** Undefined until the table has been measured. */
  readonly zoom: number | undefined;
  readonly fitted: boolean;
  zoomBy(steps: number): void;
  fit(): void;
}

/** Fits the picture to its table until the user zooms. A cell is always a whole number of pixels wide. */
export function useZoom(grid: PaintedGrid, { cellWidth, cellHeight }: Look): Zoom {
  const table = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<ResizeObserverSize>();
  const [chosen, setChosen] = useState<number>();
  /** What was in the middle of the table before a zoom, as fractions of all there is to scroll. */
  const middle = useRef<{ x: number; y: number }>(undefined);

  const zooms = ZOOMS.filter((each) => Number.isInteger(each * cellWidth));
  const fits = (each: number): boolean =>
    room !== undefined &&
    each * cellWidth * grid.width + MARGIN <= room.inlineSize &&
    each * cellHeight * grid.height + MARGIN <= room.blockSize;
  const zoom = chosen ?? zooms.findLast(fits) ?? zooms[0];
  const zoomBy = (steps: number): void => {
    const next = zooms[zooms.indexOf(zoom) + steps];
    if (next === undefined || !table.current) return;
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = table.current;
    middle.current = {
      x: (scrollLeft + clientWidth / 2) / scrollWidth,
      y: (scrollTop + clientHeight / 2) / scrollHeight,
    };
    setChosen(next);
  };

  useLayoutEffect(() => {
    if (!middle.current || !table.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = table.current;
    table.current.scrollTo(
      middle.current.x * scrollWidth - clientWidth / 2,
      middle.current.y * scrollHeight - clientHeight / 2,
    );
    middle.current = undefined;
  });
  useEffect(() => {
    const observer = new ResizeObserver(([{ borderBoxSize }]) => setRoom(borderBoxSize[0]));
    if (table.current) observer.observe(table.current);
    return () => observer.disconnect();
  }, []);
  // React's own wheel listener is passive, and could not keep the page from zooming.
  useEffect(() => {
    const element = table.current;
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(event.deltaY < 0 ? 1 : -1);
    };
    element?.addEventListener("wheel", onWheel, { passive: false });
    return () => element?.removeEventListener("wheel", onWheel);
  });

  return { table, zoom: room && zoom, fitted: chosen === undefined, zoomBy, fit: () => setChosen(undefined) };
}
