import type { Estimate, Measure } from "@amberdeck/lab/playtest";
import { signed } from "@amberdeck/lab/report";
import { counted } from "@amberdeck/runtime/fault";
import type { ReactNode } from "react";
import { isClear } from "../figures.ts";

/** A paired difference from the baseline. It is bright only if its interval leaves out 0. */
export function Change({ change, measure }: { change: Estimate; measure: Measure }): ReactNode {
  const clear = isClear(change);
  const verdict = clear ? "more than chance" : "could be chance";
  return (
    <span
      className="lab-figure lab-change"
      data-clear={clear}
      title={`On ${counted(change.count, "shared game")}: ${verdict}`}
    >
      <b>
        {signed(change.value, measure)}
        {measure.is !== undefined && " pts"}
      </b>{" "}
      <small>
        {signed(change.low, measure)} to {signed(change.high, measure)}
      </small>
    </span>
  );
}
