import {
  type ArmResults,
  type Column,
  columnsOf,
  columnTitle,
  DECK_MEASURES,
  endedBy,
  estimate,
  faultsOf,
  leadingMeasure,
  type Measure,
  measureTitle,
  type Ranking,
  rankingsOf,
} from "@amberdeck/lab/playtest";
import {
  armTitle,
  figure,
  hiddenStateNotice,
  type Playtest,
  percent,
  rankingTitle,
  scenarioTable,
  signed,
  withInterval,
  writerOf,
} from "@amberdeck/lab/report";
import { aligned } from "../../terminal/columns.ts";
import { listings } from "./listings.ts";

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

function details(run: ArmResults, columns: readonly Column[]): string[] {
  const [counts, numbers] = [columns.flatMap(countRows), columns.flatMap(numberRows)];
  return [
    armTitle(run.arm),
    ...(counts.length > 0 ? [...aligned(counts, "  "), ""] : []),
    ...(numbers.length > 0
      ? [...aligned([["", "mean", "min", "p10", "median", "p90", "max", ""], ...numbers], "  "), ""]
      : []),
  ];
}

/** Scenarios against bots, if several scenarios were played. */
function byScenario(runs: readonly ArmResults[], lead: Measure | undefined): string[] {
  const table = scenarioTable(runs);
  if (!table || !lead || table.bots.length < 2) return [];
  const cell = ({ games }: ArmResults): string => {
    const found = estimate(games, lead);
    return found ? writerOf(lead)(found.value) : "";
  };
  const rows = table.rows.map((row) => [row.scenario, ...row.runs.map(cell)]);
  return ["", ...aligned([[measureTitle(lead), ...table.bots], ...rows], "")];
}

function rankingLines(ranking: Ranking, lead: Measure): string[] {
  const rows = ranking.effects.map(({ name, doc, down, up, change }) => [
    name,
    `${down} to ${up}`,
    withInterval(change, (value) => signed(value, lead)),
    doc,
  ]);
  const idle = ranking.idle.length > 0 ? [`  These changed no game: ${ranking.idle.join(", ")}.`] : [];
  const lines = [...(rows.length > 0 ? aligned(rows, "  ", Number.POSITIVE_INFINITY) : []), ...idle];
  return ["", `${rankingTitle(ranking, lead)}:`, ...(lines.length > 0 ? lines : ["  These games read no tunable."])];
}

/** The results for a terminal: each run in full if there are few, then a line for each. */
export function resultTable(playtest: Playtest): string {
  const { runs: all, nudges, schemas, recorded } = playtest;
  const runs = all.filter(({ arm }) => arm.nudged === undefined);
  const columns = runs.map(({ games }) => columnsOf(games));
  const lead = leadingMeasure(nudges ? all.flatMap(({ games }) => columnsOf(games)) : columns.flat(), schemas);
  const deckMeasures = runs[0].arm.round ? DECK_MEASURES : [];
  const overview = runs.map((run) => {
    const { arm, games } = run;
    const found = lead && estimate(games, lead);
    const { cancelled, timeouts, errors } = faultsOf(run);
    return [
      armTitle(arm),
      `${games.length}`,
      ...(recorded ? [`${endedBy(games, "gave-up").length}`] : []),
      ...[cancelled, timeouts, errors].map(String),
      found ? withInterval(found, writerOf(lead)) : "",
      ...deckMeasures.map((measure) => figure(estimate(games, measure)?.value ?? 0)),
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
        [
          "run",
          "games",
          ...(recorded ? ["gave up"] : []),
          "cancelled",
          "timeouts",
          "errors",
          lead ? `${measureTitle(lead)} (95% interval)` : "",
          ...deckMeasures.map(measureTitle),
          "",
        ],
        ...overview,
      ],
      "",
    ),
    ...byScenario(runs, lead),
    ...(nudges && lead ? rankingsOf(all, nudges, lead).flatMap((ranking) => rankingLines(ranking, lead)) : []),
    ...listings(playtest),
    ...(notice ? ["", notice] : []),
    ...listed("These are set aside, and not counted:", true),
    ...listed("These no longer play through:", false),
  ].join("\n");
}
