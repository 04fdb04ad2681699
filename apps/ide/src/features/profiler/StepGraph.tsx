import type { MouseEvent, ReactNode } from "react";
import { useAnswer } from "../../machine/query.ts";
import { seek } from "../../machine/transport.ts";
import { useTickWindow } from "../../machine/window.ts";
import { toastError } from "../../widgets/index.ts";
import { FULL_SCALE_STEPS } from "./scale.ts";

const MOST_COLUMNS = 150;
const HEIGHT = 100;
const HEADROOM = 1.25;

/** Steps per tick over the timeline's stretch. The scale is by square root, so that a light cart's shape shows too. */
export function StepGraph(): ReactNode {
  const { from, span } = useTickWindow();
  const count = Math.min(span, MOST_COLUMNS);
  const columns = useAnswer((host) => host.columns(from, span, count), [from, span]);
  const steps = columns?.steps ?? [];
  const top = Math.max(FULL_SCALE_STEPS * HEADROOM, ...steps);
  const height = (of: number): number => Math.sqrt(of / top) * HEIGHT;
  const bars = (over: boolean): string =>
    steps
      .map((each, x) =>
        each > 0 && each > FULL_SCALE_STEPS === over ? `M${x} ${HEIGHT}v${-height(each)}h1V${HEIGHT}z` : "",
      )
      .join("");
  const goToColumn = ({ currentTarget, clientX }: MouseEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const tick = columns?.peaks[Math.floor(((clientX - left) / width) * count)];
    if (tick) seek(tick).catch(toastError);
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the timeline and the link to the peak do this by keyboard
    <div className="profiler-graph" role="img" aria-label="Steps per tick, against full scale" onClick={goToColumn}>
      <svg viewBox={`0 0 ${count} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={bars(false)} />
        <path d={bars(true)} className="bad" />
      </svg>
      <span style={{ top: `${HEIGHT - height(FULL_SCALE_STEPS)}%` }}>full scale</span>
    </div>
  );
}
