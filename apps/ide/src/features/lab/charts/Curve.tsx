import type { ArmResults, Estimate } from "@amberdeck/lab/playtest";
import { figure, withInterval, writerOf } from "@amberdeck/lab/report";
import { Toolbar } from "radix-ui";
import type { ReactNode } from "react";
import { estimateIn, measureName, type PlayedArm, runName } from "../figures.ts";
import type { Shown } from "../results/shown.ts";
import { axisOf } from "./axis.ts";
import { colourOf } from "./Bar.tsx";

const MOST_LABELS = 13;
const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

interface Point {
  readonly run: ArmResults;
  readonly x: number;
  readonly y: Estimate;
}

/** Maps the span of some numbers to 0..100. */
function scaleOf(numbers: readonly number[]): { place(value: number): number; marks: number[] } {
  const [low, high] = [Math.min(...numbers), Math.max(...numbers)];
  return {
    place: (value) => (high > low ? (100 * (value - low)) / (high - low) : 50),
    marks: [...new Set(QUARTERS.map((share) => low + share * (high - low)))],
  };
}

/** A figure along an axis: a line for each bot in the band of its interval, and the baseline's in dashes. */
export function Curve({ result, measure, run: selected, before, select }: Shown): ReactNode {
  const { plan, runs, search } = result;
  const { name, values, labels, tunable, placeOf } = axisOf(result);
  const pointsOf = (bot: string, source: (run: ArmResults) => PlayedArm | undefined): Point[] =>
    runs.flatMap((run) => {
      const from = run.arm.bot === bot && source(run);
      const y = from && estimateIn(from, measure);
      return y ? { run, x: placeOf(run), y } : [];
    });
  const series = plan.bots
    .map((bot) => ({ bot, points: pointsOf(bot, (run) => run), old: pointsOf(bot, before) }))
    .filter(({ points }) => points.length > 0);
  if (series.length === 0) return null;

  const isRate = measure.is !== undefined;
  const heights = series.flatMap(({ points, old }) => [...points, ...old].flatMap(({ y }) => [y.low, y.high]));
  // Each name is given a column of its own to stand in.
  const across = scaleOf(labels ? [-0.5, labels.length - 0.5] : values);
  const up = scaleOf(isRate ? [0, 1] : [...heights, ...(search ? [search.target] : [])]);
  const path = (points: readonly Point[], part: keyof Estimate): string =>
    points.map(({ x, y }) => `${across.place(x)},${100 - up.place(y[part])}`).join(" ");
  const present = tunable && across.place(tunable.value);
  const level = (value: number): { bottom: string } => ({ bottom: `${up.place(value)}%` });

  return (
    <figure className="lab-curve">
      <Toolbar.Root className="lab-plot" aria-label={`${measureName(measure)} by ${name}`}>
        {up.marks.map((y) => (
          <div key={y} className="lab-level" style={level(y)}>
            <small>{isRate ? `${y * 100}%` : figure(y)}</small>
          </div>
        ))}
        {search && (
          <div className="lab-level lab-target" style={level(search.target)}>
            <small>target</small>
          </div>
        )}
        {(labels || (values.length <= MOST_LABELS && !search) ? values : across.marks).map((x) => (
          <small
            key={x}
            className="lab-mark truncate"
            style={{ left: `${across.place(x)}%`, maxWidth: labels && `${100 / labels.length}%` }}
          >
            {labels?.[x] ?? figure(x)}
          </small>
        ))}
        {present !== undefined && present >= 0 && present <= 100 && values.length > 1 && (
          <div className="lab-present" style={{ left: `${present}%` }}>
            <small>as set</small>
          </div>
        )}
        {series.map(({ bot, points, old }) => (
          <div key={bot} style={colourOf(result, points[0].run)}>
            <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
              <polygon points={`${path(points, "low")} ${path(points.toReversed(), "high")}`} />
              <polyline points={path(points, "value")} />
              <polyline points={path(old, "value")} strokeDasharray="3 5" />
            </svg>
            {points.map(({ run, x, y }) => {
              const told = `${runName(run, result)}: ${withInterval(y, writerOf(measure))}`;
              return (
                <Toolbar.Button
                  key={x}
                  className="lab-point"
                  style={{ left: `${across.place(x)}%`, ...level(y.value) }}
                  aria-label={told}
                  title={told}
                  aria-pressed={run === selected}
                  onClick={() => select(run)}
                />
              );
            })}
          </div>
        ))}
      </Toolbar.Root>
      <figcaption className="lab-note">
        {series.map(({ bot, points }) => (
          <b key={bot} style={colourOf(result, points[0].run)}>
            ● {bot}{" "}
          </b>
        ))}
        {tunable ? <span className="mono">{name}</span> : `${measureName(measure)}, by ${name}`}
        {tunable?.doc && `: ${tunable.doc}`}
        {series.some(({ old }) => old.length > 0) && " · dashes are the baseline"}
      </figcaption>
    </figure>
  );
}
