import { LispError } from "@amberdeck/cart-lisp/language";
import type { DeckEffects } from "@amberdeck/runtime";
import { DeckFault } from "@amberdeck/runtime/fault";
import type { DeckInput } from "@amberdeck/runtime/input";
import type { DeckState } from "@amberdeck/runtime/state";
import { fromText } from "@amberdeck/runtime/text";
import type { Action } from "./actions.ts";
import { askBot } from "./bots.ts";
import { enter, loadCarts } from "./loading.ts";
import { findNamed } from "./names.ts";
import type { Printed } from "./printer.ts";
import { errorScreen, type RunError, runError } from "./run-error.ts";
import { machineOf, type RunState } from "./run-state.ts";

/** What a tick did. Hosts act on it; a re-run drops it. */
export interface TickEffects extends DeckEffects, Printed {
  readonly tick: number;
  /** What the tick took, a bot's moves included and `bot` actions left out: enough to play it again. */
  readonly actions: readonly Action[];
  /** Deck state as it was before, if it has changed since. */
  readonly deckBefore: DeckState | null;
  /** The content area was painted anew. */
  readonly redrawn: boolean;
  /** As the deck would count them. */
  readonly steps: number;
  /**
   * What it used of the budget, which is roughly in proportion to the time that it took. Unlike `steps`, it counts verbs,
   * the host's other work and a bot's look-ahead.
   */
  readonly work: number;
  /** The deepest nesting of calls. */
  readonly depth: number;
  /** From a tick, the error that stopped the deck in it. From an edit, the error for which it was undone. */
  readonly error: RunError | null;
}

/** Runs cart code on a fresh budget, and gives its error if it has one. */
export function attempt(state: RunState, work: () => void): RunError | null {
  state.rig.processor.startBudget();
  try {
    work();
    return null;
  } catch (error) {
    if (error instanceof LispError) return runError(error, state.cart);
    if (error instanceof DeckFault) return runError(new LispError(error.message), state.cart);
    // A debugger's stop leaves the tick unfinished, and what it has done so far must not count toward the next.
    state.rig.printer.take();
    state.rig.chassis.takeEffects();
    throw error;
  }
}

export function halt(state: RunState, error: RunError): void {
  state.error = error;
  state.deck.screen.showError(errorScreen(error));
}

/** Ends a tick or an edit: enters what it did in the journal, and hands that to the host. */
export function takeEffects(
  state: RunState,
  actions: readonly Action[],
  before: DeckState,
  error: RunError | null,
): TickEffects {
  const { deck, journal, rig } = state;
  const { log, endsMidLine } = rig.printer.take();
  const effects = rig.chassis.takeEffects();
  const { lookAheadWork } = rig;
  rig.lookAheadWork = 0;
  journal.add(log, effects);
  journal.chromeViolations += deck.screen.display.composer.takeChromeViolations();
  return {
    tick: state.tick,
    actions,
    log,
    endsMidLine,
    commits: effects.commits,
    payments: effects.payments,
    happenings: effects.happenings,
    visits: effects.visits,
    lastRound: effects.lastRound,
    deckBefore: state.state === before ? null : before,
    redrawn: deck.screen.redrawn,
    steps: machineOf(deck.main).stepsUsed,
    work: machineOf(deck.main).steps.used + lookAheadWork,
    depth: rig.processor.stack.peak,
    error,
  };
}

function moveTunable({ deck, tunables }: RunState, name: string, value: number): void {
  const found = findNamed(deck, "tunable", name);
  if (!found) return;
  tunables.set(found.cart.fullName(found.name), value);
  machineOf(found.cart).setGlobal(found.name, Math.fround(value));
  deck.screen.redrawAsked = true;
}

function takeActions(state: RunState, actions: readonly Action[], inputs: DeckInput[], taken: Action[]): void {
  for (const action of actions) {
    if (action.kind === "bot") {
      state.bot = action.name;
      state.think = action.think ?? state.rig.options.think;
      continue;
    }
    taken.push(action);
    if (action.kind === "set") moveTunable(state, action.name, action.value);
    else inputs.push(action);
  }
}

/** Makes a new deck, and loads the carts anew. The run goes on. */
function restart(state: RunState): void {
  const { processor } = state.rig;
  state.deck = state.emptyDeck(state.deck.main.names.key);
  state.loaded = false;
  state.deck.main.note("restart", fromText(state.cart.name));
  processor.startBudget();
  loadCarts(state);
  enter(state);
}

export function runTick(state: RunState, actions: readonly Action[], samples: Int16Array | undefined): TickEffects {
  const { deck, state: before } = state;
  const taken: Action[] = [];
  let sounded = false;
  deck.touch();
  const error = attempt(state, () => {
    deck.screen.redrawn = false;
    if (state.error) return;
    const inputs: DeckInput[] = [];
    if (actions.length > 0) state.searchNotes = undefined;
    takeActions(state, actions, inputs, taken);
    if (state.bot !== null && deck.takesInput) takeActions(state, askBot(state, state.bot), inputs, taken);
    const result = deck.advance(inputs);
    if (result === "restart") restart(state);
    if (result !== "ran") return;
    // No cart can see the sound, so a look-ahead that will be undone need not keep its time.
    if (!deck.chassis.skipsDrawing) deck.sound.tick(samples);
    sounded = true;
    state.journal.countTick(machineOf(deck.main).stepsUsed);
  });
  if (!sounded) samples?.fill(0);
  if (error) halt(state, error);
  return takeEffects(state, taken, before, error);
}

/** A change between ticks: made whole and drawn, or undone. What it printed is kept either way. */
export function edit(state: RunState, change: () => void): TickEffects {
  const { deck, rig, state: before } = state;
  const snapshot = rig.processor.history.snapshot();
  try {
    deck.touch();
    const error = attempt(state, () => {
      deck.router.beginTick();
      state.searchNotes = undefined;
      change();
      if (state.error) {
        deck.screen.finish();
        return;
      }
      deck.router.work();
      deck.screen.redrawAsked = true;
      deck.screen.paint();
    });
    if (error) {
      snapshot.restore();
      rig.chassis.takeEffects();
      deck.touch();
    }
    return takeEffects(state, [], before, error);
  } finally {
    snapshot.release();
  }
}
