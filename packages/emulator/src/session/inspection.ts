import { type Span, toText } from "@amberdeck/cart-lisp/language";
import { type CartContext, plainNumber } from "@amberdeck/cart-lisp/verbs";
import type { Commit, Deck, Happening, Payment, SurfaceKind, TunableDef } from "@amberdeck/runtime";
import type { KeyHint } from "@amberdeck/runtime/display";
import type { DeckState, GoalState, MissionRecord, Purse, Schema } from "@amberdeck/runtime/state";
import { metricValues } from "./report.ts";
import type { RunState } from "./run-state.ts";
import { botNames } from "./setup.ts";

const LISTED = 200;

interface SurfaceInfo {
  readonly name: string;
  readonly kind: SurfaceKind;
  readonly title: string;
  readonly schema: string | null;
}

export interface TunableInfo extends TunableDef {
  readonly value: number;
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

/** What a cart has defined. */
export interface Catalogue {
  readonly surfaces: readonly SurfaceInfo[];
  readonly schemas: readonly Schema[];
  readonly missions: readonly string[];
  readonly bots: readonly string[];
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
  readonly mission: MissionInfo | null;
  readonly jobs: readonly JobInfo[];
  readonly metrics: Readonly<Record<string, number>>;
  readonly chromeViolations: number;
  readonly bot: string | null;
}

function surfaceInfo({ name, kind, title, outcome }: Deck["router"]["top"]["def"]): SurfaceInfo {
  return { name: toText(name), kind, title: toText(title), schema: outcome && toText(outcome) };
}

function missionInfo({ missions: { run, progress } }: Deck): MissionInfo | null {
  if (!run) return null;
  const { name, title, phases, goals } = run.def;
  return {
    name: toText(name),
    title: toText(title),
    result: run.result,
    phases: phases.map((each) => ({
      name: toText(each.name),
      surface: toText(each.surface),
      current: each === run.phase,
    })),
    played: run.played,
    goals: goals.map(({ name, text, role }, i) => ({
      name: toText(name),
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
        return { kind: "task", name: toText(job.name), ticksLeft, period: job.period, waiting: false };
      const { owner } = job;
      return {
        kind: "timer",
        name: owner && toText(owner.def.name),
        ticksLeft,
        period: null,
        waiting: !!owner && owner !== router.top,
      };
    });
}

export function shownHints({ screen }: Deck): KeyHint[] {
  return screen.shownHints.map((hint) => ({ ...hint, label: toText(hint.label) }));
}

export function catalogue(cx: CartContext): Catalogue {
  const { defs } = cx.deck;
  return {
    surfaces: [...defs.surface.values()].map(surfaceInfo),
    schemas: [...defs.schema.values()].map(({ schema }) => schema),
    missions: [...defs.mission.names()].map(toText),
    bots: botNames(cx),
    tunables: [...defs.tunable.values()].map((def) => {
      const value = cx.global(def.name);
      const span = cx.definitions.find("tunable", def.name)?.span;
      return {
        ...def,
        name: toText(def.name),
        doc: toText(def.doc),
        value: typeof value === "number" ? plainNumber(value) : def.initial,
        span: span ? { ...span } : null,
      };
    }),
  };
}

export function inspect({ context, journal, bot }: RunState): Inspection {
  const { deck } = context;
  return {
    ...catalogue(context),
    tick: deck.tick,
    paused: deck.menu !== null,
    stack: deck.router.stack.map(({ def }) => surfaceInfo(def)),
    hints: shownHints(deck),
    outcomes: journal.outcomes.items().slice(-LISTED),
    payments: journal.payments.items(),
    happenings: journal.happenings.items(),
    deck: deck.state,
    cartKey: deck.cartKey,
    mission: missionInfo(deck),
    jobs: jobs(deck),
    metrics: metricValues(deck),
    chromeViolations: deck.screen.display.composer.chromeViolations,
    bot,
  };
}
