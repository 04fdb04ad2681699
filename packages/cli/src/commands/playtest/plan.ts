import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Cart } from "@amberdeck/emulator/cart";
import { type Plan, type Recording, type Sweep, steppedValues, USUAL_MAX_TICKS } from "@amberdeck/lab/playtest";
import { DeckFile } from "../../disk/deck-file.ts";
import { readWhole } from "../../disk/read.ts";
import { toNumber } from "../../playing/options.ts";
import { askedScenarios } from "../../playing/scenarios.ts";
import { setupOf } from "../../playing/setup.ts";
import { WrongCall } from "../../terminal/failure.ts";
import type { PlaytestOptions } from "./command.ts";
import { isReportReplay } from "./report-folder.ts";

const USUAL_GAMES = 100;

function readSweep(text: string): Sweep {
  const at = text.lastIndexOf("=");
  const stepped = text.includes(":", at);
  const numbers = text
    .slice(at + 1)
    .split(stepped ? ":" : ",")
    .map(toNumber);
  if (at < 1 || !numbers.every(Number.isFinite) || (stepped && numbers.length !== 3)) {
    throw new WrongCall(`--sweep takes NAME=A,B,C or NAME=LO:HI:STEP, not ${text}`);
  }
  return {
    name: text.slice(0, at).trim(),
    values: stepped ? steppedValues(numbers[0], numbers[1], numbers[2]) : [...new Set(numbers)],
  };
}

export function planOf(cart: Cart, options: PlaytestOptions): Plan {
  const { bot = "random", sweep = [], games = USUAL_GAMES, maxTicks = USUAL_MAX_TICKS, deck, think } = options;
  const setup = setupOf(options, deck === undefined ? undefined : new DeckFile(deck).state);
  return {
    setup,
    // `--seed` sets a scenario's list aside, and `--games` cuts it short.
    scenarios: askedScenarios(cart, options.scenario, setup).map(({ name, seeds }) => ({
      name,
      seeds: options.seed === undefined ? seeds.slice(0, options.games) : [],
    })),
    rounds: options.campaign,
    bots: [...new Set(bot.split(",").map((name) => name.trim()))],
    sweeps: sweep.map(readSweep),
    games,
    maxTicks,
    think,
  };
}

function readRecording(folder: string, path: string): Recording {
  const file = path.replaceAll(sep, "/");
  try {
    return { file, bytes: readWhole(join(folder, path)) };
  } catch (error) {
    if (!(error instanceof WrongCall)) throw error;
    return { file, bytes: new Uint8Array(), unreadable: error.message };
  }
}

/** The `.replay` files in and under a folder, by name. */
export function readRecordings(folder: string, options: PlaytestOptions): Recording[] {
  const clash = (
    ["bot", "think", "games", "sweep", "seed", "init", "args", "deck", "maxTicks", "scenario", "campaign"] as const
  ).find((name) => options[name] !== undefined);
  if (clash)
    throw new WrongCall(`--${clash.replace("T", "-t")} cannot go with --replays, since each recording has its own`);
  // An earlier report inside the folder holds copies of some recordings, which must not count twice. A folder
  // that has nothing else is being asked about for those very replays.
  const isCopy = (file: string): boolean => {
    const report = dirname(dirname(file));
    return (
      dirname(file) !== "." &&
      isReportReplay(relative(report, file).replaceAll(sep, "/")) &&
      existsSync(join(folder, report, "games.csv"))
    );
  };
  const found = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (file) => /\.replay$/i.test(file) && !/(^|[\\/])\./.test(file),
  );
  const files = found.every(isCopy) ? found : found.filter((file) => !isCopy(file));
  if (files.length === 0) throw new WrongCall(`${folder} holds no .replay file`);
  return files.sort().map((file) => readRecording(folder, file));
}
