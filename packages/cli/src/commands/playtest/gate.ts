import { columnsOf, type Ending, endedBy, estimate, type Run, schemaColumns } from "@amberdeck/lab/playtest";
import { armTitle, figure } from "@amberdeck/lab/report";
import { didYouMean } from "@amberdeck/runtime/fault";
import type { Schema } from "@amberdeck/runtime/state";
import { toNumber } from "../../playing/options.ts";
import { WrongCall } from "../../terminal/failure.ts";

const ENDINGS = new Map<string, Ending>([
  ["errors", "error"],
  ["timeouts", "timeout"],
  ["cancelled", "cancelled"],
]);
const STATISTICS = ["mean", "min", "p10", "median", "p90", "max"] as const;
const GOAL_STATES = ["latent", "open", "done", "failed"];

/** One `--expect`. */
export interface Expectation {
  readonly text: string;
  /** Absent, it holds for every bot. */
  readonly bot: string | undefined;
  readonly path: string;
  readonly low: number;
  readonly high: number;
}

/** What may follow a column's name: some names, or null where any may. Undefined if there is no such column. */
function lastWords(column: string, schemas: readonly Schema[]): readonly string[] | null | undefined {
  const fields = schemaColumns(schemas).filter(({ name }) => name === `fields.${column}` || name === column);
  if (fields.length > 0) {
    const words = fields.map(
      ({ type, choices }) => choices ?? (type.kind === "int" || type.kind === "number" ? STATISTICS : null),
    );
    return words.includes(null) ? null : words.flatMap((each) => each ?? []);
  }
  if (column === "mission") return ["success", "failure"];
  if (column.startsWith("goals.")) return GOAL_STATES;
  return column === "credits" || column === "ticks" || column.startsWith("metrics.") ? STATISTICS : undefined;
}

function split(path: string): [column: string, word: string] {
  const at = path.lastIndexOf(".");
  return at < 0 ? [path, ""] : [path.slice(0, at), path.slice(at + 1)];
}

/** A slip is refused before any game is played: a name that never occurs would pass as a rate of 0. */
export function readExpectation(text: string, bots: readonly string[], schemas: readonly Schema[]): Expectation {
  const wrong = (why: string): WrongCall => new WrongCall(`--expect ${text}: ${why}`);
  const [, bot, path, from, to] = /^(?:([^:=]+):)?(.+)=([^=]*?)\.\.([^=]*)$/.exec(text) ?? [];
  const [low, high] = [from ? toNumber(from) : -Infinity, to ? toNumber(to) : Infinity];
  if (!(from || to) || !(low <= high)) throw wrong("write FIGURE=LO..HI, such as result.success=0.55..0.85");
  if (bot !== undefined && !bots.includes(bot))
    throw wrong(`${bot} is not among the bots that play${didYouMean(bot, bots)}`);
  const [column, word] = split(path);
  const words = lastWords(column, schemas);
  if (!ENDINGS.has(path) && words === undefined) {
    const known = schemaColumns(schemas).map(({ name }) => name.slice("fields.".length));
    throw wrong(
      `no outcome has the field ${column}${didYouMean(column, [...known, "mission", "credits", "ticks", ...ENDINGS.keys()])}`,
    );
  }
  if (!ENDINGS.has(path) && words && !words.includes(word))
    throw wrong(`after ${column} comes one of .${[...new Set(words)].join(" .")}`);
  return { text, bot, path, low, high };
}

/** Undefined if no game has the column. */
function figureOf({ games }: Run, path: string): number | undefined {
  const ending = ENDINGS.get(path);
  if (ending) return endedBy(games, ending).length;
  const [name, word] = split(path);
  const columns = columnsOf(games);
  const column = columns.find((each) => each.name === `fields.${name}`) ?? columns.find((each) => each.name === name);
  if (column?.kind !== "number") return column && estimate(games, { column: column.name, is: word })?.value;
  const statistic = STATISTICS.find((each) => each === word);
  return statistic === "mean" ? column.mean.value : statistic && column[statistic];
}

/** A line for each run that misses an expectation. */
export function misses(runs: readonly Run[], expectations: readonly Expectation[]): string[] {
  return expectations.flatMap(({ text, bot, path, low, high }) =>
    runs
      .filter(({ arm }) => bot === undefined || arm.bot === bot)
      .flatMap((run) => {
        const value = figureOf(run, path);
        if (value !== undefined && value >= low && value <= high) return [];
        const found = value === undefined ? `no game has ${split(path)[0]}` : `${path} is ${figure(value)}`;
        return `expected ${text}, but for ${armTitle(run.arm)}, ${found}`;
      }),
  );
}
