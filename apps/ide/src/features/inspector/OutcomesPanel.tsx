import type { FieldValue } from "@amberdeck/runtime/state";
import type { ReactNode } from "react";
import { Empty } from "../../widgets/index.ts";
import { TickLink, useInspection } from "./parts.tsx";

function showField(value: FieldValue): string {
  if (typeof value === "object") return `(${value.map(showField).join(" ")})`;
  return typeof value === "boolean" ? (value ? "t" : "nil") : String(value);
}

export function OutcomesPanel(): ReactNode {
  const outcomes = useInspection("outcomes")?.outcomes;
  if (!outcomes) return null;
  if (outcomes.length === 0) {
    return (
      <Empty>
        Play a surface to its <code>resolve</code>: its outcome shows here, with the change it made to deck state.
      </Empty>
    );
  }
  return (
    <table className="table inspector-table">
      <thead>
        <tr>
          <th>Tick</th>
          <th>Surface</th>
          <th>Outcome</th>
          <th>Change to deck state</th>
        </tr>
      </thead>
      <tbody className="mono">
        {outcomes.toReversed().map(({ tick, surface, schema, value, changes }, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: one tick may hold several outcomes, and these rows no state
          <tr key={i}>
            <td>
              <TickLink tick={tick} />
            </td>
            <td>{surface}</td>
            <td>
              <span className="inspector-pair inspector-live">{schema}</span>{" "}
              {Object.entries(value).map(([field, each]) => (
                <span key={field} className="inspector-pair">
                  <span className="dim">{field}</span> {showField(each)}{" "}
                </span>
              ))}
            </td>
            <td>
              {changes.map(({ what, from, to }) => (
                <div key={what}>
                  <span className="dim">{what}</span> {from ?? "unset"} → <span className="good">{to}</span>
                </div>
              ))}
              {changes.length === 0 && <span className="dim">only recorded</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
