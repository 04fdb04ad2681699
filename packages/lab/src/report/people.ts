import { endedBy, type Game, type GameSource, isWon, type Turn, turnAt } from "../playtest/index.ts";
import type { Playtest } from "./playtest.ts";

/** How one person did, in all of their games. */
export interface PersonSummary {
  readonly player: string;
  readonly games: number;
  readonly won: number;
  readonly gaveUp: number;
  /** In seconds. */
  readonly thinking: number;
}

/** Something that a person wrote while playing. */
export interface Remark {
  readonly player: string;
  readonly file: string;
  /** The number of its recording. */
  readonly game: number;
  readonly scenario: string | null;
  readonly seed: number;
  readonly tick: number;
  readonly text: string;
}

export function peopleOf({ runs }: Pick<Playtest, "runs">): PersonSummary[] {
  const byPlayer = new Map<string, Game[]>();
  for (const game of runs.flatMap(({ games }) => games))
    if (game.player !== undefined) byPlayer.set(game.player, [...(byPlayer.get(game.player) ?? []), game]);
  return Array.from(byPlayer, ([player, games]) => ({
    player,
    games: games.length,
    won: games.filter(isWon).length,
    gaveUp: endedBy(games, "gave-up").length,
    thinking: Math.round(games.reduce((sum, { values }) => sum + Number(values.thinking), 0)),
  }));
}

/** Every comment, also those of games that were set aside. */
export function remarksOf({ recorded }: Pick<Playtest, "recorded">): Remark[] {
  return (recorded?.recordings ?? []).flatMap(({ file, testimony }, game) => {
    if (!testimony) return [];
    const { player, scenario, seed, comments } = testimony;
    return comments.map(({ tick, text }) => ({ player, file, game, scenario, seed, tick, text }));
  });
}

/** The player, the scenario, the seed and the tick. */
export function remarkTitle({ player, scenario, seed, tick }: Remark): string {
  return [player, ...(scenario === null ? [] : [scenario]), `seed ${seed}`, `tick ${tick}`].join(", ");
}

/** Such as `45 s` or `3 min 20 s`. */
export function duration(seconds: number): string {
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

/** The people as a table, with its headings first. */
export function peopleTable(people: readonly PersonSummary[]): string[][] {
  const rows = people.map(({ player, games, won, gaveUp, thinking }) => [
    player,
    ...[games, won, gaveUp].map(String),
    duration(thinking),
  ]);
  return [["person", "games", "won", "gave up", "thinking"], ...rows];
}

/** What a person's file adds to a turn. */
export interface TurnNotes {
  /** The seconds spent before it. */
  readonly thinking?: number;
  /** Those written from this turn until the next. The first turn also has any from before it. */
  readonly comments: readonly string[];
}

/** The notes for each of a game's turns. Only a game of a playtest file has any. */
export function notesByTurn(turns: readonly Turn[], source: GameSource): TurnNotes[] {
  if (!("recording" in source)) return turns.map(() => ({ comments: [] }));
  const { thinking = [], comments = [] } = source.recording.testimony ?? {};
  const pauses = new Map(thinking.map(({ tick, ms }) => [tick, ms / 1000]));
  const placed = comments
    .filter(({ tick }) => tick >= source.ticks.start && tick <= source.ticks.end)
    .map(({ tick, text }) => ({ text, turn: turnAt(turns, tick) ?? turns[0] }));
  return turns.map((turn) => ({
    thinking: pauses.get(turn.tick),
    comments: placed.filter((each) => each.turn === turn).map(({ text }) => text),
  }));
}
