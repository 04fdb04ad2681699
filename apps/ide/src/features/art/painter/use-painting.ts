import { type KeyboardEvent, useMemo, useState } from "react";
import { create } from "zustand";
import { toastError } from "../../../widgets/index.ts";
import type { MapText } from "../source/map-source.ts";
import { ARROWS, cellAt, flipped, type PaintedGrid, type Point, sameGrid, wholeOf } from "./grid.ts";
import { landed, moved, type Selection, select, stillOn } from "./selection.ts";
import { afterStroke, clampTo, type Drawing, type Stroke, type Tool } from "./stroke.ts";

export const TOOL_KEYS: Readonly<Record<Tool, string>> = {
  pencil: "P",
  fill: "F",
  line: "L",
  rectangle: "R",
  select: "S",
};

/** What was copied. A piece of a map comes with the map, whose legend says what its cells mean. */
export interface Clip {
  readonly piece: PaintedGrid;
  readonly map?: MapText;
}

export interface Pasting {
  readonly piece: PaintedGrid;
  onChange(grid: PaintedGrid): void;
}

/** The tool in hand and what was copied go with the user from one picture to the next. */
const useHand = create<{ tool: Tool; copied: Readonly<Record<string, Clip>> }>(() => ({ tool: "pencil", copied: {} }));

export interface PaintingSubject {
  /** What is copied from one kind is not pasted into the other. */
  readonly kind: "sprite" | "map";
  readonly grid: PaintedGrid;
  /** What erasing leaves. */
  readonly blank: number;
  readonly brush: number;
  onBrush(value: number): void;
  /** Called once for each finished change, which is then one step of undo. */
  onChange(grid: PaintedGrid): void;
  readonly map?: MapText;
  /** Puts a clip in this grid's own terms, with the way to write the grid that it is pasted into. */
  adopt?(clip: Clip): Pasting;
}

export interface Painting {
  readonly tool: Tool;
  /** With the stroke that is under way. */
  readonly shown: Drawing;
  readonly cursor: Point | undefined;
  choose(tool: Tool): void;
  flip(axis: "x" | "y"): void;
  press(at: Point, how: "paint" | "erase" | "pick"): void;
  move(to: Point | undefined): void;
  release(): void;
  cancel(): void;
  /** Says whether it took the key. */
  takeKey(event: KeyboardEvent): boolean;
}

/** The state of painting one grid, by pointer or by keys. */
export function usePainting({ kind, grid, blank, brush, onBrush, onChange, map, adopt }: PaintingSubject): Painting {
  const { tool, copied } = useHand();
  const [stroke, setStroke] = useState<Stroke>();
  const [cursor, setCursor] = useState<Point>();
  const [floating, setFloating] = useState<Selection>();
  const selection = useMemo(() => stillOn(floating, grid, blank), [floating, grid, blank]);
  const shown = useMemo(
    () => (stroke ? afterStroke({ grid, selection }, stroke, blank) : { grid, selection }),
    [grid, selection, stroke, blank],
  );

  const settle = (drawing: Drawing, write = onChange): void => {
    setStroke(undefined);
    setFloating(drawing.selection);
    if (!sameGrid(drawing.grid, grid)) write(drawing.grid);
  };
  const float = (next: Selection, write = onChange): void => {
    useHand.setState({ tool: "select" });
    settle({ grid: landed(next, blank), selection: next }, write);
  };
  const choose = (next: Tool): void => {
    useHand.setState({ tool: next });
    if (next !== "select") setFloating(undefined);
  };
  const flip = (axis: "x" | "y"): void =>
    selection ? float({ ...selection, piece: flipped(selection.piece, axis) }) : settle({ grid: flipped(grid, axis) });
  const move = (to: Point | undefined): void => {
    if (to?.x === cursor?.x && to?.y === cursor?.y) return;
    setCursor(to);
    if (to) setStroke((now) => now && { ...now, points: [...now.points, to] });
  };
  const press: Painting["press"] = (at, how) => {
    setCursor(at);
    if (how === "pick") onBrush(cellAt(grid, at.x, at.y) ?? brush);
    else setStroke({ tool, value: how === "erase" ? blank : brush, points: [at] });
  };
  const copy = (): void =>
    useHand.setState({ copied: { ...copied, [kind]: { piece: selection?.piece ?? grid, map } } });
  const paste = (clip: Clip): void => {
    try {
      const pasting = adopt?.(clip) ?? { piece: clip.piece, onChange };
      float({ under: grid, piece: pasting.piece, at: selection?.at ?? { x: 0, y: 0 } }, pasting.onChange);
    } catch (error) {
      toastError(error);
    }
  };
  const erase = (): void => selection && settle({ grid: selection.under });

  /** Space starts a stroke and ends it. A pencil's dot or a fill needs no second press. */
  const pressByKey = (): void => {
    const at = clampTo(grid, cursor ?? { x: 0, y: 0 });
    setCursor(at);
    if (stroke) settle(shown);
    else if (tool === "pencil" || tool === "fill")
      settle(afterStroke(shown, { tool, value: brush, points: [at] }, blank));
    else press(at, "paint");
  };
  const step = ({ x, y }: Point): void => {
    if (selection && !stroke) float(moved(selection, x, y));
    else move(clampTo(grid, cursor ? { x: cursor.x + x, y: cursor.y + y } : { x: 0, y: 0 }));
  };

  const withControl: Record<string, () => void> = {
    a: () => float(select(grid, wholeOf(grid), blank)),
    c: copy,
    x: () => {
      copy();
      erase();
    },
    v: () => copied[kind] && paste(copied[kind]),
  };
  const plain: Record<string, () => void> = {
    ...Object.fromEntries(
      Object.entries(TOOL_KEYS).map(([each, key]) => [key.toLowerCase(), () => choose(each as Tool)]),
    ),
    h: () => flip("x"),
    v: () => flip("y"),
    delete: erase,
    backspace: erase,
    escape: () => settle({ grid }),
  };
  const takeKey = (event: KeyboardEvent): boolean => {
    const key = event.key.toLowerCase();
    const onCanvas = event.target instanceof HTMLElement && event.target.role === "application";
    const arrow = ARROWS[event.key];
    const byCursor = arrow ? () => step(arrow) : key === " " || key === "enter" ? pressByKey : undefined;
    const action =
      event.ctrlKey || event.metaKey ? withControl[key] : (plain[key] ?? (onCanvas ? byCursor : undefined));
    action?.();
    return action !== undefined;
  };

  const release = (): void => stroke && settle(shown);
  return { tool, shown, cursor, choose, flip, press, move, release, cancel: () => setStroke(undefined), takeKey };
}
