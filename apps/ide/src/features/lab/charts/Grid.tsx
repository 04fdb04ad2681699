import { signed, withInterval, writerOf } from "@amberdeck/lab/report";
import { Toolbar } from "radix-ui";
import type { CSSProperties, ReactNode } from "react";
import { changeIn, estimateIn, measureName, runName } from "../figures.ts";
import type { Shown } from "../results/shown.ts";
import { colourOf } from "./Bar.tsx";

/** The selected bot's figure against two tunables, brighter where it is higher. */
export function Grid({ result, measure, run: selected, before, select }: Shown): ReactNode {
  const [down, across] = result.sweeps;
  const { bot } = selected.arm;
  const runs = result.runs.filter(({ arm }) => arm.bot === bot);
  const figures = runs.flatMap((run) => estimateIn(run, measure)?.value ?? []);
  const [low, high] = measure.is === undefined ? [Math.min(...figures), Math.max(...figures)] : [0, 1];
  const write = writerOf(measure);

  const cell = (row: number, column: number): ReactNode => {
    const run = runs[row * across.values.length + column];
    const found = estimateIn(run, measure);
    if (!found) return null;
    const change = changeIn(run, before(run), measure);
    const told = `${runName(run, result)}: ${withInterval(found, write)}`;
    return (
      <Toolbar.Button
        style={{ "--level": (found.value - low) / (high - low || 1) } as CSSProperties}
        aria-label={told}
        title={told}
        aria-pressed={run === selected}
        onClick={() => select(run)}
      >
        {write(found.value)} {change && <small>{signed(change.value, measure)}</small>}
      </Toolbar.Button>
    );
  };

  return (
    <Toolbar.Root
      className="lab-grid"
      style={colourOf(result, selected)}
      aria-label={`${measureName(measure)} of ${bot}`}
    >
      <table>
        <thead>
          <tr>
            <td>{bot}</td>
            <th scope="colgroup" colSpan={across.values.length} className="mono">
              {across.name}
            </th>
          </tr>
          <tr>
            <th scope="col" className="mono">
              {down.name}
            </th>
            {across.values.map((value) => (
              <th key={value} scope="col">
                {value}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {down.values.map((value, row) => (
            <tr key={value}>
              <th scope="row">{value}</th>
              {across.values.map((other, column) => (
                <td key={other}>{cell(row, column)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Toolbar.Root>
  );
}
