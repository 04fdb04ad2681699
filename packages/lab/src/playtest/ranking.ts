// Which tunables matter most: each is nudged down and up, and the same seeds are played both ways.
import type { Catalogue, TunableInfo } from "@amberdeck/emulator/session";
import { tidy } from "./columns.ts";
import type { Table } from "./dealing.ts";
import { type Measure, pairedDifference } from "./measure.ts";
import { haveSameFigures } from "./outcome-fields.ts";
import { armsOf, gamesOf, type Nudge, type Plan, tunablesOf } from "./plan.ts";
import type { ArmResults } from "./pool.ts";
import type { Estimate } from "./statistics.ts";

/** The share of its range that a tunable is moved by, each way. */
const REACH = 0.1;

function nudgeOf({ name, doc, value, low, high, step }: TunableInfo): Nudge {
  const by = step * Math.max(1, Math.round((REACH * (high - low)) / step));
  return { name, doc, down: Math.max(low, tidy(value - by)), up: Math.min(high, tidy(value + by)) };
}

/**
 * The plan with a nudge for each tunable that its games read, which it plays them once to learn. `tunables` are the
 * cart's under the plan's setup, with the names that the lab gives them.
 */
export async function withNudges(tables: readonly Table[], plan: Plan, tunables: Catalogue["tunables"]): Promise<Plan> {
  const read = new Set<string>();
  for (const arm of armsOf(plan)) {
    const edge = (part: number): number => Math.ceil((gamesOf(arm, plan.games) * part) / tables.length);
    const found = await Promise.all(tables.map((table, i) => table.tunablesRead(arm, edge(i), edge(i + 1) - edge(i))));
    for (const name of found.flat()) read.add(name);
  }
  return { ...plan, nudges: tunables.filter(({ name, low, high }) => read.has(name) && low < high).map(nudgeOf) };
}

export interface Effect extends Nudge {
  /** The runs with the tunable down, and up. */
  readonly runs: readonly [ArmResults, ArmResults];
  /** From down to up, seed by seed. */
  readonly change: Estimate;
}

export interface Ranking {
  /** With no tunable nudged. */
  readonly base: ArmResults;
  /** The largest first. */
  readonly effects: readonly Effect[];
  /** The tunables that changed nothing in any game. */
  readonly idle: readonly string[];
}

function isIdle([down, up]: Effect["runs"]): boolean {
  return down.games.length === up.games.length && down.games.every((game, i) => haveSameFigures(game, up.games[i]));
}

/** A ranking for each bot, of the runs of a plan with nudges. A tunable is left out until both its runs have games. */
export function rankingsOf(runs: readonly ArmResults[], nudges: readonly Nudge[], measure: Measure): Ranking[] {
  return runs
    .filter(({ arm }) => arm.nudged === undefined)
    .map((base) => {
      const all = nudges.flatMap((nudge): Effect[] => {
        const [down, up] = [nudge.down, nudge.up].map((value) =>
          runs.find(
            ({ arm }) => arm.bot === base.arm.bot && arm.nudged === nudge.name && tunablesOf(arm)[nudge.name] === value,
          ),
        );
        const change = down && up && pairedDifference(down.games, up.games, measure);
        return change ? [{ ...nudge, runs: [down, up], change }] : [];
      });
      const idle = all.filter((effect) => effect.change.value === 0 && isIdle(effect.runs));
      const effects = all.filter((effect) => !idle.includes(effect));
      effects.sort((a, b) => Math.abs(b.change.value) - Math.abs(a.change.value));
      return { base, effects, idle: idle.map(({ name }) => name) };
    });
}

/** A ranking as `amberdeck playtest --rank --json` prints it. */
export function summarizeRanking({ base, effects, idle }: Ranking): object {
  return {
    bot: base.arm.bot,
    effects: effects.map(({ name, down, up, change: { value, low, high } }) => ({
      tunable: name,
      down,
      up,
      change: tidy(value),
      interval: [tidy(low), tidy(high)],
    })),
    idle,
  };
}
