import { DECK } from "@amberdeck/emulator/fit";
import { replayPaths } from "@amberdeck/emulator/suite";
import { openCart } from "../../disk/cart.ts";
import { DeckFile } from "../../disk/deck-file.ts";
import { readWhole } from "../../disk/read.ts";
import { setupOf, withSetupSources } from "../../playing/setup.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT } from "../../terminal/failure.ts";
import { printError, printJson } from "../../terminal/print.ts";
import type { SizeOptions } from "./command.ts";
import { printFit } from "./report.ts";

import { Survey } from "./survey.ts";

/** More than this many problems mostly repeat the first. */
const SHOWN_PROBLEMS = 3;

export async function size(path: string, options: SizeOptions): Promise<void> {
  const opened = await openCart(path);
  const setup = setupOf(options, options.deck === undefined ? undefined : new DeckFile(options.deck).state);
  const replays = options.replay
    ? options.replay.map((file) => [file, readWhole(file)] as const)
    : replayPaths(opened.files).map((file) => [file, opened.files.get(file) as Uint8Array] as const);
  const playsGames = options.games !== undefined || options.bot !== undefined;

  const survey = new Survey(opened);
  for (const [name, bytes] of replays) await survey.replay(name, bytes);
  if (playsGames) await survey.games(setup, options);
  else if (replays.length === 0 || hasSetup(options)) survey.idle(setup);

  const { problems } = survey;
  const carts = survey.gauge.carts();
  const played = { replays: replays.length, games: playsGames ? (options.games ?? 1) : 0 };
  if (options.json) {
    const errors = problems.map(({ message, file, line, column, run }) => ({ message, file, line, column, run }));
    printJson({ carts, deck: { cells: DECK.cells, roots: DECK.roots }, ...played, errors });
  } else {
    printFit(carts, played, options.all ?? false);
  }
  const files = withSetupSources(survey.files, setup);
  for (const problem of problems.slice(0, SHOWN_PROBLEMS)) {
    printError(describeAt(problem, files, [`  in ${problem.run}, which was measured only that far`]));
  }
  if (problems.length > SHOWN_PROBLEMS)
    printError(`... and ${problems.length - SHOWN_PROBLEMS} more runs that ended early`);
  if (problems.length > 0 || carts.some(({ fits }) => !fits)) process.exitCode = EXIT.failed;
}

function hasSetup({ seed, set, init, surface, deck }: SizeOptions): boolean {
  return [seed, set, init, surface, deck].some((option) => option !== undefined);
}
