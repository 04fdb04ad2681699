import { canBeWon, columnTitle, type Game } from "../playtest/index.ts";
import {
  type Margin,
  type SeedGame,
  type SeedRow,
  type SeedSurvey,
  type SeedVerdict,
  VERDICTS,
} from "../seeds/index.ts";
import { figure } from "./wording.ts";

export const VERDICT_NAMES: Readonly<Record<SeedVerdict, string>> = {
  trivial: "trivial",
  mixed: "mixed",
  close: "close",
  unwon: "no win known",
};

const UNFINISHED: Readonly<Record<Game["ending"], string | undefined>> = {
  finished: undefined,
  cancelled: "left",
  "gave-up": "gave up",
  timeout: "timed out",
  error: "crashed",
};

/** A game that has only a score, and no win, is not called lost. */
export function resultOf({ game, result }: SeedGame): string {
  return UNFINISHED[game.ending] ?? (canBeWon(game, []) ? result : "finished");
}

/** The number by which a win is narrow, if the game has it. */
export function marginFigure({ game }: SeedGame, { column }: Margin): string | undefined {
  const value = game.values[column];
  return typeof value === "number" ? figure(value) : undefined;
}

/** Such as `just won, trace 92`. */
export function attemptText(attempt: SeedGame, margin: Margin | undefined): string {
  const number = margin && marginFigure(attempt, margin);
  return resultOf(attempt) + (number ? `, ${columnTitle(margin.column)} ${number}` : "");
}

export function seedTitle({ scenario, seed }: SeedRow): string {
  return `${scenario === undefined ? "" : `${scenario}, `}seed ${seed}`;
}

export function edgeText({ edge, lossesAre }: Margin): string {
  return `${figure(edge)} or ${lossesAre === "higher" ? "more" : "less"}`;
}

export function verdictCounts(rows: readonly SeedRow[]): Record<SeedVerdict, number> {
  const counts = VERDICTS.map((verdict) => [verdict, rows.filter((row) => row.verdict === verdict).length]);
  return Object.fromEntries(counts);
}

/** How many seeds there are of each kind, what a narrow win is, and how many seeds pass the filter. */
export function surveyText({ rows, matching, margin }: SeedSurvey): string {
  const counts = verdictCounts(rows);
  return [
    `Seeds: ${VERDICTS.map((verdict) => `${counts[verdict]} ${VERDICT_NAMES[verdict]}`).join(", ")}.`,
    ...(margin ? [`"Just won" is a win with ${columnTitle(margin.column)} ${edgeText(margin)}.`] : []),
    ...(matching.length < rows.length ? [`${matching.length} of ${rows.length} pass the filter.`] : []),
  ].join(" ");
}
