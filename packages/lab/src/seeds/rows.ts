import { type Arm, type ArmResults, botArm, type Game, isWon, type Plan } from "../playtest/index.ts";
import { isNarrow, type Margin } from "./margin.ts";

/** `seer` cheats, and `random` does not try, so neither says how hard a seed is. */
export const SEER = "seer";
export const RANDOM = "random";

export const VERDICTS = ["trivial", "mixed", "close", "unwon"] as const;

/**
 * On a `trivial` seed everyone won with room to spare. On a `close` one every win was narrow, or only `seer` won. On an
 * `unwon` one no win is known.
 */
export type SeedVerdict = (typeof VERDICTS)[number];

/** One game on a seed. */
export interface SeedGame {
  /** A bot, a person, or a recording's file. */
  readonly player: string;
  readonly run: ArmResults;
  readonly game: Game;
  readonly result: "won" | "just won" | "lost";
}

/** All the games that began alike: on one seed of one scenario, or on one board of a recording. */
export interface SeedRow {
  readonly key: string;
  readonly scenario: string | undefined;
  readonly seed: number;
  readonly attempts: readonly SeedGame[];
  readonly verdict: SeedVerdict;
}

function attemptOf(run: ArmResults, game: Game, margin: Margin | undefined): SeedGame {
  const { bot } = run.arm;
  const isClose = margin !== undefined && bot !== SEER && isNarrow(game, margin);
  const result = isWon(game) ? (isClose ? "just won" : "won") : "lost";
  return { player: game.player ?? game.file ?? bot, run, game, result };
}

function verdictOf(attempts: readonly SeedGame[]): SeedVerdict {
  if (attempts.every(({ result }) => result === "lost")) return "unwon";
  const besides = (...bots: string[]): SeedGame[] => attempts.filter(({ run }) => !bots.includes(run.arm.bot));
  const [honest, earnest] = [besides(SEER), besides(SEER, RANDOM)];
  if (honest.length === 0) return "mixed";
  if (honest.every(({ result }) => result !== "won")) return "close";
  return (earnest.length > 0 ? earnest : honest).every(({ result }) => result === "won") ? "trivial" : "mixed";
}

/** A row for each seed that the runs played, in the order in which each first comes. */
export function seedRowsOf(runs: readonly ArmResults[], margin: Margin | undefined): SeedRow[] {
  const byKey = new Map<string, SeedGame[]>();
  for (const run of runs) {
    for (const game of run.games) {
      const key = `${run.arm.setup.scenario} ${game.board ?? game.seed}`;
      byKey.set(key, [...(byKey.get(key) ?? []), attemptOf(run, game, margin)]);
    }
  }
  return Array.from(byKey, ([key, attempts]) => {
    const [{ run, game }] = attempts;
    return { key, scenario: run.arm.setup.scenario, seed: game.seed, attempts, verdict: verdictOf(attempts) };
  });
}

/** Whether nobody has won it, and `seer` has not yet tried. */
export function awaitsSeer({ verdict, attempts }: SeedRow): boolean {
  return verdict === "unwon" && !attempts.some(({ run }) => run.arm.bot === SEER);
}

/** The arms in which `seer` plays those of the rows that await it. */
export function seerArms(rows: readonly SeedRow[], plan: Pick<Plan, "maxTicks" | "think">): Arm[] {
  const waiting = rows.filter(awaitsSeer);
  return [...new Set(waiting.map(({ scenario }) => scenario))].map((scenario) => {
    const firsts = waiting.filter((row) => row.scenario === scenario).map(({ attempts }) => attempts[0]);
    const boards = firsts.flatMap(({ game }) => game.board ?? []);
    const games = boards.length > 0 ? { boards } : { seeds: firsts.map(({ game }) => game.seed) };
    return botArm(SEER, { setup: firsts[0].run.arm.setup, ...games }, plan);
  });
}
