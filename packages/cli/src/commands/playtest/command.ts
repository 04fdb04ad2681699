import type { Milestone, Shard } from "@amberdeck/lab/playtest";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  addSetupOptions,
  CART_ARGUMENT,
  repeated,
  type SetupOptions,
  scenarioOption,
  toNumber,
  whole,
} from "../../playing/options.ts";

/** What is asked of the games once they are played. A shard keeps these for its merge, which may give others. */
export interface ReportOptions {
  /** A filter, or true for every seed. */
  readonly seeds?: string | true;
  readonly closeBy?: string;
  readonly askSeer?: boolean;
  readonly reach?: Milestone;
}

export interface PlaytestOptions extends SetupOptions, ReportOptions {
  /** The ticks to search for each losing move, or true for the usual number. */
  readonly turns?: number | true;
  /** The name of a new scenario for the listed seeds. */
  readonly keep?: string;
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

function readMilestone(text: string): Milestone {
  const [, holding, amount = ""] = /^\s*(credits|reputation)\s*=(.*)$/.exec(text) ?? [];
  if (Number.isFinite(toNumber(amount))) return { holding: holding as Milestone["holding"], amount: toNumber(amount) };
  throw new InvalidArgumentError("It must be credits=NUMBER or reputation=NUMBER.");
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
    .option(
      "--reach <holding=n>",
      "say how many rounds of a campaign it takes, such as to reputation=12",
      readMilestone,
    )
    .option(
      "--seeds [filter]",
      "list the seeds with each bot's result: all, or those that are trivial, mixed, close or unwon, or such as greedy:loses,careful:just-wins",
    )
    .option(
      "--close-by <number>",
      "the outcome's number or the metric that makes a win narrow (default: the likeliest)",
    )
    .option("--ask-seer", "list the seeds, and have seer try those that nobody won")
    .addOption(
      new Option("--keep <name>", "add a scenario of the listed seeds to the cart's source").conflicts([
        "shard",
        "replays",
      ]),
    )
    .addOption(
      new Option("--turns [ticks]", "print each game turn by turn, and search so many ticks for its losing move")
        .argParser(whole(0, 1_000_000_000))
        .conflicts(["shard", "rank"]),
    )
    .option("--sweep <name=values>", "try a tunable at A,B,C or at LO:HI:STEP; repeat it for a grid", repeated)
    .addOption(
      new Option("--rank", "nudge each tunable that the games read, and rank them by their effect").conflicts([
        "sweep",
        "campaign",
        "replays",
        "seeds",
        "closeBy",
        "askSeer",
      ]),
    )
    .option("--max-ticks <n>", "a game that lasts longer is a timeout (default: 12000)", whole(1, 10_000_000))
    .option("--jobs <n>", "threads to play on; it changes no result (default: one for each core)", whole(1, 256))
    .option(
      "--expect <figure=lo..hi>",
      "exit 1 unless a figure is in range, such as result.success=0.55..0.85 or careful:trace.mean=..60; may be repeated",
      repeated,
    )
    .option(
      "--replays <path>",
      "report on a playtest file or a replay, or on all in a folder; each --bot plays their boards",
    )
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
