import "./cost-table.css";
import "./profiler.css";
import type { Profile } from "@amberdeck/emulator/debugger";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { openPlace } from "../../editor/index.ts";
import { useAnswer } from "../../machine/query.ts";
import { useMachine } from "../../machine/store.ts";
import { seek } from "../../machine/transport.ts";
import { Empty, toastError } from "../../widgets/index.ts";
import { useCost } from "./CostMeter.tsx";
import { useHeat } from "./heat.ts";
import { MeterBar } from "./MeterBar.tsx";
import { StepGraph } from "./StepGraph.tsx";
import { FULL_SCALE_STEPS, shortCount } from "./scale.ts";

const REFRESH_MS = 1000;
const SHOWN_FUNCTIONS = 100;
const COLUMNS = { self: "Own steps", total: "With calls", calls: "Calls" } as const;

function Steps(): ReactNode {
  const cost = useCost();
  if (!cost) return null;
  const isOver = cost.steps > FULL_SCALE_STEPS;
  return (
    <div className="profiler-meters">
      <div className={isOver ? "warn" : undefined}>
        <span className="legend">Steps</span> <MeterBar value={cost.steps} limit={FULL_SCALE_STEPS} />{" "}
        <span className="truncate">
          {shortCount(cost.steps)}{" "}
          <span className="dim">
            {isOver ? "is over" : "of"} {shortCount(FULL_SCALE_STEPS)} (our estimate)
          </span>
        </span>
      </div>
      {cost.peakSteps > 0 && (
        <button type="button" className="link" onClick={() => seek(cost.peakTick).catch(toastError)}>
          Peak: {shortCount(cost.peakSteps)} steps in tick {cost.peakTick}
        </button>
      )}
    </div>
  );
}

function Functions({ profile }: { profile: Profile }): ReactNode {
  const [order, setOrder] = useState<keyof typeof COLUMNS>("self");
  const { from, to, steps, functions } = profile;
  if (steps === 0)
    return <Empty>No code ran in these ticks. Play, or Shift-drag on the timeline to choose others.</Empty>;
  const columns = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
  return (
    <table className="table cost-table profiler-table" aria-label="Steps by function">
      <thead>
        <tr>
          <th>{from === to ? `Tick ${to}` : `Ticks ${from} to ${to}`}</th>
          {columns.map((column) => (
            <th key={column} aria-sort={column === order ? "descending" : undefined}>
              <button type="button" onClick={() => setOrder(column)}>
                {COLUMNS[column]}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody className="mono">
        {functions
          .toSorted((a, b) => b[order] - a[order])
          .slice(0, SHOWN_FUNCTIONS)
          .map(({ name, span, ...cost }) => (
            <tr key={`${name} ${span?.file} ${span?.start}`}>
              <td
                className="truncate cost-share"
                style={{ "--share": `${(100 * cost[order === "total" ? order : "self"]) / steps}%` } as CSSProperties}
              >
                {span ? (
                  <button type="button" title={`${span.file}:${span.line}`} onClick={() => openPlace(span)}>
                    {name}
                  </button>
                ) : (
                  <span className="dim">{name}</span>
                )}
              </td>
              {columns.map((column) => (
                <td key={column}>{cost[column].toLocaleString("en")}</td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

export function ProfilerPanel(): ReactNode {
  const selection = useMachine((machine) => machine.selection);
  const profile = useAnswer((host) => host.profile(selection), selection, REFRESH_MS);
  useEffect(() => {
    useHeat.setState({ profile });
    return () => useHeat.setState({ profile: undefined });
  }, [profile]);
  return (
    <div className="profiler">
      <div className="profiler-cost">
        <StepGraph />
        <Steps />
      </div>
      <div className="profiler-functions">{profile && <Functions profile={profile} />}</div>
    </div>
  );
}
