import {
  type Catalogue,
  DEFAULT_SEED,
  isSearchingBot,
  type RunSetup,
  type TunableInfo,
} from "@amberdeck/emulator/session";
import {
  armsOf,
  type Measure,
  type Plan,
  type Recording,
  steppedValues,
  USUAL_MAX_TICKS,
} from "@amberdeck/lab/playtest";

export const QUESTIONS = ["play", "sweep", "target", "recordings"] as const;
export type Question = (typeof QUESTIONS)[number];

/** Every game is kept in the page's memory, and a run's charts are worked out between two frames. */
export const MOST_GAMES_A_RUN = 10_000;
const MOST_GAMES = 200_000;
const USUAL_BOTS = 4;
const USUAL_STEPS = 6;

/** What one game is. */
export interface Subject {
  readonly kind: "cart" | "surface" | "mission";
  readonly name: string;
  /** Lisp. */
  readonly args?: string;
}

export interface Range {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

export interface Target {
  readonly tunable: string;
  readonly bot: string;
  /** The win rate if absent. */
  readonly measure?: Measure;
  /** In percent, for a rate. */
  readonly value: number;
}

/** What the designer has set the lab to. */
export interface Choices {
  readonly subject: Subject;
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly maxTicks: number;
  /** For `planner` and `seer`; their usual number if absent. */
  readonly think?: number;
  readonly ranges: readonly Range[];
  readonly target: Target;
  readonly recordings: readonly Recording[];
}

const WHOLE_CART: Subject = { kind: "cart", name: "Whole cart" };

export function subjectsOf({ surfaces, missions }: Catalogue): Subject[] {
  return [
    WHOLE_CART,
    ...surfaces.map(({ name }): Subject => ({ kind: "surface", name })),
    ...missions.map((name): Subject => ({ kind: "mission", name })),
  ];
}

/** Whatever their arguments. */
export function isSameSubject(one: Subject, other: Subject | undefined): boolean {
  return one.kind === other?.kind && one.name === other.name;
}

/** A cart of one game starts it best by itself, with the right arguments. A cart of several is tuned one at a time. */
function usualSubject({ surfaces }: Catalogue): Subject {
  const games = surfaces.filter(({ schema }) => schema);
  return games.length > 1 ? { kind: "surface", name: games[0].name } : WHOLE_CART;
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
export function settle(chosen: Partial<Choices>, cart: Catalogue): Choices {
  const { subject, target } = chosen;
  const hasTunable = (name?: string): boolean => cart.tunables.some((tunable) => tunable.name === name);
  const isKnown = subjectsOf(cart).some((each) => isSameSubject(each, subject));
  const bots = cart.bots.filter((bot) => chosen.bots?.includes(bot));
  const ranges = chosen.ranges?.filter(({ name }) => hasTunable(name)) ?? [];
  return {
    games: 200,
    seed: DEFAULT_SEED,
    maxTicks: USUAL_MAX_TICKS,
    recordings: [],
    ...chosen,
    subject: subject && isKnown ? subject : usualSubject(cart),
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

function entryOf({ kind, name, args }: Subject): RunSetup {
  if (kind === "mission") return { init: `(start-mission '${name}${args ? ` ${args}` : ""})` };
  return kind === "surface" ? { surface: { name, args } } : {};
}

export function gameCount({ bots, sweeps, games }: Plan): number {
  return sweeps.reduce((product, { values }) => product * values.length, bots.length * games);
}

/** What a question comes to, with the sliders that have been moved. Throws, in the designer's words, if it cannot be asked. */
export function planOf(question: Question, choices: Choices, tunables: RunSetup["tunables"]): Plan {
  const { subject, games, seed, maxTicks, think, ranges, target, recordings } = choices;
  const setup = { ...entryOf(subject), seed, tunables };
  if (question === "recordings") {
    if (recordings.length === 0) throw new Error("Add some .replay files.");
    return { setup, bots: ["random"], sweeps: [], games: recordings.length, maxTicks };
  }
  if (question !== "play" && ranges.length === 0) throw new Error("The cart has no deftunable to vary.");
  if (question === "target") {
    const isRate = !target.measure || target.measure.is !== undefined;
    if (isRate && (target.value < 0 || target.value > 100)) throw new Error("A rate is from 0 to 100%.");
    return { setup, bots: [target.bot], sweeps: [], games, maxTicks, think };
  }
  if (choices.bots.length === 0) throw new Error("Pick at least one bot.");
  const sweeps = (question === "sweep" ? ranges : []).map(({ name, from, to, step }) => {
    if (from > to || step <= 0) throw new Error(`${name} must run from low to high, by a step above 0.`);
    return { name, values: steppedValues(from, to, step) };
  });
  const plan = { setup, bots: choices.bots, sweeps, games, maxTicks, think };
  if (gameCount(plan) > MOST_GAMES)
    throw new Error("The lab plays 200,000 games at a time. For more, use amberdeck playtest.");
  // The engine has limits of its own, which are better heard before the button is pressed.
  armsOf(plan);
  return plan;
}
