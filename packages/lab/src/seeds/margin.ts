// The lab knows no game's rules, so it learns what a narrow win is from the games: one whose figures are nearly a loss's.
import { columnNames, type Game, isWon } from "../playtest/index.ts";

/** At most a quarter of the wins are narrow, or half if more than a quarter have the very nearest number. */
const NARROW_SHARES = [1 / 4, 1 / 2];
/** A number with fewer values than this among the wins tells them apart less well. */
const ENOUGH_VALUES = 8;
/** How far each kind of number is trusted to be the game's own measure of danger. */
const WEIGHTS: Readonly<Record<string, number>> = { fields: 1, metrics: 0.7, ticks: 0.3 };

/** A win is narrow if its number in this column is `edge`, or lies beyond that on the side of the losses. */
export interface Margin {
  readonly column: string;
  readonly edge: number;
  readonly lossesAre: "higher" | "lower";
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
const mean = (numbers: readonly number[]): number => sum(numbers) / numbers.length;

function numbersIn(games: readonly Game[], column: string): number[] {
  return games.map(({ values }) => values[column]).filter((value) => typeof value === "number");
}

function marginIn(column: string, won: readonly Game[], lost: readonly Game[]): (Margin & { merit: number })[] {
  const [wins, losses] = [numbersIn(won, column), numbersIn(lost, column)];
  const weight = WEIGHTS[column.split(".")[0]];
  if (!weight || wins.length === 0 || wins.length < won.length || losses.length === 0) return [];
  const gap = mean(losses) - mean(wins);
  const nearestFirst = wins.toSorted((a, b) => (b - a) * gap);
  // Wins with the same number are all narrow or none, so the edge is the last value before the one at that share.
  const edgeAt = (share: number): number | undefined =>
    nearestFirst[nearestFirst.indexOf(nearestFirst[Math.floor(wins.length * share)]) - 1];
  const edge = NARROW_SHARES.map(edgeAt).find((each) => each !== undefined);
  if (gap === 0 || edge === undefined) return [];
  const all = [...wins, ...losses];
  const middle = mean(all);
  const spread = Math.sqrt(mean(all.map((each) => (each - middle) ** 2)));
  const merit = ((weight * Math.abs(gap)) / spread) * Math.min(1, new Set(wins).size / ENOUGH_VALUES);
  return [{ column, edge, lossesAre: gap > 0 ? "higher" : "lower", merit }];
}

/** The numbers by which a win can be called narrow. The one that best tells wins from losses is first. */
export function marginsOf(games: readonly Game[]): Margin[] {
  const won = games.filter(isWon);
  const lost = games.filter((game) => game.ending === "finished" && !isWon(game));
  return columnNames(won)
    .flatMap((column) => marginIn(column, won, lost))
    .sort((a, b) => b.merit - a.merit)
    .map(({ merit, ...margin }) => margin);
}

export function isNarrow({ values }: Game, { column, edge, lossesAre }: Margin): boolean {
  const value = values[column];
  return typeof value === "number" && (lossesAre === "higher" ? value >= edge : value <= edge);
}
