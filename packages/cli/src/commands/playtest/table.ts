import {
  type Column,
  columnsOf,
  columnTitle,
  estimate,
  faultsOf,
  leadingMeasure,
  measureTitle,
  type Run,
} from "@amberdeck/lab/playtest";
import { armTitle, figure, hiddenStateNotice, percent, withInterval, writerOf } from "@amberdeck/lab/report";
import type { Schema } from "@amberdeck/runtime/state";
import { aligned } from "../../terminal/columns.ts";

/** With more runs than this, only the overview is printed. */
const DETAILED_RUNS = 4;
const SHOWN_CATEGORIES = 12;
const BAR_WIDTH = 20;
const SPARKS = " ▁▂▃▄▅▆▇█";

function bar(share: number): string {
  return "█".repeat(Math.round(share * BAR_WIDTH));
}

function countRows(column: Column): string[][] {
  if (column.kind !== "counts") return [];
  const rest = column.categories.length - SHOWN_CATEGORIES;
  const rows = column.categories
    .slice(0, SHOWN_CATEGORIES)
    .map(({ label, games, rate }, i) => [
      i === 0 ? columnTitle(column.name) : "",
      label,
      `${games.length}`,
      withInterval(rate, percent),
      bar(rate.value),
    ]);
  return rest > 0 ? [...rows, ["", `and ${rest} more`, "", "", ""]] : rows;
}

function numberRows(column: Column): string[][] {
  if (column.kind !== "number") return [];
  const { name, mean, min, p10, median, p90, max, bins } = column;
  const most = Math.max(...bins.map(({ games }) => games.length));
  const spark = bins.map(({ games }) => SPARKS[Math.ceil((games.length / most) * (SPARKS.length - 1))]).join("");
  return [[columnTitle(name), withInterval(mean, figure), ...[min, p10, median, p90, max].map(figure), spark]];
}

function details(run: Run, columns: readonly Column[]): string[] {
  const [counts, numbers] = [columns.flatMap(countRows), columns.flatMap(numberRows)];
  return [
    armTitle(run.arm),
    ...(counts.length > 0 ? [...aligned(counts, "  "), ""] : []),
    ...(numbers.length > 0
      ? [...aligned([["", "mean", "min", "p10", "median", "p90", "max", ""], ...numbers], "  "), ""]
      : []),
  ];
}

/** The results for a terminal: each run in full if there are few, then a line for each. */
export function resultTable(runs: readonly Run[], schemas: readonly Schema[]): string {
  const columns = runs.map(({ games }) => columnsOf(games));
  const lead = leadingMeasure(columns.flat(), schemas);
  const overview = runs.map((run) => {
    const { arm, games } = run;
    const found = lead && estimate(games, lead);
    const { cancelled, timeouts, errors } = faultsOf(run);
    return [
      armTitle(arm),
      `${games.length}`,
      ...[cancelled, timeouts, errors].map(String),
      found ? withInterval(found, writerOf(lead)) : "",
      found && lead.is !== undefined ? bar(found.value) : "",
    ];
  });
  const notice = hiddenStateNotice(runs);
  const problems = runs.flatMap((run) => run.problems);
  const listed = (heading: string, setAside: boolean): string[] => {
    const lines = problems
      .filter(({ isSetAside }) => isSetAside === setAside)
      .map((each) => `  ${each.file}: ${each.problem}`);
    return lines.length > 0 ? ["", heading, ...lines] : [];
  };
  return [
    ...(runs.length <= DETAILED_RUNS ? runs.flatMap((run, i) => details(run, columns[i])) : []),
    ...aligned(
      [
        ["run", "games", "cancelled", "timeouts", "errors", lead ? `${measureTitle(lead)} (95% interval)` : "", ""],
        ...overview,
      ],
      "",
    ),
    ...(notice ? ["", notice] : []),
    ...listed("These are set aside, and not counted:", true),
    ...listed("These no longer play through:", false),
  ].join("\n");
}
