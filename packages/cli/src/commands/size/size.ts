import { availableParallelism } from "node:os";
import { type CartFit, DECK, greaterFit } from "@amberdeck/emulator/fit";
import { readReplay } from "@amberdeck/emulator/replay";
import { Session } from "@amberdeck/emulator/session";
import { replayPaths } from "@amberdeck/emulator/suite";
import { USUAL_MAX_TICKS } from "@amberdeck/lab/playtest";
import { counted } from "@amberdeck/runtime/fault";
import { openCart, withCartErrors } from "../../disk/cart.ts";
import { DeckFile } from "../../disk/deck-file.ts";
import { readWhole } from "../../disk/read.ts";
import { setupOf, startSession, withSetupSources } from "../../playing/setup.ts";
import { describeAt } from "../../terminal/excerpt.ts";
import { EXIT } from "../../terminal/failure.ts";
import { printError, printJson } from "../../terminal/print.ts";
import type { SizeOptions } from "./command.ts";
import { measureGames } from "./games.ts";
import { type Measurement, Measurer, type Shortfall } from "./measurer.ts";
import { printFit } from "./report.ts";

/** More than this many runs that ended early mostly repeat the first. */
const SHOWN_SHORTFALLS = 3;

function hasSetup({ seed, set, init, surface, deck }: SizeOptions): boolean {
  return [seed, set, init, surface, deck].some((option) => option !== undefined);
}

export async function size(path: string, options: SizeOptions): Promise<void> {
  const { cart, files: cartFiles } = await openCart(path);
  const { bot, maxTicks = USUAL_MAX_TICKS, jobs = availableParallelism() } = options;
  const setup = setupOf(options, options.deck === undefined ? undefined : new DeckFile(options.deck).state);
  const games = options.games ?? (bot === undefined ? 0 : 1);
  const bots = (bot ?? "random").split(",").map((name) => name.trim());
  // A name that the cart does not have is refused before any work.
  if (games > 0 || hasSetup(options)) {
    for (const each of bots) startSession(new Session(cart, { ...setup, bot: each, painting: false }));
  }
  const replays = new Map(
    options.replay?.map((file) => [file, readWhole(file)]) ??
      replayPaths(cartFiles).map((file) => [file, cartFiles.get(file) as Uint8Array]),
  );
  const files = withSetupSources(new Map([...cartFiles, ...replays]), setup);

  let carts: readonly CartFit[] = [];
  const shortfalls: Shortfall[] = [];
  const take = ({ carts: later, shortfall }: Measurement): void => {
    carts = later.map((each, i) => greaterFit(carts[i] ?? each, each));
    if (shortfall) shortfalls.push(shortfall);
  };
  const measurer = new Measurer(cart);
  for (const [name, bytes] of replays)
    take(await withCartErrors(files, () => measurer.replay(name, readReplay(name, bytes))));
  if (games > 0) await measureGames(cart, { setup, bots, think: options.think, maxTicks }, { games, jobs }, take);
  else if (replays.size === 0 || hasSetup(options)) take(measurer.idle(setup));

  const played = { replays: replays.size, games };
  if (options.json) {
    const errors = shortfalls.map(({ message, file, line, column, run }) => ({ message, file, line, column, run }));
    printJson({ carts, deck: { cells: DECK.cells, roots: DECK.roots }, ...played, errors });
  } else {
    printFit(carts, played, options.all ?? false);
  }
  for (const shortfall of shortfalls.slice(0, SHOWN_SHORTFALLS)) {
    printError(describeAt(shortfall, files, [`  in ${shortfall.run}, which was measured only that far`]));
  }
  const unshown = shortfalls.length - SHOWN_SHORTFALLS;
  if (unshown > 0) printError(`... and ${counted(unshown, "more run")} that ended early`);
  if (shortfalls.length > 0 || carts.some(({ fits }) => !fits)) process.exitCode = EXIT.failed;
}
