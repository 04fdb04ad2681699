import type { Shard } from "@amberdeck/lab/playtest";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  addSetupOptions,
  CART_ARGUMENT,
  repeated,
  type SetupOptions,
  scenarioOption,
  whole,
} from "../../playing/options.ts";

export interface PlaytestOptions extends SetupOptions {
  readonly games?: number;
  readonly campaign?: number;
  readonly rank?: boolean;
  readonly sweep?: readonly string[];
  readonly maxTicks?: number;
  readonly jobs?: number;
  readonly expect?: readonly string[];
  readonly replays?: string;
  readonly shard?: Shard;
  readonly merge?: readonly string[];
  readonly out?: string;
  readonly json?: boolean;
}

const MOST_SHARDS = 1000;
/** The options that say what is played. A merge takes all that from its shards. */
const STUDY_OPTIONS = [
  ...["seed", "set", "bot", "think", "init", "surface", "args", "deck", "scenario"],
  ...["games", "campaign", "rank", "sweep", "maxTicks", "replays", "shard"],
];

function readShard(text: string): Shard {
  const [number, count] = (/^(\d+)\/(\d+)$/.exec(text.trim()) ?? []).slice(1).map(Number);
  if (number >= 1 && number <= count && count <= MOST_SHARDS) return { number, count };
  throw new InvalidArgumentError(`It must be I/N, such as 2/4, with I from 1 to N and N at most ${MOST_SHARDS}.`);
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
    .addOption(scenarioOption("a run for each, in order"))
    .option(
      "--games <n>",
      "games for each bot and set of tunables; game i has the seed plus i (default: 100)",
      whole(1, 2_000_000),
    )
    .option("--campaign <n>", "make each game N rounds in a row on one deck, with a run for each round", whole(1, 1000))
    .option("--sweep <name=values>", "try a tunable at A,B,C or at LO:HI:STEP; repeat it for a grid", repeated)
    .addOption(
      new Option("--rank", "nudge each tunable that the games read, and rank them by their effect").conflicts([
        "sweep",
        "campaign",
        "replays",
      ]),
    )
    .option("--max-ticks <n>", "a game that lasts longer is a timeout (default: 12000)", whole(1, 10_000_000))
    .option("--jobs <n>", "threads to play on; it changes no result (default: one for each core)", whole(1, 256))
    .option(
      "--expect <figure=lo..hi>",
      "exit 1 unless a figure is in range, such as result.success=0.55..0.85 or careful:trace.mean=..60; may be repeated",
      repeated,
    )
    .option("--replays <dir>", "report on the recordings in a folder, instead of playing")
    .addOption(
      new Option("--shard <i/n>", "play only part I of N, and write it into --out as I-of-N.shard")
        .argParser(readShard)
        .conflicts(["replays", "json"]),
    )
    .addOption(
      new Option("--merge <paths...>", "report on the shards in these files or folders, instead of playing").conflicts(
        STUDY_OPTIONS,
      ),
    )
    .option("--out <dir>", "write report.html, games.csv and replays of the notable games")
    .option("--json", "print the results in JSON, and nothing else")
    .action(async (cart: string, options: PlaytestOptions) => (await import("./playtest.ts")).playtest(cart, options));
}
