import type { Mark } from "@amberdeck/emulator/timeline";
import { type KeyboardEvent, type PointerEvent, type ReactNode, useEffect, useRef } from "react";
import { useAnswer } from "../../machine/query.ts";
import { clock, useMachine } from "../../machine/store.ts";
import { cursor, seek } from "../../machine/transport.ts";
import { useTickWindow, zoomWindow } from "../../machine/window.ts";
import { toastError } from "../../widgets/index.ts";
import { timeOf } from "./time.ts";

const MOST_COLUMNS = 600;
const HEIGHT = 26;

/** Where each kind of mark is drawn, from the top. Later ones lie over earlier. */
const LANES: Readonly<Record<Mark["kind"], readonly [top: number, height: number]>> = {
  input: [20, 5],
  event: [14, 5],
  surface: [7, 12],
  edit: [1, 5],
  outcome: [1, 18],
  error: [0, HEIGHT],
};

const JUMPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -200,
  PageUp: 200,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};
const SHIFT_JUMP = 20;
const WHEEL_A_ZOOM = 100;

const percent = (share: number): string => `${Math.max(0, Math.min(1, share)) * 100}%`;

function go(tick: number): void {
  const { first, end } = clock.getState();
  seek(Math.max(first, Math.min(end, tick))).catch(toastError);
}

function onKeyDown(event: KeyboardEvent): void {
  const jump = JUMPS[event.key];
  if (event.ctrlKey || event.metaKey) return;
  if (jump) go(cursor() + jump * (event.shiftKey ? SHIFT_JUMP : 1));
  else if (["+", "=", "-"].includes(event.key)) zoomWindow(event.key === "-" ? -1 : 1);
  else return;
  event.preventDefault();
}

function Marks(): ReactNode {
  const { from, span } = useTickWindow();
  const count = Math.min(span, MOST_COLUMNS);
  const marks = useAnswer(async (host) => (await host.columns(from, span, count)).marks, [from, span]);
  return (
    <svg viewBox={`0 0 ${count} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
      {Object.entries(LANES).map(([kind, [top, height]]) => (
        <path
          key={kind}
          data-kind={kind}
          d={marks?.[kind as Mark["kind"]].map((x) => `M${x} ${top}v${height}`).join("")}
        />
      ))}
    </svg>
  );
}

function Flag(): ReactNode {
  const { from, span } = useTickWindow();
  const flag = useMachine((machine) => machine.flag);
  if (!flag || flag.tick < from || flag.tick >= from + span) return null;
  const share = (flag.tick - from) / span;
  return (
    <div className="timeline-flag" data-side={share > 0.5 ? "left" : "right"} style={{ left: percent(share) }}>
      <b>{flag.label}</b>
    </div>
  );
}

/** The run from left to right. The cursor moves with every tick, so it is placed without rendering. */
export function Track(): ReactNode {
  const track = useRef<HTMLDivElement>(null);
  const anchor = useRef<number>(undefined);
  const wheel = useRef(0);
  const { from, span } = useTickWindow();
  const selection = useMachine((machine) => machine.selection);

  useEffect(() => {
    const place = (): void => {
      const { tick, first, end } = clock.getState();
      const element = track.current as HTMLElement;
      for (const [name, at] of Object.entries({ tick, first, end })) {
        element.style.setProperty(`--${name}`, percent((at - from) / span));
      }
      element.ariaValueMin = `${first}`;
      element.ariaValueMax = `${end}`;
      element.ariaValueNow = `${tick}`;
    };
    place();
    return clock.subscribe(place);
  }, [from, span]);

  const drag = (event: PointerEvent<HTMLElement>): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    const { first, end } = clock.getState();
    const under = Math.round(from + ((event.clientX - left) / width) * span);
    const tick = Math.max(first, from, Math.min(end, from + span - 1, under));
    if (event.type === "pointerdown") {
      event.currentTarget.setPointerCapture(event.pointerId);
      anchor.current = event.shiftKey ? tick : undefined;
    }
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const start = anchor.current;
    if (start !== undefined)
      useMachine.setState({ selection: { from: Math.min(start, tick), to: Math.max(start, tick) } });
    go(tick);
  };

  return (
    <div
      ref={track}
      className="timeline-track"
      role="slider"
      aria-label="Timeline"
      aria-valuenow={0}
      tabIndex={0}
      title="Drag to scrub, Shift-drag to select, scroll to zoom"
      onPointerDown={drag}
      onPointerMove={drag}
      onKeyDown={onKeyDown}
      onWheel={({ deltaY }) => {
        wheel.current += deltaY;
        if (Math.abs(wheel.current) < WHEEL_A_ZOOM) return;
        zoomWindow(wheel.current < 0 ? 1 : -1);
        wheel.current = 0;
      }}
    >
      <div className="timeline-recorded" />
      {selection && (
        <div
          className="timeline-selection"
          style={{ left: percent((selection.from - from) / span), right: percent(1 - (selection.to - from) / span) }}
        />
      )}
      <span className="timeline-scale">
        {from > 0 && `${timeOf(from)} to `}
        {timeOf(from + span)}
      </span>
      <Marks />
      <Flag />
      <div className="timeline-cursor" />
    </div>
  );
}
