import { clamp } from "@amberdeck/runtime/kit";
import { type CSSProperties, type KeyboardEvent, type PointerEvent, type ReactNode, useState } from "react";
import { cellOf, pointerAt } from "./pointer.ts";

/** The value that was drawn at each step. Null is erased. */
export type LaneStroke = ReadonlyMap<number, number | null>;

interface LaneProps {
  label: string;
  /** One for each step that there is. There may be more columns than that, to draw on. */
  values: readonly (number | null)[];
  columns: number;
  range: readonly [low: number, high: number];
  /** What Page Up adds, and how far apart the rules are. */
  stride: number;
  /** Its values are computed, and are not shown. */
  isLocked?: boolean;
  /** Every stroke erases, as one with the right button does. */
  isErasing?: boolean;
  describe(value: number | null): string;
  /** The value that a key of the lane's own enters, if it does. */
  valueOfKey?(event: KeyboardEvent): number | undefined;
  /** Hears of each new value while a stroke is under way. */
  onTouch?(step: number, value: number | null): void;
  onStroke(stroke: LaneStroke): void;
  children?: ReactNode;
}

interface Drawing {
  readonly stroke: LaneStroke;
  readonly step: number;
  readonly value: number | null;
}

/** Joins the pointer's last place to its next, so that a fast stroke leaves no gaps. */
function drawnTo(last: Drawing | undefined, step: number, value: number | null): Drawing {
  const stroke = new Map(last?.stroke);
  const distance = Math.abs(step - (last?.step ?? step));
  for (let i = 1; last && i < distance; i++) {
    const between = value === null || last.value === null ? null : last.value + ((value - last.value) * i) / distance;
    stroke.set(last.step + i * Math.sign(step - last.step), between === null ? null : Math.round(between));
  }
  return { stroke: stroke.set(step, value), step, value };
}

/** A bar for each step, drawn with the pointer or set with the arrow keys. The right button and Delete erase. */
export function Lane(props: LaneProps): ReactNode {
  const { label, values, columns, range, stride, isLocked, describe, valueOfKey, onTouch, onStroke, children } = props;
  const [low, high] = range;
  const levels = high - low + 1;
  const [drawing, setDrawing] = useState<Drawing>();
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, columns - 1);
  const valueAt = (step: number): number | null =>
    drawing?.stroke.has(step) ? (drawing.stroke.get(step) ?? null) : (values[step] ?? null);

  const draw = (event: PointerEvent, erases: boolean): void => {
    const { x, y } = pointerAt(event, columns, levels);
    const [step, value] = [cellOf(x, columns), erases ? null : high - cellOf(y, levels)];
    if (drawing?.step === step && drawing.value === value) return;
    setCursor(step);
    setDrawing(drawnTo(drawing, step, value));
    onTouch?.(step, value);
  };
  const enter = (value: number | null): void =>
    onStroke(new Map([[cursor, value === null ? null : clamp(value, low, high)]]));
  const raise = (by: number): void => {
    const near = values.slice(0, cursor).findLast((value) => value !== null) ?? Math.round((low + high) / 2);
    const now = valueAt(cursor);
    enter(now === null ? near : now + by);
  };
  const goTo = (step: number): void => setCursor(cellOf(step, columns));
  const keys: Record<string, () => void> = {
    ArrowLeft: () => goTo(cursor - 1),
    ArrowRight: () => goTo(cursor + 1),
    Home: () => goTo(0),
    End: () => goTo(values.length - 1),
    ArrowUp: () => raise(1),
    ArrowDown: () => raise(-1),
    PageUp: () => raise(stride),
    PageDown: () => raise(-stride),
    Delete: () => enter(null),
    Backspace: () => enter(null),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const typed = valueOfKey?.(event);
    if (typed !== undefined) {
      enter(typed);
      goTo(cursor + 1);
    } else if (keys[event.key]) keys[event.key]();
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  if (isLocked)
    return <div className="sound-lane sound-locked dim">{`${label} is computed, so edit it in the source.`}</div>;
  const shown = Array.from({ length: columns }, (_, step) => valueAt(step));
  const bars = (depth: (value: number) => number): string =>
    shown
      .map((value, step) => (value === null ? "" : `M${step + 0.08} ${high - value}h.84v${depth(value)}h-.84z`))
      .join("");
  const marks = Array.from({ length: Math.ceil((high - low) / stride) - 1 }, (_, rule) => low + (rule + 1) * stride);
  const style = { "--columns": columns, "--rules": levels / stride, "--used": values.length, "--cursor": cursor };
  return (
    <div
      className="sound-lane"
      style={style as CSSProperties}
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-valuemin={low}
      aria-valuemax={high}
      aria-valuenow={valueAt(cursor) ?? low}
      aria-valuetext={`Step ${cursor + 1}: ${describe(valueAt(cursor))}`}
      onKeyDown={onKeyDown}
      onContextMenu={(event) => event.preventDefault()}
      onPointerDown={(event) => {
        if (!event.isPrimary) return setDrawing(undefined);
        event.currentTarget.setPointerCapture(event.pointerId);
        draw(event, props.isErasing || event.button === 2);
      }}
      onPointerMove={(event) => (drawing ? draw(event, drawing.value === null) : goTo(pointerAt(event, columns, 1).x))}
      onPointerUp={() => {
        setDrawing(undefined);
        if (drawing) onStroke(drawing.stroke);
      }}
      onPointerCancel={() => setDrawing(undefined)}
    >
      <svg viewBox={`0 0 ${columns} ${levels}`} preserveAspectRatio="none" aria-hidden>
        <path className="sound-bars" d={bars((value) => value - low + 1)} />
        <path className="sound-caps" d={bars(() => Math.max(1, levels / 40))} />
      </svg>
      {marks.map((value) => (
        <span key={value} className="sound-mark" style={{ bottom: `${(100 * (value - low)) / levels}%` }}>
          {describe(value)}
        </span>
      ))}
      {children}
      <span className="sound-lane-title">
        <span className="legend">{label}</span>
        <span className="sound-reading">{`${cursor + 1}: ${describe(valueAt(cursor))}`}</span>
      </span>
    </div>
  );
}
