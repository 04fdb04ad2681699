import { endedBy } from "@amberdeck/lab/playtest";
import { writerOf } from "@amberdeck/lab/report";
import { counted } from "@amberdeck/runtime/fault";
import { Fragment, type ReactNode } from "react";
import { Bar, colourOf } from "../charts/Bar.tsx";
import { Change } from "../charts/Change.tsx";
import { changeIn, estimateIn, intervalText, pointOf, runName } from "../figures.ts";
import type { Shown } from "./shown.ts";

/** The bots side by side: in every scenario, or in a sweep or a campaign, at the point that is selected. */
export function Overview({ result, measure, run: selected, before, select }: Shown): ReactNode {
  const point = pointOf(selected, result);
  const isOfScenarios = result.question === "scenarios" || result.question === "recordings";
  const runs = result.runs.filter((run) => isOfScenarios || pointOf(run, result) === point);
  const highest = Math.max(...runs.map((run) => estimateIn(run, measure)?.high ?? 0));
  return (
    <fieldset className="lab-overview" aria-label="Runs">
      {point && !isOfScenarios && <h3 className="lab-title">At {point}</h3>}
      {runs.map((run, i) => {
        const found = estimateIn(run, measure);
        const change = changeIn(run, before(run), measure);
        const scenario =
          isOfScenarios &&
          run.arm.setup.scenario !== runs[i - 1]?.arm.setup.scenario &&
          (run.arm.setup.scenario ?? "No scenario");
        const gaveUp = endedBy(run.games, "gave-up").length;
        return (
          <Fragment key={runName(run, result)}>
            {scenario && <h3 className="lab-title">{scenario}</h3>}
            <button
              type="button"
              className="lab-run"
              style={colourOf(result, run)}
              title={run.isRecorded ? undefined : result.botNotes?.get(run.arm.bot)}
              aria-pressed={run === selected}
              onClick={() => select(run)}
            >
              <span className="truncate">
                {run.arm.bot}{" "}
                <small>
                  {counted(run.games.length, "game")}
                  {gaveUp > 0 && `, ${gaveUp} given up`}
                </small>
              </span>{" "}
              <Bar estimate={found} full={measure.is === undefined ? highest : 1} />
              <span className="lab-figure">
                <b>{found ? writerOf(measure)(found.value) : "–"}</b>{" "}
                <small>{found && intervalText(found, measure)}</small>
              </span>{" "}
              {change && <Change change={change} measure={measure} />}
            </button>
          </Fragment>
        );
      })}
      <p className="lab-note">Under each figure is its 95% interval: where the true figure very likely lies.</p>
    </fieldset>
  );
}
