import type { Commit, Payment } from "@amberdeck/runtime";
import type { FieldValue } from "@amberdeck/runtime/state";
import type { ReactNode } from "react";
import { Empty } from "../../widgets/index.ts";
import { TickLink, useInspection } from "./parts.tsx";

function showField(value: FieldValue): string {
  if (typeof value === "object") return `(${value.map(showField).join(" ")})`;
  return typeof value === "boolean" ? (value ? "t" : "nil") : String(value);
}

function Outcome({ commit: { surface, schema, value } }: { commit: Commit }): ReactNode {
  return (
    <>
      <td>{surface}</td>
      <td>
        <span className="inspector-pair inspector-live">{schema}</span>{" "}
        {Object.entries(value).map(([field, each]) => (
          <span key={field} className="inspector-pair">
            <span className="dim">{field}</span> {showField(each)}{" "}
          </span>
        ))}
      </td>
    </>
  );
}

function Pay({ payment: { mission, goal } }: { payment: Payment }): ReactNode {
  return (
    <>
      <td>
        <span className="dim">mission</span> {mission}
      </td>
      <td>{goal === null ? "success: the escrow is paid" : `the goal ${goal} pays`}</td>
    </>
  );
}

/** Within a tick, a change comes after the one whose result it starts from. */
function inOrder(a: Commit | Payment, b: Commit | Payment): number {
  const leadsTo = (first: Commit | Payment, next: Commit | Payment): boolean =>
    first.changes.some(({ what, to }) => next.changes.some((change) => change.what === what && change.from === to));
  return a.tick - b.tick || Number(leadsTo(b, a)) - Number(leadsTo(a, b));
}

export function OutcomesPanel(): ReactNode {
  const seen = useInspection("outcomes", "payments");
  if (!seen) return null;
  const rows = [...seen.outcomes, ...seen.payments].sort(inOrder).reverse();
  if (rows.length === 0) {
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
          <th>From</th>
          <th>Outcome</th>
          <th>Change to deck state</th>
        </tr>
      </thead>
      <tbody className="mono">
        {rows.map((row, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: one tick may hold several outcomes, and these rows no state
          <tr key={i}>
            <td>
              <TickLink tick={row.tick} />
            </td>
            {"mission" in row ? <Pay payment={row} /> : <Outcome commit={row} />}
            <td>
              {row.changes.map(({ what, from, to }) => (
                <div key={what}>
                  <span className="dim">{what}</span> {from ?? "unset"} → <span className="good">{to}</span>
                </div>
              ))}
              {row.changes.length === 0 && <span className="dim">only recorded</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
