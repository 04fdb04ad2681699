import {
  DEFAULT_SEED,
  isSearchingBot,
  mergeTunables,
  type RunSetup,
  type Session,
  SetupError,
  type TunableInfo,
} from "@amberdeck/emulator/session";

export const USUAL_MAX_TICKS = 12_000;
const MOST_ARMS = 1000;
const MOST_GAMES = 2_000_000;

export interface Sweep {
  readonly name: string;
  readonly values: readonly number[];
}

/** Two values of a tunable, on either side of the one that it has. */
export interface Nudge {
  readonly name: string;
  readonly doc: string;
  readonly down: number;
  readonly up: number;
}

interface PlannedScenario {
  readonly name: string;
  /** Unless it is empty, it has a game for each of these, in place of the plan's number of games. */
  readonly seeds: readonly number[];
}

/** What to play. In every scenario, every bot plays `games` games at every point of the sweeps' grid. */
export interface Plan {
  /** Game i has this seed plus i. */
  readonly setup: RunSetup;
  /** Each starts in place of the setup's surface. */
  readonly scenarios?: readonly PlannedScenario[];
  /** Makes each game a campaign: so many games in a row on one deck. */
  readonly rounds?: number;
  readonly bots: readonly string[];
  readonly sweeps: readonly Sweep[];
  /** Each adds two runs for every bot. A plan with these has no sweep, no campaign and one start. */
  readonly nudges?: readonly Nudge[];
  readonly games: number;
  readonly maxTicks: number;
  /** The ticks that `planner` and `seer` may look ahead for each decision; their usual number if absent. */
  readonly think?: number;
}

/** One bot with one start and one set of tunables: a row of the results. */
export interface Arm {
  readonly bot: string;
  /** With the swept tunables among its own. */
  readonly setup: RunSetup;
  /** The tunable that it has nudged. */
  readonly nudged?: string;
  /** Its games' seeds, if its scenario lists them. */
  readonly seeds?: readonly number[];
  /** It plays a game on each of these boards of recordings, in place of its setup's start. */
  readonly boards?: readonly string[];
  /** Its games are this round, from 1, of campaigns that have `count`. */
  readonly round?: { readonly number: number; readonly count: number };
  readonly maxTicks: number;
  /** Only a searching bot has it. */
  readonly think?: number;
}

/** A campaign goes round a list of seeds from its own place in it. With no list, no two of its games share a seed. */
export function seedOf({ setup, seeds, round = { number: 1, count: 1 } }: Arm, game: number): number {
  if (seeds) return seeds[(game + round.number - 1) % seeds.length];
  return ((setup.seed ?? DEFAULT_SEED) + game * round.count + round.number - 1) | 0;
}

/** How many games an arm has in a plan of so many. */
export function gamesOf({ seeds, boards }: Pick<Arm, "seeds" | "boards">, games: number): number {
  return (boards ?? seeds)?.length ?? games;
}

export function botArm(
  bot: string,
  start: Pick<Arm, "setup" | "seeds" | "boards">,
  { maxTicks, think }: Pick<Plan, "maxTicks" | "think">,
): Arm {
  return { bot, ...start, maxTicks, ...(think !== undefined && isSearchingBot(bot) && { think }) };
}

export function tunablesOf({ setup }: Arm): Record<string, number> {
  return Object.fromEntries(setup.tunables ?? []);
}

export function withTunable(arm: Arm, name: string, value: number): Arm {
  return { ...arm, setup: { ...arm.setup, tunables: mergeTunables(arm.setup.tunables, [[name, value]]) } };
}

/** From `low` to `high`, without the crumbs that adding 0.1 leaves. */
export function steppedValues(low: number, high: number, step: number): number[] {
  const count = Math.floor((high - low) / step + 1e-9) + 1;
  if (!(step > 0 && count >= 1)) throw new SetupError("a sweep runs from LO up to HI, by a STEP above 0");
  if (count > MOST_ARMS) throw new SetupError(`a sweep may have ${MOST_ARMS} values, and this has ${count}`);
  return Array.from({ length: count }, (_, i) => Number((low + i * step).toFixed(9)) + 0);
}

function startsOf({ setup, scenarios = [] }: Plan): Pick<Arm, "setup" | "seeds">[] {
  if (scenarios.length === 0) return [{ setup }];
  return scenarios.map(({ name, seeds }) => ({
    setup: { ...setup, surface: undefined, scenario: name },
    ...(seeds.length > 0 && { seeds }),
  }));
}

/** Scenario by scenario, and in each bot by bot. The last sweep turns faster, and a campaign's rounds fastest. */
export function armsOf(plan: Plan): Arm[] {
  const { bots, sweeps, games, rounds, nudges = [] } = plan;
  const starts = startsOf(plan);
  const each = sweeps.reduce(
    (product, { values }) => product * values.length,
    bots.length * (rounds ?? 1) * (1 + 2 * nudges.length),
  );
  const count = each * starts.length;
  if (count > MOST_ARMS) throw new SetupError(`a playtest may have ${MOST_ARMS} runs, and these make ${count}`);
  const total = each * starts.reduce((sum, start) => sum + gamesOf(start, games), 0);
  if (total > MOST_GAMES) throw new SetupError(`a playtest may have ${MOST_GAMES} games, and this has ${total}`);
  if (new Set(sweeps.map(({ name }) => name)).size < sweeps.length)
    throw new SetupError("a tunable can be swept only once");
  const players = starts.flatMap((start) => bots.map((bot) => botArm(bot, start, plan)));
  const swept = sweeps.reduce(
    (arms, { name, values }) => arms.flatMap((arm) => values.map((value) => withTunable(arm, name, value))),
    players,
  );
  const nudged = (arm: Arm): Arm[] =>
    nudges.flatMap(({ name, down, up }) =>
      [down, up].map((value) => ({ ...withTunable(arm, name, value), nudged: name })),
    );
  return swept.flatMap((arm) => (rounds === undefined ? [arm, ...nudged(arm)] : roundsOf(arm, rounds)));
}

/** What the plan's games start with, as far as they all start alike. */
export function commonSetup({ setup, scenarios = [] }: Plan): RunSetup {
  return scenarios.length === 1 ? { ...setup, surface: undefined, scenario: scenarios[0].name } : setup;
}

/** An arm for each round of a campaign. */
export function roundsOf(arm: Arm, count: number): Arm[] {
  return Array.from({ length: count }, (_, i) => ({ ...arm, round: { number: i + 1, count } }));
}

/** Whether a tunable's slider stops only on whole numbers. */
export function isWholeTunable({ low, step, initial }: TunableInfo): boolean {
  return [low, step, initial].every(Number.isInteger);
}

/** Throws a `SetupError` if the started session's cart lacks one of these tunables, or it cannot take the value. */
function checkTunableValues(session: Session, values: RunSetup["tunables"] = []): void {
  const spelt = new Map<string, string>();
  for (const [name, value] of values) {
    const problem = session.refusal({ kind: "set", name, value });
    if (problem) throw new SetupError(problem);
    const full = session.fullName("tunable", name) ?? name;
    const earlier = spelt.get(full) ?? name;
    if (earlier !== name) throw new SetupError(`${earlier} and ${name} are the same tunable; give it one name`);
    spelt.set(full, name);
  }
}

/** Throws a `SetupError` if the started session's cart lacks one of the plan's bots or tunables, or refuses a value. */
export function checkPlan(session: Session, { setup, bots, sweeps }: Plan): void {
  const problem = bots.map((name) => session.refusal({ kind: "bot", name })).find(Boolean);
  if (problem) throw new SetupError(problem);
  const swept = sweeps.flatMap(({ name, values }) => values.map((value) => [name, value] as const));
  checkTunableValues(session, [...(setup.tunables ?? []), ...swept]);
}
