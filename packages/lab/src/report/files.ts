import { type ArmResults, columnsOf, leadingMeasure, sampleOf, sourceOf, type Table } from "../playtest/index.ts";
import { type SeedQuestion, surveySeeds } from "../seeds/index.ts";
import { gamesCsv } from "./csv.ts";
import type { SeedSection } from "./listings.ts";
import { notableGames } from "./notable.ts";
import { type RunSection, reportPage } from "./page.ts";
import type { Playtest } from "./playtest.ts";
import { armTitle } from "./wording.ts";

/** With more runs than this, a report has no heat maps, and of the bots' games only errors and timeouts as replays. */
const DETAILED_RUNS = 12;
const HEAT_MAPS_A_RUN = 8;
const PICTURED_SEEDS = 100;

type Files = Map<string, string | Uint8Array>;

/** Adds the replays of a run's notable games to the files. */
async function runSection(
  table: Table,
  { runs, recorded }: Playtest,
  run: ArmResults,
  files: Files,
): Promise<RunSection> {
  const detailed = runs.length <= DETAILED_RUNS;
  const columns = columnsOf(run.games);
  const stem = `${runs.indexOf(run) + 1}-${armTitle(run.arm)
    .replace(/[^\w.=-]+/g, "-")
    .slice(0, 80)}`;
  const notable: RunSection["notable"][number][] = [];
  for (const each of notableGames(run.games, columns)) {
    const { game, ending, player } = each.game;
    const isKept = detailed || player !== undefined || ending === "error" || ending === "timeout";
    const path = isKept ? `replays/${stem}-game-${game}.replay` : undefined;
    const source = sourceOf(run, each.game, recorded);
    if (path) files.set(path, "recording" in source ? source.recording.bytes : await table.record(source));
    notable.push({ ...each, path });
  }
  const heatMaps: RunSection["heatMaps"][number][] = [];
  for (const layer of detailed ? run.heat.layers.slice(0, HEAT_MAPS_A_RUN) : [])
    heatMaps.push({ layer, ...(await table.heatMap(layer, sampleOf(run, layer, recorded))) });
  return { run, columns, notable, heatMaps };
}

async function seedSection(table: Table, { runs, recorded }: Playtest, question: SeedQuestion): Promise<SeedSection> {
  const survey = surveySeeds(runs, question);
  const pictures: Uint8Array[] = [];
  for (const { attempts } of survey.matching.slice(0, PICTURED_SEEDS))
    pictures.push(await table.picture(sourceOf(attempts[0].run, attempts[0].game, recorded)));
  return { survey, pictures };
}

/** The files of a playtest's report, by path: `report.html`, `games.csv` and `replays/`. */
export async function reportFiles(table: Table, playtest: Playtest): Promise<Files> {
  const files: Files = new Map();
  const sections: RunSection[] = [];
  for (const run of playtest.runs) sections.push(await runSection(table, playtest, run, files));
  const lead = leadingMeasure(
    sections.flatMap(({ columns }) => columns),
    playtest.schemas,
  );
  const seedList = playtest.seeds && (await seedSection(table, playtest, playtest.seeds));
  return files
    .set("report.html", reportPage({ ...playtest, lead, sections, seedList }))
    .set("games.csv", gamesCsv(playtest));
}
