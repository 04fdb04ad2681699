import type { Span } from "@amberdeck/cart-lisp/language";
import { plainNumber } from "@amberdeck/cart-lisp/verbs";
import type {
  CartSurface,
  Commit,
  Deck,
  Happening,
  MountedCart,
  Payment,
  SurfaceKind,
  TunableDef,
} from "@amberdeck/runtime";
import type { KeyHint } from "@amberdeck/runtime/display";
import type { DeckState, GoalState, MissionRecord, Purse, Schema } from "@amberdeck/runtime/state";
import { toText } from "@amberdeck/runtime/text";
import { type BotDescription, botDescriptions } from "./bot-descriptions.ts";
import { botNames } from "./refusals.ts";
import { metricValues } from "./report.ts";
import { contextOf, type RunState } from "./run-state.ts";
import { type ScenarioInfo, scenarioInfos } from "./scenarios.ts";

const LISTED = 200;

interface SurfaceInfo {
  readonly name: string;
  readonly kind: SurfaceKind;
  readonly title: string;
  readonly schema: string | null;
  readonly seeThrough: boolean;
}

export interface TunableInfo extends Omit<TunableDef, "name" | "doc"> {
  readonly name: string;
  readonly doc: string;
  readonly value: number;
  /** The value that it has until it is moved: the one in the run's scenario, or else `initial`. */
  readonly usual: number;
  /** Of its `deftunable`. */
  readonly span: Span | null;
}

export interface MissionInfo {
  readonly name: string;
  readonly title: string;
  readonly result: MissionRecord["result"];
  /** As defined. */
  readonly phases: readonly { readonly name: string; readonly surface: string; readonly current: boolean }[];
  /** As played. */
  readonly played: MissionRecord["phases"];
  readonly goals: readonly {
    readonly name: string;
    readonly text: string;
    readonly role: string;
    readonly state: GoalState;
  }[];
  readonly escrow: Purse;
}

export interface JobInfo {
  readonly kind: "task" | "timer";
  /** A task's name, or the surface that owns a timer. */
  readonly name: string | null;
  readonly ticksLeft: number;
  readonly period: number | null;
  /** A timer whose surface is covered. */
  readonly waiting: boolean;
}

interface CartInfo {
  readonly name: string;
  /** What comes before the `/` in the names of its things. It is "" for the main cart. */
  readonly prefix: string;
  /** Its part of deck state. */
  readonly key: string;
}

/** What the carts on the deck have defined. A used cart's things have their full names, such as `safe/dial`. */
export interface Catalogue {
  /** The main cart is first. */
  readonly carts: readonly CartInfo[];
  /** Those that can be started: the main cart's, and those that the others offer. */
  readonly surfaces: readonly SurfaceInfo[];
  readonly schemas: readonly Schema[];
  readonly missions: readonly string[];
  readonly scenarios: readonly ScenarioInfo[];
  readonly bots: readonly string[];
  readonly botDescriptions: readonly BotDescription[];
  readonly tunables: readonly TunableInfo[];
}

/** The deck as it stands, as plain data with names and labels as text. Long lists hold their last 200. */
export interface Inspection extends Catalogue {
  readonly tick: number;
  /** The SYS menu is open. */
  readonly paused: boolean;
  /** Root first. */
  readonly stack: readonly SurfaceInfo[];
  readonly hints: readonly KeyHint[];
  readonly outcomes: readonly Commit[];
  readonly payments: readonly Payment[];
  readonly happenings: readonly Happening[];
  readonly deck: DeckState;
  readonly cartKey: string;
  /** The latest mission of each cart that has started one. */
  readonly missionRuns: readonly MissionInfo[];
  readonly jobs: readonly JobInfo[];
  readonly metrics: Readonly<Record<string, number>>;
  readonly chromeViolations: number;
  readonly bot: string | null;
}

function surfaceInfo({ cart, def: { name, kind, title, outcome, seeThrough } }: CartSurface): SurfaceInfo {
  return {
    name: cart.shownName(name),
    kind,
    title: toText(title),
    schema: outcome && cart.shownName(outcome),
    seeThrough,
  };
}

function missionInfo(cart: MountedCart): MissionInfo | null {
  const { run, progress } = cart.missions;
  if (!run) return null;
  const { name, title, phases, goals } = run.def;
  return {
    name: cart.shownName(name),
    title: toText(title),
    result: run.result,
    phases: phases.map((each) => ({
      name: toText(each.name),
      surface: toText(each.surface),
      current: each === run.phase,
    })),
    played: run.played,
    goals: goals.map(({ name, text, role }, i) => ({
      name: cart.shownName(name),
      text: toText(text),
      role,
      state: progress.states[i],
    })),
    escrow: progress.escrow,
  };
}

function jobs({ scheduler, clock, router }: Deck): JobInfo[] {
  return scheduler
    .pending()
    .slice(-LISTED)
    .map((job) => {
      const ticksLeft = job.due - clock;
      if (job.kind === "task")
        return { kind: "task", name: job.cart.shownName(job.name), ticksLeft, period: job.period, waiting: false };
      const { owner } = job;
      return {
        kind: "timer",
        name: owner?.cart.shownName(owner.def.name) ?? null,
        ticksLeft,
        period: null,
        waiting: !!owner && owner !== router.top,
      };
    });
}

export function shownHints({ screen }: Deck): KeyHint[] {
  return screen.shownHints.map((hint) => ({ ...hint, label: toText(hint.label) }));
}

function tunableInfos(cart: MountedCart): TunableInfo[] {
  const cx = contextOf(cart);
  return [...cart.defs.tunable.values()].map((def) => {
    const value = cx.global(def.name);
    const span = cx.definitions.find("tunable", def.name)?.span;
    return {
      ...def,
      name: cart.shownName(def.name),
      doc: toText(def.doc),
      value: typeof value === "number" ? plainNumber(value) : def.initial,
      usual: cart.deck.run.presets.get(cart.fullName(def.name)) ?? def.initial,
      span: span ? { ...span } : null,
    };
  });
}

export function catalogue(deck: Deck): Catalogue {
  const { carts, main } = deck;
  return {
    carts: carts.map(({ names: { name, prefix, key } }) => ({ name: toText(name), prefix: toText(prefix), key })),
    surfaces: carts.flatMap((cart) =>
      [...cart.defs.surface.values()]
        .filter(({ offer }) => offer || cart === main)
        .map((def) => surfaceInfo({ cart, def })),
    ),
    schemas: carts.flatMap((cart) =>
      Array.from(cart.defs.schema.names(), (name) => ({
        ...cart.defs.schema.get(name).schema,
        name: cart.shownName(name),
      })),
    ),
    missions: [...main.defs.mission.names()].map(toText),
    scenarios: carts.flatMap(scenarioInfos),
    bots: botNames(deck),
    botDescriptions: carts.flatMap(botDescriptions),
    tunables: carts.flatMap(tunableInfos),
  };
}

export function inspect({ deck, journal, bot, tick, state }: RunState): Inspection {
  return {
    ...catalogue(deck),
    tick,
    paused: deck.menu !== null,
    stack: deck.router.stack.map(surfaceInfo),
    hints: shownHints(deck),
    outcomes: journal.outcomes.items().slice(-LISTED),
    payments: journal.payments.items(),
    happenings: journal.happenings.items(),
    deck: state,
    cartKey: deck.main.names.key,
    missionRuns: deck.carts.flatMap((cart) => missionInfo(cart) ?? []),
    jobs: jobs(deck),
    metrics: metricValues(deck.metrics),
    chromeViolations: journal.chromeViolations,
    bot,
  };
}
