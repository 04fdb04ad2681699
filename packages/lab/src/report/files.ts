import type { Schema } from "@amberdeck/runtime/state";
import {
  type ArmResults,
  columnsOf,
  leadingMeasure,
  type Plan,
  type Recording,
  type RecordingRules,
  type Sweep,
  type Table,
} from "../playtest/index.ts";
import { gamesCsv } from "./csv.ts";
import { notableGames } from "./notable.ts";
import { type RunSection, reportPage } from "./page.ts";
import { armTitle } from "./wording.ts";

/** With more runs than this, a report has no heat maps, and replays only of errors and timeouts. */
const DETAILED_RUNS = 12;
const HEAT_MAPS_A_RUN = 8;

export interface Playtest {
  readonly title: string;
  readonly schemas: readonly Schema[];
  readonly sweeps: readonly Sweep[];
  readonly nudges?: Plan["nudges"];
  readonly runs: readonly ArmResults[];
  /** What the one run played, if it is of recordings. */
  readonly recorded?: { readonly recordings: readonly Recording[]; readonly rules: RecordingRules };
}

/** The files of a playtest's report, by path: `report.html`, `games.csv` and `replays/`. */
export async function reportFiles(
  table: Table,
  { title, schemas, sweeps, nudges, runs, recorded }: Playtest,
): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  const detailed = runs.length <= DETAILED_RUNS;
  const sections: RunSection[] = [];
  for (const [index, run] of runs.entries()) {
    const columns = columnsOf(run.games);
    const stem = `${index + 1}-${armTitle(run.arm)
      .replace(/[^\w.=-]+/g, "-")
      .slice(0, 80)}`;
    const notable: RunSection["notable"][number][] = [];
    for (const each of notableGames(run.games, columns)) {
      const { game, ending } = each.game;
      const path =
        detailed || ending === "error" || ending === "timeout" ? `replays/${stem}-game-${game}.replay` : undefined;
      if (path) files.set(path, recorded ? recorded.recordings[game].bytes : await table.record(run.arm, game));
      notable.push({ ...each, path });
    }
    const heatMaps: RunSection["heatMaps"][number][] = [];
    for (const layer of detailed ? run.heat.layers.slice(0, HEAT_MAPS_A_RUN) : []) {
      const source = recorded ? { recording: recorded.recordings[layer.firstGame], rules: recorded.rules } : run.arm;
      heatMaps.push({ layer, png: await table.heatMap(layer, source) });
    }
    sections.push({ run, columns, notable, heatMaps });
  }
  const lead = leadingMeasure(
    sections.flatMap(({ columns }) => columns),
    schemas,
  );
  return files
    .set("report.html", reportPage({ title, sweeps, nudges, lead, sections }))
    .set("games.csv", gamesCsv(runs));
}
