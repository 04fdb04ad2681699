import type { Cart } from "@amberdeck/emulator/cart";
import { type Plan, type Sweep, steppedValues, USUAL_MAX_TICKS } from "@amberdeck/lab/playtest";
import { DeckFile } from "../../disk/deck-file.ts";
import { toNumber } from "../../playing/options.ts";
import { askedScenarios } from "../../playing/scenarios.ts";
import { setupOf } from "../../playing/setup.ts";
import { WrongCall } from "../../terminal/failure.ts";
import type { PlaytestOptions } from "./command.ts";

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
  const { sweep = [], maxTicks = USUAL_MAX_TICKS, deck, think } = options;
  const games = options.games ?? (options.turns === undefined ? undefined : 1);
  const bots = options.bot?.split(",") ?? (options.replays === undefined ? ["random"] : []);
  const setup = setupOf(options, deck === undefined ? undefined : new DeckFile(deck).state);
  return {
    setup,
    // `--seed` sets a scenario's list aside, and `--games` cuts it short.
    scenarios: askedScenarios(cart, options.scenario, setup).map(({ name, seeds }) => ({
      name,
      seeds: options.seed === undefined ? seeds.slice(0, games) : [],
    })),
    rounds: options.campaign,
    bots: [...new Set(bots.map((name) => name.trim()))],
    sweeps: sweep.map(readSweep),
    games: games ?? USUAL_GAMES,
    maxTicks,
    think,
  };
}
