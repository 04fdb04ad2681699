// The parts of the terminal's report that list single things: bots, people, comments and seeds.
import {
  attemptText,
  describedBots,
  milestoneLines,
  milestoneText,
  type Playtest,
  peopleOf,
  peopleTable,
  remarksOf,
  remarkTitle,
  seedTitle,
  surveyText,
  VERDICT_NAMES,
} from "@amberdeck/lab/report";
import { type SeedRow, surveySeeds } from "@amberdeck/lab/seeds";
import { aligned } from "../../terminal/columns.ts";

const WHOLE = Number.POSITIVE_INFINITY;
const LISTED_SEEDS = 1000;

function headed(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines] : [];
}

function botLines(playtest: Playtest): string[] {
  const rows = describedBots(playtest);
  return rows.length > 0 ? headed("How the bots play:", aligned(rows, "  ", WHOLE)) : [];
}

function milestones({ runs, milestone }: Playtest): string[] {
  if (!milestone) return [];
  return ["", ...milestoneLines(runs, milestone).map((line) => `${line.player}: ${milestoneText(milestone, line)}.`)];
}

function peopleLines(playtest: Playtest): string[] {
  const people = peopleOf(playtest);
  const remarks = remarksOf(playtest).flatMap((remark) => [
    `  ${remarkTitle(remark).replace(/\s/g, " ")}:`,
    ...remark.text.split(/\r?\n/).map((line) => `    ${line}`),
  ]);
  return [...(people.length > 0 ? ["", ...aligned(peopleTable(people), "")] : []), ...headed("Comments:", remarks)];
}

/** For each scenario, the clause that makes a `defscenario` play these seeds. */
function seedClauses(rows: readonly SeedRow[]): string[] {
  return [...new Set(rows.map(({ scenario }) => scenario))].map((scenario) => {
    const seeds = new Set(rows.filter((row) => row.scenario === scenario).map(({ seed }) => seed));
    return `  (seeds ${[...seeds].join(" ")})${scenario === undefined ? "" : `  ; of ${scenario}`}`;
  });
}

function seedLines({ runs, seeds }: Playtest): string[] {
  if (!seeds) return [];
  const survey = surveySeeds(runs, seeds);
  const { matching, rows, margin } = survey;
  const table = matching
    .slice(0, LISTED_SEEDS)
    .map((row) => [
      seedTitle(row),
      VERDICT_NAMES[row.verdict],
      ...row.attempts.map((attempt) => `${attempt.player} ${attemptText(attempt, margin)}`),
    ]);
  const rest = matching.length - table.length;
  return [
    "",
    surveyText(survey),
    ...(table.length > 0 ? aligned(table, "  ") : []),
    ...(rest > 0 ? [`  And ${rest} more, which --json lists.`] : []),
    ...headed(
      "For a defscenario, which --keep NAME writes:",
      matching.length < rows.length ? seedClauses(matching) : [],
    ),
  ];
}

export function listings(playtest: Playtest): string[] {
  return [milestones, botLines, peopleLines, seedLines].flatMap((lines) => lines(playtest));
}
