import { type Effect, rankingsOf } from "@amberdeck/lab/playtest";
import { type ReactNode, useMemo } from "react";
import { colourOf } from "../charts/Bar.tsx";
import { Change } from "../charts/Change.tsx";
import { isClear } from "../figures.ts";
import type { Shown } from "./shown.ts";

/** A change as a bar to the left or the right of the middle, with its interval as a whisker. */
function SignedBar({ change: { value, low, high }, full }: Pick<Effect, "change"> & { full: number }): ReactNode {
  const place = (each: number): number => 50 + (50 * each) / full;
  const stretch = (from: number, to: number): { left: string; right: string } => ({
    left: `${place(from)}%`,
    right: `${100 - place(to)}%`,
  });
  return (
    <span className="lab-bar lab-signed">
      <i style={stretch(Math.min(0, value), Math.max(0, value))} />
      <u style={stretch(low, high)} />
    </span>
  );
}

/** The tunables by how far each moves the figure. A line opens the games with its tunable up. */
export function Ranking({ result, measure, run: selected, select }: Shown): ReactNode {
  const { runs, plan } = result;
  const [ranking] = useMemo(() => rankingsOf(runs, plan.nudges ?? [], measure), [runs, plan, measure]);
  const { effects, idle } = ranking;
  const full = Math.max(...effects.flatMap(({ change }) => [-change.low, change.high])) || 1;
  return (
    <fieldset className="lab-overview lab-ranking" aria-label="Tunables by effect">
      <h3 className="lab-title">What raising each tunable does</h3>
      {effects.map(({ name, doc, down, up, change, runs: [, raised] }) => (
        <button
          key={name}
          type="button"
          className="lab-run"
          style={colourOf(result, raised)}
          data-clear={isClear(change)}
          aria-pressed={raised === selected}
          onClick={() => select(raised)}
        >
          <span>
            <span className="mono">{name}</span> <small>{doc}</small>
          </span>{" "}
          <span className="dim">
            {down} → {up}
          </span>{" "}
          <SignedBar change={change} full={full} /> <Change change={change} measure={measure} />
        </button>
      ))}
      {plan.nudges?.length === 0 && <p className="warn">These games read no tunable.</p>}
      {idle.length > 0 && <p className="lab-note">These changed no game: {idle.join(", ")}.</p>}
      <p className="lab-note">A faint bar could be chance: its 95% interval takes in 0.</p>
    </fieldset>
  );
}
