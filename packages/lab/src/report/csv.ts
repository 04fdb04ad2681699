import { placeText } from "@amberdeck/emulator/cart";
import type { FieldValue } from "@amberdeck/runtime/state";
import { csvFormatRows } from "d3-dsv";
import { type Arm, columnNames, columnTitle, tunablesOf } from "../playtest/index.ts";
import type { Playtest } from "./playtest.ts";

/** A spreadsheet would run text that starts like a formula; an apostrophe keeps it text. */
function cell(value: FieldValue | undefined): string {
  if (typeof value !== "string" && typeof value !== "object") return value === undefined ? "" : String(value);
  return (typeof value === "string" ? value : value.join(" ")).replace(/^(?=\s*[=+\-@]|[\t\r])/, "'");
}

/** The headings that are not a cart's to choose. A field of such a name is headed `fields.NAME`. */
const OWN_HEADINGS = /^(bot|game|seed|ending|error|(set|goals|metrics)\..*)$/;

/** Columns that are there only if some run has a value for them. */
const PLACINGS: readonly (readonly [heading: string, of: (arm: Arm) => string | number | undefined])[] = [
  ["scenario", ({ setup }) => setup.scenario],
  ["round", ({ round }) => round?.number],
];

function heading(column: string, taken: readonly string[]): string {
  const title = columnTitle(column);
  return OWN_HEADINGS.test(title) || taken.includes(title) ? column : title;
}

/** A row for each game of the runs, and then one for each recording that was set aside. */
export function gamesCsv({ runs, recorded }: Pick<Playtest, "runs" | "recorded">): string {
  const recordings = recorded?.recordings ?? [];
  const personal = recordings.some(({ testimony }) => testimony) ? ["player", "comments"] : [];
  const tunables = [...new Set(runs.flatMap(({ arm }) => Object.keys(tunablesOf(arm))))];
  const columns = columnNames(runs.flatMap(({ games }) => games));
  const placings = PLACINGS.filter(([, of]) => runs.some(({ arm }) => of(arm) !== undefined));
  const taken = placings.map(([name]) => name);
  const header = [
    "bot",
    ...taken,
    ...tunables.map((name) => `set.${name}`),
    "game",
    "seed",
    "ending",
    ...columns.map((column) => heading(column, [...taken, ...personal])),
    ...personal,
    "error",
  ];
  const rows = runs.flatMap(({ arm, games, problems, isRecorded }) => {
    const personOf = (game: number): (string | undefined)[] => {
      const { player, comments = [] } = (isRecorded && recordings[game].testimony) || {};
      return personal.length > 0 ? [player, comments.map(({ tick, text }) => `tick ${tick}: ${text}`).join("\n")] : [];
    };
    const set = new Map(arm.setup.tunables);
    const player = [arm.bot, ...placings.map(([, of]) => of(arm)), ...tunables.map((name) => set.get(name))];
    const lateErrors = new Map(problems.map(({ game, error }) => [game, error]));
    const played = games.map(({ game, file, seed, ending, values, error }) => [
      ...player,
      file ?? game,
      seed,
      ending,
      ...columns.map((name) => values[name]),
      ...personOf(game),
      error ? `${placeText(error)}: ${error.message}` : lateErrors.get(game),
    ]);
    const setAside = problems
      .filter(({ isSetAside }) => isSetAside)
      .map(({ file, game, error }) => [
        ...player,
        file,
        "",
        error ? "error" : "set-aside",
        ...columns.map(() => ""),
        ...personOf(game),
        error,
      ]);
    return [...played, ...setAside];
  });
  return `${csvFormatRows([header, ...rows].map((row) => row.map(cell)))}\n`;
}
