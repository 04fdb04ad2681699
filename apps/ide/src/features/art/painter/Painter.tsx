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
import type { KeyboardEvent, ReactNode } from "react";
import { Button, IconButton, Tooltip } from "../../../widgets/index.ts";
import { runCommand } from "../../../workbench/index.ts";
import { Easel } from "./Easel.tsx";
import type { Look } from "./GridCanvas.tsx";
import type { PaintedGrid } from "./grid.ts";
import type { Tool } from "./stroke.ts";
import { type PaintingSubject, TOOL_KEYS, usePainting } from "./use-painting.ts";
import { useZoom } from "./use-zoom.ts";

const TOOLS: readonly (readonly [Tool, string, LucideIcon])[] = [
  ["pencil", "Pencil", Pencil],
  ["fill", "Fill", PaintBucket],
  ["line", "Line", Slash],
  ["rectangle", "Rectangle", Square],
  ["select", "Select", SquareDashed],
];

export interface Brush {
  readonly value: number;
  readonly label: string;
  readonly swatch: ReactNode;
}

interface PainterProps extends PaintingSubject {
  label: string;
  look: Look;
  brushes: readonly Brush[];
  onion?: PaintedGrid;
  /** More for the row of brushes. */
  extras?: ReactNode;
  /** What lies under the picture. */
  children?: ReactNode;
}

/** The tools, brushes and picture that sprites and maps share. */
export function Painter({ label, look, brushes, onion, extras, children, ...subject }: PainterProps): ReactNode {
  const painting = usePainting(subject);
  const { grid, brush, onBrush } = subject;
  const { table, zoom, fitted, zoomBy, fit } = useZoom(grid, look);

  const ownAction = ({ key, ctrlKey, metaKey }: KeyboardEvent): (() => void) | undefined => {
    if (ctrlKey || metaKey) return undefined;
    if (key === "+" || key === "=" || key === "-") return () => zoomBy(key === "-" ? -1 : 1);
    const numbered = brushes[Number(key) - 1];
    return numbered && (() => onBrush(numbered.value));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { target, currentTarget, altKey } = event;
    // Keys typed in a menu or a dialog bubble here through React, though not through the page.
    if (altKey || !currentTarget.contains(target as Node) || (target as Element).matches("input:not([type=checkbox])"))
      return;
    const action = ownAction(event);
    action?.();
    if (action || painting.takeKey(event)) event.preventDefault();
  };

  const { cursor } = painting;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the controls inside it
    <div className="art-painter" onKeyDown={onKeyDown}>
      <div className="toolbar art-tools">
        {TOOLS.map(([tool, name, icon]) => (
          <IconButton
            key={tool}
            icon={icon}
            label={name}
            caption={name}
            shortcut={TOOL_KEYS[tool]}
            pressed={tool === painting.tool}
            onClick={() => painting.choose(tool)}
          />
        ))}
        <span className="art-divider" />
        <IconButton
          icon={FlipVertical2}
          label="Flip left to right"
          caption="Flip ↔"
          shortcut="H"
          onClick={() => painting.flip("x")}
        />
        <IconButton
          icon={FlipHorizontal2}
          label="Flip top to bottom"
          caption="Flip ↕"
          shortcut="V"
          onClick={() => painting.flip("y")}
        />
        <span className="art-divider" />
        <IconButton icon={Undo2} label="Undo" caption="Undo" shortcut="Mod+Z" onClick={() => runCommand("edit.undo")} />
        <IconButton
          icon={Redo2}
          label="Redo"
          caption="Redo"
          shortcut="Mod+Shift+Z"
          onClick={() => runCommand("edit.redo")}
        />
        <span className="grow truncate mono dim art-position">{cursor && `${cursor.x}, ${cursor.y}`}</span>
        <IconButton icon={ZoomOut} label="Zoom out" shortcut="-" onClick={() => zoomBy(-1)} />
        <Button variant="quiet" aria-pressed={fitted} onClick={fit}>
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
        {zoom !== undefined && <Easel label={label} painting={painting} look={look} zoom={zoom} onion={onion} />}
      </div>
      {children}
    </div>
  );
}
