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

/** What to play. Every bot plays `games` games at every point of the sweeps' grid. */
export interface Plan {
  /** Game i has this seed plus i. */
  readonly setup: RunSetup;
  readonly bots: readonly string[];
  readonly sweeps: readonly Sweep[];
  readonly games: number;
  readonly maxTicks: number;
  /** The ticks that `planner` and `seer` may look ahead for each decision; their usual number if absent. */
  readonly think?: number;
}

/** One bot with one set of tunables: a row of the results. */
export interface Arm {
  readonly bot: string;
  /** With the swept tunables among its own. */
  readonly setup: RunSetup;
  readonly maxTicks: number;
  /** Only a searching bot has it. */
  readonly think?: number;
}

export function seedOf({ setup }: Arm, game: number): number {
  return ((setup.seed ?? DEFAULT_SEED) + game) | 0;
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

/** Bot by bot, with the last sweep turning fastest. */
export function armsOf({ setup, bots, sweeps, games, maxTicks, think }: Plan): Arm[] {
  const count = sweeps.reduce((product, { values }) => product * values.length, bots.length);
  if (count > MOST_ARMS) throw new SetupError(`bots and sweeps may make ${MOST_ARMS} runs, and these make ${count}`);
  if (count * games > MOST_GAMES)
    throw new SetupError(`a playtest may have ${MOST_GAMES} games, and this has ${count * games}`);
  if (new Set(sweeps.map(({ name }) => name)).size < sweeps.length)
    throw new SetupError("a tunable can be swept only once");
  return sweeps.reduce(
    (arms, { name, values }) => arms.flatMap((arm) => values.map((value) => withTunable(arm, name, value))),
    bots.map((bot): Arm => ({ bot, setup, maxTicks, ...(think !== undefined && isSearchingBot(bot) && { think }) })),
  );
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
