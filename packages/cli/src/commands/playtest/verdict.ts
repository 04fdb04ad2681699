import type { CartFiles } from "@amberdeck/emulator/cart";
import type { ArmResults } from "@amberdeck/lab/playtest";
import { armTitle, gamesWithErrors } from "@amberdeck/lab/report";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT } from "../../terminal/failure.ts";
import { printError } from "../../terminal/print.ts";
import { type Expectation, hasUnjudgedErrors, misses } from "./gate.ts";

const SHOWN_ERRORS = 5;

/** The first game with each different error, and then the errors of recordings outside their games. */
function describeErrors(runs: readonly ArmResults[], sources: CartFiles): string[] {
  const described = new Map<string, string>();
  for (const { arm, games } of runs) {
    for (const { error, file, seed, values } of gamesWithErrors(games).slice(0, SHOWN_ERRORS)) {
      const key = `${error?.file}:${error?.line}:${error?.column}`;
      const game = file ?? `${armTitle(arm)}, seed ${seed}`;
      if (error && !described.has(key))
        described.set(key, describeAt(error, sources, [`  at tick ${values.ticks} of ${game}`]));
    }
  }
  const outside = runs.flatMap(({ games, problems }) => {
    const crashed = new Set(gamesWithErrors(games).map(({ game }) => game));
    return problems.flatMap(({ file, game, error }) => (error && !crashed.has(game) ? `${file}: ${error}` : []));
  });
  return [...[...described.values()].slice(0, SHOWN_ERRORS), ...outside.slice(0, SHOWN_ERRORS)];
}

/** Prints the games' errors and the gates that are missed, and sets the exit status by them. */
export function judge(runs: readonly ArmResults[], expectations: readonly Expectation[], sources: CartFiles): void {
  const missed = misses(runs, expectations);
  for (const text of [...describeErrors(runs, sources), ...missed]) printError(text);
  if (missed.length > 0 || hasUnjudgedErrors(runs, expectations)) process.exitCode = EXIT.failed;
}
