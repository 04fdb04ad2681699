import { type Catalogue, DEFAULT_SEED, isSearchingBot, type TunableInfo } from "@amberdeck/emulator/session";
import {
  armsOf,
  gameCount,
  isJson,
  type Measure,
  type Plan,
  type Recording,
  steppedValues,
  USUAL_MAX_TICKS,
} from "@amberdeck/lab/playtest";
import { entryOf, type Subject } from "../../machine/entry.ts";
import type { LabDeck } from "./deck.ts";
import type { Question } from "./questions.ts";

/** Every game is kept in the page's memory, and a run's charts are worked out between two frames. */
export const MOST_GAMES_A_RUN = 10_000;
const MOST_GAMES = 200_000;
const USUAL_BOTS = 4;
const USUAL_SCENARIOS = 6;
const USUAL_STEPS = 6;

export interface Range {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

export interface TargetChoice {
  readonly tunable: string;
  readonly bot: string;
  /** The win rate if absent. */
  readonly measure?: Measure;
  /** In percent, for a rate. */
  readonly value: number;
}

/** What the designer has set the lab to. */
export interface Choices {
  /** What the picker was set to. */
  readonly subject: Subject;
  /** Those to compare. */
  readonly scenarios: readonly string[];
  /** Of a campaign. */
  readonly rounds: number;
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly maxTicks: number;
  /** For `planner` and `seer`; their usual number if absent. */
  readonly think?: number;
  readonly ranges: readonly Range[];
  readonly target: TargetChoice;
  /** The files as they were added. A playtest file may hold many games. */
  readonly recordings: readonly Recording[];
}

/** The built-in bots that search come after `random`. They take far longer, so they play only when they are picked. */
function usualBots({ bots }: Catalogue): string[] {
  return bots.filter((bot, i) => !isSearchingBot(bot) || i < bots.indexOf("random")).slice(0, USUAL_BOTS);
}

/** A few of the slider's own steps, across its range. */
export function usualRange({ name, low, high, step }: TunableInfo): Range {
  const stride = step * Math.max(1, Math.ceil((high - low) / step / USUAL_STEPS - 1e-9));
  return { name, from: low, to: high, step: Number(stride.toPrecision(7)) };
}

/** Fills in what has not been chosen, and what the cart no longer has, so that the lab is always ready to play. */
export function settle(chosen: Partial<Choices>, { outline: cart, subject }: LabDeck): Choices {
  const { target } = chosen;
  const known = cart.scenarios.map(({ name }) => name);
  const scenarios = known.filter((name) => chosen.scenarios?.includes(name));
  const hasTunable = (name?: string): boolean => cart.tunables.some((tunable) => tunable.name === name);
  const bots = cart.bots.filter((bot) => chosen.bots?.includes(bot));
  const ranges = chosen.ranges?.filter(({ name }) => hasTunable(name)) ?? [];
  return {
    games: 200,
    rounds: 5,
    seed: DEFAULT_SEED,
    maxTicks: USUAL_MAX_TICKS,
    recordings: [],
    ...chosen,
    subject,
    scenarios: scenarios.length > 0 || chosen.scenarios?.length === 0 ? scenarios : known.slice(0, USUAL_SCENARIOS),
    bots: bots.length > 0 || chosen.bots?.length === 0 ? bots : usualBots(cart),
    ranges: ranges.length > 0 ? ranges : cart.tunables.slice(0, 1).map(usualRange),
    target: {
      value: 60,
      ...target,
      tunable: target && hasTunable(target.tunable) ? target.tunable : (cart.tunables[0]?.name ?? ""),
      bot: target && cart.bots.includes(target.bot) ? target.bot : (cart.bots[0] ?? ""),
    },
  };
}

export function gamesIn(plan: Plan): number {
  return gameCount(armsOf(plan), plan.games);
}

/** Throws, in the designer's words, if the plan is more than the lab can hold. The engine has limits of its own, too. */
export function withinLimits(plan: Plan): Plan {
  if (gamesIn(plan) > MOST_GAMES)
    throw new Error("The lab plays 200,000 games at a time. For more, use amberdeck playtest.");
  return plan;
}

/** What is played, in a few words. */
export function playedName(
  question: Question,
  { subject, scenarios = [] }: Pick<Choices, "subject"> & Partial<Pick<Choices, "scenarios">>,
): string {
  return question === "scenarios" ? scenarios.join(", ") : subject.name;
}

/** Testers played a page that had no sliders, and their games are reported as they were played. */
export function heedsSliders(question: Question, { recordings }: Choices): boolean {
  return question !== "recordings" || !recordings.some(isJson);
}

/** What a question comes to, with the sliders that have been moved. Throws, in the designer's words, if it cannot be asked. */
export function planOf(question: Question, choices: Choices, { outline, moved }: LabDeck): Plan {
  const { subject, games, seed, maxTicks, think, ranges, target, recordings } = choices;
  const { scenario, ...entry } = question === "scenarios" ? { scenario: undefined } : entryOf(subject);
  const setup = { ...entry, seed, tunables: heedsSliders(question, choices) ? moved : [] };
  if (question === "recordings") {
    if (recordings.length === 0) throw new Error("Add some playtest files or replays.");
    const name = outline.scenarios.find((each) => each.name === scenario)?.surface;
    const ofSurface = name ? { ...setup, surface: { name } } : setup;
    return { setup: ofSurface, bots: choices.bots, sweeps: [], games: recordings.length, maxTicks, think };
  }
  const scenarios = outline.scenarios
    .filter(({ name }) => (question === "scenarios" ? choices.scenarios.includes(name) : name === scenario))
    // A search checks its answer on fresh seeds, so it cannot keep to a list.
    .map(({ name, seeds }) => ({ name, seeds: question === "target" ? [] : seeds }));
  if (question === "scenarios" && scenarios.length === 0)
    throw new Error(outline.scenarios.length > 0 ? "Pick at least one scenario." : "The cart has no defscenario.");
  const common = { setup, scenarios, games, maxTicks, think };
  if (["rank", "sweep", "target"].includes(question) && ranges.length === 0)
    throw new Error("The cart has no deftunable to vary.");
  if (question === "target") {
    const isRate = !target.measure || target.measure.is !== undefined;
    if (isRate && (target.value < 0 || target.value > 100)) throw new Error("A rate is from 0 to 100%.");
  }
  if (question === "target" || question === "rank") return { ...common, bots: [target.bot], sweeps: [] };
  if (choices.bots.length === 0) throw new Error("Pick at least one bot.");
  const sweeps = (question === "sweep" ? ranges : []).map(({ name, from, to, step }) => {
    if (from > to || step <= 0) throw new Error(`${name} must run from low to high, by a step above 0.`);
    return { name, values: steppedValues(from, to, step) };
  });
  const rounds = question === "campaign" ? choices.rounds : undefined;
  return withinLimits({ ...common, bots: choices.bots, sweeps, rounds });
}
