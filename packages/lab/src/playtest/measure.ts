import { type Schema, winOf } from "@amberdeck/runtime/state";
import { type Column, columnTitle, labelsOf, SHOWN_CATEGORIES } from "./columns.ts";
import type { Game } from "./game.ts";
import { ALL_OUTCOMES, valueIn } from "./outcome-fields.ts";
import { schemaColumns } from "./schema-columns.ts";
import { type Estimate, mean, pairedRate, rate } from "./statistics.ts";

/** One figure of a run: how often a column has the value `is`, or without that, the column's mean. */
export interface Measure {
  readonly column: string;
  readonly is?: string;
}

/** What a campaign has come to after a round. */
export const DECK_MEASURES: readonly Measure[] = [{ column: "deck.credits" }, { column: "deck.reputation" }];

export function measureTitle({ column, is }: Measure): string {
  return `${columnTitle(column)}.${is ?? "mean"}`;
}

/** Every measure that these columns, of one run or of several, offer. */
export function measuresOf(columns: readonly Column[]): Measure[] {
  const all = columns.flatMap(({ name: column, ...rest }): Measure[] =>
    rest.kind === "number"
      ? [{ column }]
      : rest.categories.slice(0, SHOWN_CATEGORIES).map(({ label }) => ({ column, is: label })),
  );
  return [...new Map(all.map((measure) => [measureTitle(measure), measure])).values()];
}

/**
 * The measure to lead with: the mission's success, or else the first name of the outcome's first enum, or its first
 * bool being true. Carts list the win first. Games that end in several kinds of outcome are each judged by their own.
 */
export function leadingMeasure(columns: readonly Column[], schemas: readonly Schema[]): Measure | undefined {
  if (columns.some(({ name }) => name === "mission")) return { column: "mission", is: "success" };
  if (columns.some(({ name }) => name === ALL_OUTCOMES)) return { column: ALL_OUTCOMES, is: "won" };
  const played = columns.flatMap((column) => (column.kind === "counts" && column.categories[0]?.games[0].schema) || []);
  const win = played.length > 0 && winOf(played[0]);
  if (win) return { column: `fields.${win.field}`, is: win.is };
  // A mission that never ended has only its phases' outcomes.
  const declared = schemaColumns(schemas).filter(({ type }) => type.kind !== "list");
  for (const column of columns) {
    if (column.kind !== "counts") continue;
    const field = declared.find(
      ({ name, choices }) => name === column.name && column.categories.every(({ label }) => choices?.includes(label)),
    );
    if (field) return { column: column.name, is: field.choices?.[0] };
  }
  return measuresOf(columns)[0];
}

/** Whether one game was won: its mission succeeded, or its outcome is the win that its schema lists first. */
export function isWon(game: Game): boolean {
  return game.values.mission === "success" || valueIn(game, ALL_OUTCOMES) === "won";
}

/** Whether the game is of a kind that has a win at all. One that did not finish is, if any of the cart's outcomes has. */
export function canBeWon({ values, schema }: Game, schemas: readonly Schema[]): boolean {
  return values.mission !== undefined || (schema ? [schema] : schemas).some(winOf);
}

function score(game: Game, { column, is }: Measure): number | undefined {
  const value = valueIn(game, column);
  if (is !== undefined) return labelsOf(value).includes(is) ? 1 : 0;
  return typeof value === "number" ? value : undefined;
}

/** Undefined if no game has the number. */
export function estimate(games: readonly Game[], measure: Measure): Estimate | undefined {
  const scores = games.map((game) => score(game, measure)).filter((each) => each !== undefined);
  if (scores.length === 0) return undefined;
  return measure.is === undefined ? mean(scores) : rate(scores.filter(Boolean).length, scores.length);
}

/** How a measure moved from the baseline, seed by seed. Undefined if they share no game that has it. */
export function pairedDifference(
  baseline: readonly Game[],
  games: readonly Game[],
  measure: Measure,
): Estimate | undefined {
  const keyOf = ({ file, board, seed }: Game): string | number => file ?? board ?? seed;
  const before = new Map(baseline.map((game) => [keyOf(game), score(game, measure)]));
  const changes = games.flatMap((game) => {
    const [from, to] = [before.get(keyOf(game)), score(game, measure)];
    return from === undefined || to === undefined ? [] : to - from;
  });
  if (changes.length === 0) return undefined;
  if (measure.is === undefined) return mean(changes);
  return pairedRate(
    changes.filter((change) => change > 0).length,
    changes.filter((change) => change < 0).length,
    changes.length,
  );
}
