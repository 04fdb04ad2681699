import type { Catalogue } from "@amberdeck/emulator/session";
import { didYouMean } from "@amberdeck/runtime/fault";
import type { Schema } from "@amberdeck/runtime/state";
import { numberColumn, tidy } from "./columns.ts";
import type { Game } from "./game.ts";
import { estimate } from "./measure.ts";
import { ALL_OUTCOMES, valueIn } from "./outcome-fields.ts";
import { schemaColumns } from "./schema-columns.ts";
import { prefixesOf, shortened } from "./short-names.ts";

export const STATISTICS = ["mean", "min", "p10", "median", "p90", "max"] as const;
const GOAL_STATES = ["latent", "open", "done", "failed"];
const OWN_COLUMNS = new Map<string, readonly string[]>([
  ["mission", ["success", "failure"]],
  [ALL_OUTCOMES, ["won", "lost"]],
  ["credits", STATISTICS],
  ["deck.credits", STATISTICS],
  ["deck.reputation", STATISTICS],
  ["ticks", STATISTICS],
  ["thinking", STATISTICS],
]);

/** What a user names as `result.success`, `breach.result.success`, `mission.success` or `trace.mean`. */
export interface Figure {
  /** The columns that the name can mean, the likeliest first. */
  readonly columns: readonly string[];
  /** A value that the column can have, or a statistic of its numbers. */
  readonly word: string;
}

/** What may follow a column's name: some words, or "any". Undefined if the cart can have no such column. */
function wordsAfter(column: string, schemas: readonly Schema[]): readonly string[] | "any" | undefined {
  if (column.startsWith("goals.")) return GOAL_STATES;
  if (column.startsWith("metrics.")) return STATISTICS;
  const words = schemaColumns(schemas)
    .filter(({ name }) => name === column)
    .map(({ type, choices }) => choices ?? (type.kind === "int" || type.kind === "number" ? STATISTICS : "any"));
  if (words.length === 0) return OWN_COLUMNS.get(column);
  return words.includes("any") ? "any" : words.flat();
}

/** A used cart's schema may be named with its prefix or without. Gives a column under both names. */
function spellings(column: string, schemas: readonly Schema[], short: readonly Schema[]): string[] {
  const twins = schemas.flatMap(({ name }, i) => {
    const heads = [name, short[i].name].map((each) => `fields.${each}.`);
    const head = heads.find((each) => column.startsWith(each));
    return head ? heads.map((each) => each + column.slice(head.length)) : [];
  });
  return [...new Set([column, ...twins])];
}

/** Reads a figure's name, or says why the cart has no such figure: one that never occurs would pass as a rate of 0. */
export function readFigure(
  text: string,
  declared: readonly Schema[],
  carts: Catalogue["carts"] = [],
): Figure | { readonly problem: string } {
  const short = shortened(declared, prefixesOf({ carts }));
  const schemas = [...short, ...declared];
  // A value may hold dots too, so each dot is tried as the end of the column's name, the last first.
  const readings = [...`${text}.`.matchAll(/\./g)].reverse().map(({ index }) => {
    const name = text.slice(0, index);
    const meanings = [`fields.${name}`, name].flatMap((column) => {
      const words = wordsAfter(column, schemas);
      return words ? { column, words } : [];
    });
    return { name, meanings, word: text.slice(index + 1) };
  });
  for (const { meanings, word } of readings) {
    const fitting = meanings.filter(({ words }) => (words === "any" ? word !== "" : words.includes(word)));
    if (fitting.length > 0)
      return { columns: fitting.flatMap(({ column }) => spellings(column, declared, short)), word };
  }
  const known = readings.findLast(({ meanings }) => meanings.length > 0);
  if (known) {
    const words = new Set(known.meanings.flatMap(({ words }) => (words === "any" ? "VALUE" : words)));
    return { problem: `after ${known.name} comes one of .${[...words].join(" .")}` };
  }
  const { name } = readings[1] ?? readings[0];
  const names = schemaColumns(schemas).map((column) => column.name.slice("fields.".length));
  return { problem: `no outcome has the field ${name}${didYouMean(name, [...names, ...OWN_COLUMNS.keys()])}` };
}

/** A share of the games from 0 to 1, or a statistic. Undefined if no game has the column. */
export function figureIn(games: readonly Game[], { columns, word }: Figure): number | undefined {
  for (const column of columns) {
    const having = games.filter((game) => valueIn(game, column) !== undefined);
    if (having.length === 0) continue;
    const statistic = STATISTICS.find((each) => each === word);
    if (!statistic || having.some((game) => typeof valueIn(game, column) !== "number"))
      return estimate(games, { column, is: word })?.value;
    const numbers = numberColumn(column, having);
    if (statistic === "min" || statistic === "max") return numbers[statistic];
    return tidy(statistic === "mean" ? numbers.mean.value : numbers[statistic]);
  }
  return undefined;
}
