import {
  type ArmResults,
  type Column,
  type HeatLayer,
  type Measure,
  measuresOf,
  sampleOf,
  schemaColumns,
} from "@amberdeck/lab/playtest";
import { figure, writerOf } from "@amberdeck/lab/report";
import { type ReactNode, useCallback } from "react";
import { colourOf } from "../charts/Bar.tsx";
import { Change } from "../charts/Change.tsx";
import { Counts, Goals } from "../charts/Counts.tsx";
import { Histogram } from "../charts/Histogram.tsx";
import {
  changeIn,
  columnName,
  columnsIn,
  estimateIn,
  isClear,
  measureName,
  type PlayedArm,
  runName,
} from "../figures.ts";
import { HeatMaps } from "./HeatMaps.tsx";
import { Section, useFirst } from "./Section.tsx";
import { opener, type Shown } from "./shown.ts";

const FIRST_METRICS = 6;
const FIRST_CHANGES = 6;
const MISSION = { name: "mission", choices: ["success", "failure"] };

function Changes({ run, baseline }: { run: ArmResults; baseline: PlayedArm }): ReactNode {
  const moved = measuresOf([...columnsIn(run), ...columnsIn(baseline)]).flatMap((measure) => {
    const change = changeIn(run, baseline, measure);
    return change && isClear(change) ? { measure, change } : [];
  });
  const [shown, more] = useFirst(moved, FIRST_CHANGES, "changes");
  const write = (of: PlayedArm, measure: Measure): string => writerOf(measure)(estimateIn(of, measure)?.value ?? 0);
  return (
    <Section title="What moved since the baseline">
      {moved.length === 0 && <p className="lab-note">No figure moved by more than chance would move it.</p>}
      <table className="table lab-changes">
        <tbody>
          {shown.map(({ measure, change }) => (
            <tr key={JSON.stringify(measure)}>
              <th scope="row">{measureName(measure)}</th>
              <td>
                {write(baseline, measure)} → {write(run, measure)}
              </td>
              <td>
                <Change change={change} measure={measure} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </Section>
  );
}

function Cards({ columns, result, run }: Shown & { columns: readonly Column[] }): ReactNode {
  const declared = [MISSION, ...schemaColumns(result.schemas)];
  const open = opener(result, run);
  return (
    <div className="lab-cards">
      {columns.map((column) => {
        if (column.kind === "number")
          return <Histogram key={column.name} column={column} of={run.games.length} open={open} />;
        const choices = declared.find(
          ({ name, choices }) =>
            name === column.name && column.categories.every(({ label }) => choices?.includes(label)),
        )?.choices;
        return <Counts key={column.name} column={column} choices={choices} run={run} open={open} />;
      })}
    </div>
  );
}

/** A metric that is the same in every game needs no chart, and is often news: a tool that is never used. */
function Metrics({ columns, ...shown }: Shown & { columns: readonly Column[] }): ReactNode {
  const constant = columns.flatMap((each) => (each.kind === "number" && each.min === each.max ? each : []));
  const reach = (column: Column): number => (column.kind === "number" ? column.mean.count : 0);
  const varied = columns
    .filter((column) => !constant.some((each) => each === column))
    .sort((a, b) => reach(b) - reach(a));
  const [first, more] = useFirst(varied, FIRST_METRICS, "metrics");
  return (
    <Section title="Metrics">
      <Cards {...shown} columns={first} />
      {more}
      {constant.length > 0 && (
        <p className="lab-note">
          Never varied: {constant.map(({ name, min }) => `${columnName(name)} = ${figure(min)}`).join(", ")}
        </p>
      )}
    </Section>
  );
}

function RunHeat({ result: { files, recorded, state }, run }: Shown): ReactNode {
  const sample = useCallback((layer: HeatLayer) => sampleOf(run, layer, recorded), [run, recorded]);
  const { layers } = run.heat;
  if (state === "playing") return <p className="lab-note">These are drawn when the last game is in.</p>;
  if (layers.length > 0) return <HeatMaps files={files} layers={layers} sampleOf={sample} />;
  return (
    <p className="lab-note">
      Each <code>(mark 'name x y)</code> that the cart calls makes a heat map here.
    </p>
  );
}

/** One run, with what matters most at the top. */
export function Details(shown: Shown): ReactNode {
  const { result, run } = shown;
  const baseline = shown.before(run);
  const columns = columnsIn(run);
  const goals = columns.filter(({ name }) => name.startsWith("goals."));
  const metrics = columns.filter(({ name }) => name === "ticks" || name === "thinking" || name.startsWith("metrics."));
  const outcome = columns.filter((column) => !goals.includes(column) && !metrics.includes(column));
  if (columns.length === 0) return null;
  return (
    <div style={colourOf(result, run)}>
      <h3 className="lab-title">
        <b>{runName(run, result)}</b> in detail <small>Click a bar or an extreme to open its games.</small>
      </h3>
      {!run.isRecorded && <p className="lab-note">{result.botNotes?.get(run.arm.bot)}</p>}
      {baseline && result.state !== "playing" && <Changes run={run} baseline={baseline} />}
      {goals.length > 0 && (
        <Section title="Goals done">
          <Goals columns={goals} run={run} open={opener(result, run)} />
        </Section>
      )}
      <Section title="Outcome">
        <Cards {...shown} columns={outcome} />
      </Section>
      <Section title="Heat maps">
        <RunHeat {...shown} />
      </Section>
      {metrics.length > 0 && <Metrics {...shown} columns={metrics} />}
    </div>
  );
}
