import { toText } from "@amberdeck/cart-lisp/language";
import { plainNumber } from "@amberdeck/cart-lisp/verbs";
import type { Commit, Deck, Metrics, MountedCart, SurfaceKind } from "@amberdeck/runtime";
import type { GoalState } from "@amberdeck/runtime/state";
import type { RunError } from "./run-error.ts";
import type { RunState } from "./run-state.ts";

/** What `amberdeck run --json` prints. */
export interface Report {
  readonly tick: number;
  readonly frame: string;
  /** Root first. */
  readonly stack: readonly { readonly name: string; readonly kind: SurfaceKind }[];
  readonly outcomes: readonly Omit<Commit, "changes">[];
  readonly deck: { readonly handle: string; readonly credits: number; readonly reputation: number };
  readonly goals: Readonly<Record<string, GoalState>>;
  readonly metrics: Readonly<Record<string, number>>;
  readonly log: readonly string[];
  readonly chromeViolations: number;
  /** A tick's steps, loading left out. */
  readonly steps: { readonly peak: number; readonly mean: number };
  readonly error: RunError | null;
  /** The surfaces on which `planner` may have seen hidden state, if there are any. */
  readonly mayHaveSeenHiddenState?: readonly string[];
}

/** The cart whose goals are reported: the first on the deck that has started a mission. */
function missionCart({ carts, main }: Deck): MountedCart {
  return carts.find(({ missions }) => missions.run !== null) ?? main;
}

function goalStates(deck: Deck): Report["goals"] {
  const { missions } = missionCart(deck);
  const goals = missions.run?.def.goals ?? [];
  return Object.fromEntries(goals.map(({ name }, i) => [toText(name), missions.progress.states[i]]));
}

/** Those that have been reported since so many surfaces had closed, by their full names. */
export function metricValues(metrics: Metrics, since = 0): Report["metrics"] {
  const reported = [...metrics].filter(([, { closings }]) => closings >= since);
  return Object.fromEntries(reported.map(([name, { value }]) => [toText(name), plainNumber(value)]));
}

/** Gives a way to leave the prefix off each of these full names that no other shares its bare name with. */
function shortener({ carts }: Deck, names: readonly string[]): (name: string) => string {
  const prefixes = carts.slice(1).map((cart) => cart.shownName(""));
  const bare = (name: string): string => name.slice(prefixes.findLast((each) => name.startsWith(each))?.length ?? 0);
  return (name) => (names.some((other) => other !== name && bare(other) === bare(name)) ? name : bare(name));
}

export function report({ deck, journal, error, tick, state, unguessed }: RunState): Report {
  const { handle, credits, reputation } = state;
  const schemas = deck.carts.flatMap((cart) => [...cart.defs.schema.names()].map((name) => cart.shownName(name)));
  const metrics = metricValues(deck.metrics);
  const [schemaName, metricName] = [schemas, Object.keys(metrics)].map((names) => shortener(deck, names));
  return {
    tick,
    frame: deck.screen.display.hash(),
    stack: deck.router.stack.map(({ cart, def }) => ({ name: cart.shownName(def.name), kind: def.kind })),
    outcomes: journal.outcomes
      .items()
      .map(({ tick, surface, schema, value }) => ({ tick, surface, schema: schemaName(schema), value })),
    deck: { handle, credits, reputation },
    goals: goalStates(deck),
    metrics: Object.fromEntries(Object.entries(metrics).map(([name, value]) => [metricName(name), value])),
    log: journal.log.items(),
    chromeViolations: journal.chromeViolations,
    steps: { peak: journal.peakSteps, mean: Math.round(journal.totalSteps / Math.max(1, journal.ticks)) },
    error,
    ...(unguessed.length > 0 && { mayHaveSeenHiddenState: unguessed }),
  };
}
