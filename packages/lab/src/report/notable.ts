import { type Column, columnTitle, endedBy, type Game } from "../playtest/index.ts";

const KEPT_FAULTS = 100;
const KEPT_PEOPLES_GAMES = 1000;
const KEPT_CATEGORIES = 6;

export interface Notable {
  readonly game: Game;
  readonly reasons: readonly string[];
}

/** Games with an error, with one of each different error first, so that a common one cannot crowd out a rare one. */
export function gamesWithErrors(games: readonly Game[]): Game[] {
  const failed = endedBy(games, "error");
  const keyOf = ({ error }: Game): string => `${error?.file}:${error?.line}:${error?.column}`;
  const firsts = [...new Map(failed.toReversed().map((game) => [keyOf(game), game])).values()].sort(
    (a, b) => a.game - b.game,
  );
  return [...new Set([...firsts, ...failed])];
}

/** The games worth keeping: people's, errors and timeouts, the first of each result, and the extremes of each of the outcome's numbers. */
export function notableGames(games: readonly Game[], columns: readonly Column[]): Notable[] {
  const found = new Map<Game, string[]>();
  const note = (game: Game, reason: string): unknown => found.set(game, [...(found.get(game) ?? []), reason]);
  for (const game of gamesWithErrors(games).slice(0, KEPT_FAULTS)) note(game, `error: ${game.error?.message}`);
  for (const game of endedBy(games, "timeout").slice(0, KEPT_FAULTS)) note(game, "timeout");
  for (const game of games.filter(({ player }) => player !== undefined).slice(0, KEPT_PEOPLES_GAMES))
    note(game, game.ending === "gave-up" ? `${game.player} gave up` : `played by ${game.player}`);
  for (const game of endedBy(games, "cancelled").slice(0, 1)) note(game, "cancelled");
  for (const column of columns.filter(({ name }) => !/^(goals|metrics|deck)\./.test(name))) {
    const title = columnTitle(column.name);
    if (column.kind === "counts") {
      for (const { label, games } of column.categories.slice(0, KEPT_CATEGORIES))
        note(games[0], `${title} is ${label}`);
    } else if (column.min < column.max) {
      note(column.lowest, `lowest ${title}`);
      note(column.highest, `highest ${title}`);
    }
  }
  return [...found].map(([game, reasons]) => ({ game, reasons }));
}
