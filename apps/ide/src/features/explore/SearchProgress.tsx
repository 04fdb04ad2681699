import type { ReactNode } from "react";
import type { SearchStatus } from "./searching.ts";

export function SearchProgress({ ticks, budget }: NonNullable<SearchStatus["running"]>): ReactNode {
  return (
    <>
      <progress className="grow" aria-label="Ticks searched" value={ticks} max={budget} />
      <span className="dim explore-count">
        {ticks.toLocaleString("en")} of {budget.toLocaleString("en")} ticks
      </span>
    </>
  );
}
