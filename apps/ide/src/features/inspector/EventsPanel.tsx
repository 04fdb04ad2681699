import type { ReactNode } from "react";
import { Empty } from "../../widgets/index.ts";
import { TickLink, useInspection } from "./parts.tsx";

export function EventsPanel(): ReactNode {
  const happenings = useInspection("happenings")?.happenings;
  if (!happenings) return null;
  if (happenings.length === 0) {
    return (
      <Empty>
        Each <code>emit</code>, push, pop and change of a goal shows here, the latest first.
      </Empty>
    );
  }
  return (
    <table className="table inspector-table">
      <thead>
        <tr>
          <th>Tick</th>
          <th>Kind</th>
          <th>Name</th>
          <th className="inspector-wide">Detail</th>
        </tr>
      </thead>
      <tbody className="mono">
        {happenings.toReversed().map(({ tick, kind, name, detail }, i) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: one tick may hold the same event twice, and these rows no state
          <tr key={i}>
            <td>
              <TickLink tick={tick} />
            </td>
            <td className="dim">{kind}</td>
            <td>{name}</td>
            <td>{detail}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
