import { type ArmResults, type Column, type Measure, measuresOf, schemaColumns } from "@amberdeck/lab/playtest";
import { figure, writerOf } from "@amberdeck/lab/report";
import { type ReactNode, useState } from "react";
import { Button } from "../../../widgets/index.ts";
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
import { opener, type Shown } from "./shown.ts";

const FIRST_METRICS = 6;
const FIRST_CHANGES = 6;
const MISSION = { name: "mission", choices: ["success", "failure"] };

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="lab-section" aria-label={title}>
      <h4 className="legend">{title}</h4>
      {children}
    </section>
  );
}

/** The first few of a list, and a button for the rest. */
function useFirst<T>(all: readonly T[], first: number, noun: string): [readonly T[], ReactNode] {
  const [whole, setWhole] = useState(false);
  const button = all.length > first && (
    <Button variant="quiet" aria-expanded={whole} onClick={() => setWhole(!whole)}>
      {whole ? `Show fewer ${noun}` : `Show all ${all.length} ${noun}`}
    </Button>
  );
  return [whole ? all : all.slice(0, first), button];
}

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

/** One run, with what matters most at the top. */
export function Details(shown: Shown): ReactNode {
  const { result, run } = shown;
  const baseline = shown.before(run);
  const columns = columnsIn(run);
  const goals = columns.filter(({ name }) => name.startsWith("goals."));
  const metrics = columns.filter(({ name }) => name === "ticks" || name.startsWith("metrics."));
  const outcome = columns.filter((column) => !goals.includes(column) && !metrics.includes(column));
  if (columns.length === 0) return null;
  return (
    <div style={colourOf(result, run)}>
      <h3 className="lab-title">
        <b>{runName(run, result)}</b> in detail <small>Click a bar or an extreme to open its games.</small>
      </h3>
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
        <HeatMaps result={result} run={run} />
      </Section>
      {metrics.length > 0 && <Metrics {...shown} columns={metrics} />}
    </div>
  );
}
