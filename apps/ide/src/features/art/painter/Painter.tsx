import {
  FlipHorizontal2,
  FlipVertical2,
  type LucideIcon,
  PaintBucket,
  Pencil,
  Redo2,
  Slash,
  Square,
  SquareDashed,
  Undo2,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import { type KeyboardEvent, type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { loadEditor } from "../../../editor/index.ts";
import { Button, IconButton, Tooltip, toastError } from "../../../widgets/index.ts";
import { Easel, type Look } from "./Easel.tsx";
import type { Grid } from "./grid.ts";
import type { Tool } from "./stroke.ts";
import { type Subject, TOOL_KEYS, usePainting } from "./use-painting.ts";

const TOOLS: readonly (readonly [Tool, string, LucideIcon])[] = [
  ["pencil", "Pencil", Pencil],
  ["fill", "Fill", PaintBucket],
  ["line", "Line", Slash],
  ["rectangle", "Rectangle", Square],
  ["select", "Select and move", SquareDashed],
];
const ZOOMS = [
  0.03125, 0.0625, 0.125, 0.25, 0.375, 0.5, 0.75, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 20, 24, 32, 40,
];
const MARGIN = 24;

export interface Brush {
  readonly value: number;
  readonly label: string;
  readonly swatch: ReactNode;
}

interface PainterProps extends Subject {
  label: string;
  /** The file whose undo it shares. */
  file: string;
  look: Look;
  brushes: readonly Brush[];
  onion?: Grid;
  /** More for the row of brushes. */
  extras?: ReactNode;
  /** What lies under the picture. */
  children?: ReactNode;
}

function useSize(): [RefObject<HTMLDivElement | null>, { width: number; height: number }] {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useEffect(() => {
    const observer = new ResizeObserver(([{ borderBoxSize }]) => {
      setSize({ width: borderBoxSize[0].inlineSize, height: borderBoxSize[0].blockSize });
    });
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  return [element, size];
}

/** The tools, brushes and picture that sprites and maps share. */
export function Painter({ label, file, look, brushes, onion, extras, children, ...subject }: PainterProps): ReactNode {
  const painting = usePainting(subject);
  const { grid, brush, onBrush } = subject;
  const [table, room] = useSize();
  const [chosenZoom, setZoom] = useState<number>();
  const zooms = ZOOMS.filter((zoom) => Number.isInteger(zoom * look.cellWidth));
  const most = Math.min(
    (room.width - MARGIN) / (grid.width * look.cellWidth),
    (room.height - MARGIN) / (grid.height * look.cellHeight),
  );
  const zoom = chosenZoom ?? zooms.findLast((each) => each <= most) ?? zooms[0];
  const zoomBy = (steps: number): void => setZoom(zooms[zooms.indexOf(zoom) + steps] ?? zoom);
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
  const history = (way: "undo" | "redo"): void => {
    loadEditor().then(({ modelOf }) => modelOf(file)?.[way](), toastError);
  };

  const ownAction = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): (() => void) | undefined => {
    if (ctrlKey || metaKey) {
      if (key.toLowerCase() === "z") return () => history(shiftKey ? "redo" : "undo");
      return key === "y" ? () => history("redo") : undefined;
    }
    if (key === "+" || key === "=" || key === "-") return () => zoomBy(key === "-" ? -1 : 1);
    const numbered = brushes[Number(key) - 1];
    return numbered && (() => onBrush(numbered.value));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { target, currentTarget, altKey } = event;
    // Keys typed in a menu or a dialog bubble here through React, though not through the page.
    if (altKey || !currentTarget.contains(target as Node) || (target as Element).matches("input[type=number]")) return;
    const action = ownAction(event);
    action?.();
    if (action || painting.takeKey(event)) event.preventDefault();
  };

  const { cursor } = painting;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside it
    <div className="art-painter" onKeyDown={onKeyDown}>
      <div className="toolbar">
        {TOOLS.map(([tool, name, icon]) => (
          <IconButton
            key={tool}
            icon={icon}
            label={name}
            shortcut={TOOL_KEYS[tool]}
            pressed={tool === painting.tool}
            onClick={() => painting.choose(tool)}
          />
        ))}
        <span className="art-divider" />
        <IconButton icon={FlipVertical2} label="Flip left to right" shortcut="H" onClick={() => painting.flip("x")} />
        <IconButton icon={FlipHorizontal2} label="Flip top to bottom" shortcut="V" onClick={() => painting.flip("y")} />
        <span className="art-divider" />
        <IconButton icon={Undo2} label="Undo" shortcut="Mod+Z" onClick={() => history("undo")} />
        <IconButton icon={Redo2} label="Redo" shortcut="Mod+Shift+Z" onClick={() => history("redo")} />
        <span className="grow truncate mono dim art-position">{cursor && `${cursor.x}, ${cursor.y}`}</span>
        <IconButton icon={ZoomOut} label="Zoom out" shortcut="-" onClick={() => zoomBy(-1)} />
        <Button variant="quiet" aria-pressed={chosenZoom === undefined} onClick={() => setZoom(undefined)}>
          Fit
        </Button>
        <IconButton icon={ZoomIn} label="Zoom in" shortcut="=" onClick={() => zoomBy(1)} />
      </div>
      <div className="toolbar art-brushes">
        {brushes.map(({ value, label: name, swatch }, i) => (
          <Tooltip
            key={value}
            text={value === subject.blank ? `${name}; or paint with the right button` : name}
            shortcut={i < 9 ? `${i + 1}` : undefined}
          >
            <Button variant="quiet" className="art-brush" aria-pressed={value === brush} onClick={() => onBrush(value)}>
              {swatch}
              {name}
            </Button>
          </Tooltip>
        ))}
        <span className="grow" />
        {extras}
      </div>
      <div ref={table} className="art-table" data-kind={subject.kind}>
        {room.width > 0 && <Easel label={label} painting={painting} look={look} zoom={zoom} onion={onion} />}
      </div>
      {children}
    </div>
  );
}
