import type { FieldValue } from "@amberdeck/runtime/state";
import type { Game } from "./game.ts";
import { ALL_OUTCOMES, valueIn } from "./outcome-fields.ts";
import { type Estimate, mean, quantile, rate } from "./statistics.ts";

/** A game has at most this many metrics, but each game could name its own. */
const MOST_METRICS = 256;
const MOST_BINS = 24;
const GROUP_ORDER = ["mission", ALL_OUTCOMES, "fields", "goals", "credits", "deck", "ticks", "thinking", "metrics"];

/** The games that have one value in a column. In a list field, those that have it among their items. */
interface Category {
  readonly label: string;
  readonly games: readonly Game[];
  /** Of all the run's games, finished or not. */
  readonly rate: Estimate;
}

/** From `from` up to, but not including, `to`. */
interface Bin {
  readonly from: number;
  readonly to: number;
  readonly label: string;
  readonly games: readonly Game[];
}

export interface CountColumn {
  readonly kind: "counts";
  readonly name: string;
  /** The commonest first. */
  readonly categories: readonly Category[];
}

export interface NumberColumn {
  readonly kind: "number";
  readonly name: string;
  /** Of the games that have the number. */
  readonly mean: Estimate;
  readonly min: number;
  readonly p10: number;
  readonly median: number;
  readonly p90: number;
  readonly max: number;
  readonly lowest: Game;
  readonly highest: Game;
  readonly bins: readonly Bin[];
}

/** A chart or a menu shows this many of a column's commonest values. Gates, the CSV and the JSON have them all. */
export const SHOWN_CATEGORIES = 64;

export type Column = CountColumn | NumberColumn;

/** A column's name for people: `fields.result` is `result`. */
export function columnTitle(name: string): string {
  return /^fields\.(?!(credits|ticks|thinking|mission)$)/.test(name) ? name.slice("fields.".length) : name;
}

export function labelsOf(value: FieldValue | undefined): string[] {
  if (value === undefined) return [];
  return typeof value === "object" ? [...new Set(value.flatMap(labelsOf))] : [String(value)];
}

/** Drops the digits that arithmetic on decimals leaves behind. */
export function tidy(number: number): number {
  return Number.isInteger(number) ? number : Number(number.toPrecision(7));
}

function countColumn(name: string, games: readonly Game[]): CountColumn {
  const byLabel = new Map<string, Game[]>();
  for (const game of games) {
    for (const label of labelsOf(game.values[name])) {
      const known = byLabel.get(label);
      if (known) known.push(game);
      else byLabel.set(label, [game]);
    }
  }
  const categories = [...byLabel]
    .sort(([a, some], [b, others]) => others.length - some.length || (a < b ? -1 : 1))
    .map(([label, found]) => ({ label, games: found, rate: rate(found.length, games.length) }));
  return { kind: "counts", name, categories };
}

/** 1, 2 or 5 times a power of ten. */
function binWidth(span: number, whole: boolean): number {
  const least = Math.max(span / (MOST_BINS - 1), whole || span === 0 ? 1 : 0);
  const exponent = least.toExponential().split("e")[1];
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((width) => width >= least) ?? least;
}

function histogram(games: readonly Game[], numbers: readonly number[], min: number, max: number): Bin[] {
  const whole = numbers.every(Number.isInteger);
  const width = binWidth(max - min, whole);
  const origin = Math.floor(min / width + 1e-9) * width;
  const indexOf = (number: number): number =>
    Math.min(MOST_BINS, Math.max(0, Math.floor((number - origin) / width + 1e-9)));
  const bins = Array.from({ length: indexOf(max) + 1 }, (_, i) => {
    const [from, to] = [tidy(origin + i * width), tidy(origin + (i + 1) * width)];
    const label = whole && width === 1 ? `${from}` : `${from} to ${whole ? to - 1 : to}`;
    return { from, to, label, games: [] as Game[] };
  });
  for (const [i, game] of games.entries()) bins[indexOf(numbers[i])].games.push(game);
  return bins;
}

/** Of games that all have the number. */
export function numberColumn(name: string, games: readonly Game[]): NumberColumn {
  const numbers = games.map((game) => valueIn(game, name) as number);
  const sorted = Float64Array.from(numbers).sort();
  const [min, p10, median, p90, max] = [0, 0.1, 0.5, 0.9, 1].map((share) => quantile(sorted, share));
  const [lowest, highest] = [games[numbers.indexOf(min)], games[numbers.indexOf(max)]];
  return {
    kind: "number",
    name,
    mean: mean(numbers),
    min,
    p10,
    median,
    p90,
    max,
    lowest,
    highest,
    bins: histogram(games, numbers, min, max),
  };
}

/** The columns that any of the games has: results first, then costs and metrics. */
export function columnNames(games: readonly Game[]): string[] {
  const names = new Set<string>();
  for (const { values } of games) for (const name in values) names.add(name);
  const rank = (name: string): number => GROUP_ORDER.indexOf(name.split(".")[0]);
  let metrics = 0;
  return [...names]
    .filter((name) => !name.startsWith("metrics.") || ++metrics <= MOST_METRICS)
    .sort((a, b) => rank(a) - rank(b));
}

export function columnsOf(games: readonly Game[]): Column[] {
  return columnNames(games).map((name) => {
    const having = games.filter(({ values }) => values[name] !== undefined);
    return having.every(({ values }) => typeof values[name] === "number")
      ? numberColumn(name, having)
      : countColumn(name, games);
  });
}
