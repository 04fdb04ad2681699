import { toText } from "@amberdeck/cart-lisp/language";
import { plainNumber } from "@amberdeck/cart-lisp/verbs";
import type { Commit, Deck, SurfaceKind } from "@amberdeck/runtime";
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
}

function goalStates({ missions }: Deck): Report["goals"] {
  const goals = missions.run?.def.goals ?? [];
  return Object.fromEntries(goals.map(({ name }, i) => [toText(name), missions.progress.states[i]]));
}

export function metricValues({ metrics }: Deck): Report["metrics"] {
  return Object.fromEntries([...metrics].map(([name, value]) => [toText(name), plainNumber(value)]));
}

export function report({ context: { deck }, journal, error }: RunState): Report {
  const { handle, credits, reputation } = deck.state;
  const { display } = deck.screen;
  return {
    tick: deck.tick,
    frame: display.hash(),
    stack: deck.router.stack.map(({ def }) => ({ name: toText(def.name), kind: def.kind })),
    outcomes: journal.outcomes.items().map(({ tick, surface, schema, value }) => ({ tick, surface, schema, value })),
    deck: { handle, credits, reputation },
    goals: goalStates(deck),
    metrics: metricValues(deck),
    log: journal.log.items(),
    chromeViolations: display.composer.chromeViolations,
    steps: { peak: journal.peakSteps, mean: Math.round(journal.totalSteps / Math.max(1, journal.ticks)) },
    error,
  };
}
