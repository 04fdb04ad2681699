import type { Game } from "./game.ts";
import type { HeatLayer } from "./heat.ts";
import type { Arm } from "./plan.ts";
import type { ArmResults } from "./pool.ts";
import type { Recorded, Recording, RecordingRules } from "./recordings.ts";

/** What a table needs to play a game again: an arm's game by its number, or a stretch of a recording. */
export type GameSource =
  | { readonly arm: Arm; readonly game: number }
  | { readonly recording: Recording; readonly rules: RecordingRules; readonly ticks: TickSpan };

/** A game is the ticks after `start`, up to and through `end`. */
export interface TickSpan {
  readonly start: number;
  readonly end: number;
}

export function spanOf({ startTick = 0, values }: Game): TickSpan {
  return { start: startTick, end: startTick + Number(values.ticks) };
}

export function sourceOf(run: ArmResults, game: Game, recorded: Recorded | undefined): GameSource {
  return run.isRecorded && recorded
    ? { recording: recorded.recordings[game.game], rules: recorded.rules, ticks: spanOf(game) }
    : { arm: run.arm, game: game.game };
}

/** The games whose pictures decide what a run's heat map is drawn over. */
export function sampleOf(run: ArmResults, layer: HeatLayer, recorded: Recorded | undefined): GameSource[] {
  return run.games.filter(({ game }) => layer.games.includes(game)).map((game) => sourceOf(run, game, recorded));
}
