import type { FieldValue } from "@amberdeck/runtime/state";
import { csvFormatRows } from "d3-dsv";
import { columnNames, columnTitle, type Run, tunablesOf } from "../playtest/index.ts";

/** A spreadsheet would run text that starts like a formula; an apostrophe keeps it text. */
function cell(value: FieldValue | undefined): string {
  if (typeof value !== "string" && typeof value !== "object") return value === undefined ? "" : String(value);
  return (typeof value === "string" ? value : value.join(" ")).replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
}

/** A row for each game of the runs. */
export function gamesCsv(runs: readonly Run[]): string {
  const tunables = [...new Set(runs.flatMap(({ arm }) => Object.keys(tunablesOf(arm))))];
  const columns = columnNames(runs.flatMap(({ games }) => games));
  const header = [
    "bot",
    ...tunables.map((name) => `set.${name}`),
    "game",
    "seed",
    "ending",
    ...columns.map(columnTitle),
    "error",
  ];
  const rows = runs.flatMap(({ arm, games }) => {
    const set = tunablesOf(arm);
    return games.map(({ game, file, seed, ending, values, error }) => [
      arm.bot,
      ...tunables.map((name) => set[name]),
      file ?? game,
      seed,
      ending,
      ...columns.map((name) => values[name]),
      error && `${error.file}:${error.line}:${error.column}: ${error.message}`,
    ]);
  });
  return `${csvFormatRows([header, ...rows].map((row) => row.map(cell)))}\n`;
}
