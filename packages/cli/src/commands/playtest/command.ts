import type { Command } from "commander";
import { addSetupOptions, CART_ARGUMENT, repeated, type SetupOptions, whole } from "../../playing/options.ts";

export interface PlaytestOptions extends SetupOptions {
  readonly games?: number;
  readonly sweep?: readonly string[];
  readonly maxTicks?: number;
  readonly jobs?: number;
  readonly expect?: readonly string[];
  readonly replays?: string;
  readonly out?: string;
  readonly json?: boolean;
}

export function declare(program: Command): void {
  const command = program
    .command("playtest")
    .description("play many games with bots, and report on them")
    .argument("<cart>", CART_ARGUMENT);
  addSetupOptions(command, {
    bot: "who plays: a bot of the cart's, random, planner or seer, or several with commas (default: random)",
    deck: "deck state as JSON, which each game gets a copy of; it is never written",
  })
    .option(
      "--games <n>",
      "games for each bot and set of tunables; game i has the seed plus i (default: 100)",
      whole(1, 2_000_000),
    )
    .option("--sweep <name=values>", "try a tunable at A,B,C or at LO:HI:STEP; repeat it for a grid", repeated)
    .option("--max-ticks <n>", "a game that lasts longer is a timeout (default: 12000)", whole(1, 10_000_000))
    .option("--jobs <n>", "threads to play on; it changes no result (default: one for each core)", whole(1, 256))
    .option(
      "--expect <figure=lo..hi>",
      "exit 1 unless a figure is in range, such as result.success=0.55..0.85 or careful:trace.mean=..60; may be repeated",
      repeated,
    )
    .option("--replays <dir>", "report on the recordings in a folder, instead of playing")
    .option("--out <dir>", "write report.html, games.csv and replays of the notable games")
    .option("--json", "print the results in JSON, and nothing else")
    .action(async (cart: string, options: PlaytestOptions) => (await import("./playtest.ts")).playtest(cart, options));
}
