import { LispError, type Machine, type Probe, preview, type Value } from "@amberdeck/cart-lisp/language";
import type { Deck, Metrics, SurfaceKind } from "@amberdeck/runtime";
import type { Display, KeyHint, OverlayShape } from "@amberdeck/runtime/display";
import type { DeckKey } from "@amberdeck/runtime/input";
import type { TileMap } from "@amberdeck/runtime/maps";
import type { Snapshot } from "@amberdeck/runtime/snapshot";
import { type DeckState, NEW_DECK } from "@amberdeck/runtime/state";
import { fromText, sliceBytes, toText } from "@amberdeck/runtime/text";
import { type Cart, cartsOf } from "../cart/index.ts";
import type { Action } from "./actions.ts";
import { evaluateText } from "./evaluation.ts";
import { heldFor } from "./held.ts";
import { type Catalogue, catalogue, type Inspection, inspect, shownHints } from "./inspection.ts";
import { areJustSeeded, enter, linkDeck, loadCarts, reloadCarts, seedCarts } from "./loading.ts";
import { findNamed, type HostNameKind } from "./names.ts";
import { checkSetup, refusal, SetupError } from "./refusals.ts";
import { metricValues, type Report, report } from "./report.ts";
import { type RunError, runError } from "./run-error.ts";
import { machineOf, RunState } from "./run-state.ts";
import type { ScenarioInfo } from "./scenarios.ts";
import type { RunSetup, SessionOptions } from "./setup.ts";
import { attempt, edit, halt, runTick, type TickEffects, takeEffects } from "./ticking.ts";

const LONGEST_VALUE = 10_000;

export interface Evaluation extends TickEffects {
  /** As `repr` prints it; null after an error. */
  readonly value: string | null;
}

/** Loading needs a scenario's tunables and seed, so they are read from a load of its own, which starts no game. */
function scenarioOf(cart: Cart, { scenario, deck, cartKey }: RunSetup): ScenarioInfo | undefined {
  if (scenario === undefined) return undefined;
  const reader = new Session(cart, { deck, cartKey, init: "nil", painting: false });
  reader.start();
  const full = reader.fullName("scenario", scenario);
  return reader.catalogue().scenarios.find(({ name }) => name === full);
}

/**
 * A cart on a deck. The same cart, setup and actions give the same frames, sound and outcomes on every host.
 *
 * An error in the cart is a result. Any other exception, such as a debugger's stop, passes through and leaves the
 * session in mid-tick: restore a snapshot after it.
 */
export class Session {
  /** The one that the options name, as it was when the session was made. */
  readonly scenario: ScenarioInfo | undefined;
  private readonly state: RunState;
  /** Before any cart has run. */
  private readonly unloaded: Snapshot;
  /** The carts just loaded, for `startOver`; null if loading them draws on the seed. */
  private loaded: Snapshot | null | undefined;

  constructor(
    cart: Cart,
    readonly options: SessionOptions = {},
  ) {
    this.scenario = scenarioOf(cart, options);
    this.state = new RunState(this, cart, options);
    this.unloaded = this.snapshot();
  }

  /** The firmware, for the debugger and the search. Hosts ask the session instead. */
  get deck(): Deck {
    return this.state.deck;
  }

  /** Each cart's Lisp machine, in the order of the catalogue's `carts`. */
  get machines(): Machine[] {
    return this.deck.carts.map(machineOf);
  }

  /** Hooks that are attached here watch every cart. */
  get probe(): Probe {
    return machineOf(this.deck.main).probe;
  }

  get cart(): Cart {
    return this.state.cart;
  }

  /** The main cart's key in deck state. */
  get cartKey(): string {
    return this.deck.main.names.key;
  }

  /** What a replay of this run starts with. */
  get setup(): RunSetup {
    const { tunables, init, surface, scenario, deck } = this.options;
    const usedKeys = cartsOf(this.cart)
      .slice(1)
      .map(({ name }) => name);
    return { seed: this.state.seed, tunables, init, surface, scenario, deck, cartKey: this.cartKey, usedKeys };
  }

  /** The number of the last tick. */
  get ticks(): number {
    return this.state.tick;
  }

  /** The sources ran to their end. After an error, it tells a cart that cannot load from a game that went wrong. */
  get isLoaded(): boolean {
    return this.state.loaded;
  }

  get error(): RunError | null {
    return this.state.error;
  }

  get deckState(): DeckState {
    return this.state.state;
  }

  get display(): Display {
    return this.deck.screen.display;
  }

  /** The surface on top. It takes no input until it `isReady`, which is once its transition has ended. */
  get top(): { readonly name: string; readonly kind: SurfaceKind; readonly isReady: boolean } {
    const { top, isReady } = this.deck.router;
    return { name: top.cart.shownName(top.def.name), kind: top.def.kind, isReady };
  }

  /** A surface has been pushed, and every surface has popped since. */
  get isBackAtRoot(): boolean {
    const { router } = this.deck;
    return router.top === router.root && router.hasLeftRoot;
  }

  /** Whether the cart that starts the run defines a mission. That is the scenario's cart, or else the main one. */
  get hasMissions(): boolean {
    const prefix = fromText(this.scenario?.prefix ?? "");
    return this.deck.carts.some(({ names, defs }) => names.prefix === prefix && defs.mission.size > 0);
  }

  /** The tunables that the setup or an action has set, and no edit of their default has taken back, by full name. */
  get movedTunables(): [name: string, value: number][] {
    return [...this.state.tunables].map(([name, value]) => [toText(name), value]);
  }

  /** The surfaces on which `planner` may have seen hidden state, since they have no `guess`. */
  get mayHaveSeen(): readonly string[] {
    return this.state.unguessed;
  }

  /** Lets a host swap deck state before or after each commit, which it must call. It is no part of a snapshot. */
  set aroundCommit(around: ((commit: () => void) => void) | undefined) {
    this.state.rig.chassis.aroundCommit = around;
  }

  /** With false, handlers run as ever but no pixel is painted. */
  setPainting(painting: boolean): void {
    if (painting === this.display.painting) return;
    this.deck.touch();
    this.display.painting = painting;
  }

  isKeyDown(key: DeckKey): boolean {
    return this.deck.input.isDown(key);
  }

  /** What the keys did at the last redraw, as row 74 shows it. */
  hints(): KeyHint[] {
    return shownHints(this.deck);
  }

  overlay(): OverlayShape[] {
    return this.deck.screen.overlay.shapes();
  }

  /** How many surfaces have been popped or cancelled. */
  get closings(): number {
    return this.deck.router.closings;
  }

  /** Those that have been reported since there were so many `closings`, by their full names: as they are now, or in a tick's `lastRound`. */
  metrics(since = 0, lastRound: Metrics | null = null): Report["metrics"] {
    return metricValues(lastRound ?? this.deck.metrics, since);
  }

  /** The map that a `Visit` names. */
  mapNamed(name: string): TileMap | undefined {
    const wanted = fromText(name);
    const owner = this.deck.carts.findLast((cart) => wanted.startsWith(cart.fullName("")));
    return this.deck.main.defs.map.find(wanted) ?? owner?.defs.map.find(sliceBytes(wanted, owner.fullName("").length));
  }

  /** The full name of what a host calls `name`, which may be a bare name that only one cart has. */
  fullName(kind: HostNameKind, name: string): string | undefined {
    const found = findNamed(this.deck, kind, name);
    return found?.cart.shownName(found.name);
  }

  /** The values that the deck keeps for one of `machines` between ticks, apart from its definitions. */
  held(machine: Machine): Value[] {
    return this.deck.carts.flatMap((cart) => (machineOf(cart) === machine ? heldFor(this.deck, cart) : []));
  }

  /** The live data of all carts, in model bytes. It walks all of it. */
  liveBytes(): number {
    return this.state.rig.processor.liveBytes();
  }

  report(): Report {
    return report(this.state);
  }

  inspect(): Inspection {
    return inspect(this.state);
  }

  catalogue(): Catalogue {
    return catalogue(this.deck);
  }

  /** Tick 0: loads the carts and draws. Throws a `SetupError` if the options name what no cart has. */
  start(): TickEffects {
    return this.begin(() => {
      this.load();
      checkSetup(this.deck, this.options);
    });
  }

  /**
   * Tick 0 of a new run, just as a new session with this seed would start, but from a snapshot of the loaded carts. It
   * is for playing many games: it does not check the options as `start` does, and the cart must not be reloaded.
   */
  startOver(seed: number): TickEffects {
    if (this.loaded === undefined) this.loaded = this.snapshotForAnySeed();
    const { loaded } = this;
    this.goBack(loaded ?? this.unloaded, seed);
    return this.begin(() => (loaded ? seedCarts(this.state) : this.load()));
  }

  /**
   * Runs one tick, and fills `samples` with its sound if given. After an error the deck stands, and this does nothing.
   * Throws a `SetupError`, before anything changes, for an action that `refusal` objects to.
   */
  tick(actions: readonly Action[] = [], samples?: Int16Array): TickEffects {
    for (const action of this.error ? [] : actions) {
      const problem = this.refusal(action);
      if (problem) throw new SetupError(problem);
    }
    return runTick(this.state, actions, samples);
  }

  /** Why `tick` would not take this action, if it would not. */
  refusal(action: Action): string | undefined {
    return refusal(this.deck, action);
  }

  /** A REPL entry: runs Lisp as a handler would, in the cart with that prefix, and redraws. One that fails changes nothing. */
  evaluate(text: string, prefix?: string): Evaluation {
    let value: Value = null;
    const effects = edit(this.state, () => {
      value = evaluateText(this.deck, "<repl>", text, prefix);
    });
    return { ...effects, value: effects.error ? null : preview(value, LONGEST_VALUE) };
  }

  /** Evaluates Lisp in the cart with that prefix, hands the value to `read`, and then undoes whatever it did. */
  peek<T>(text: string, read: (value: Value) => T, prefix?: string): { value: T; error: null } | { error: RunError } {
    let value: T | undefined;
    const look = (): void => {
      value = read(evaluateText(this.deck, "<check>", text, prefix));
    };
    const error = this.tentatively(() => attempt(this.state, look));
    return error ? { error } : { value: value as T, error: null };
  }

  /**
   * Brings the running game up to date with its edited carts, and keeps its state. If that or the redraw fails, the old
   * code plays on.
   */
  reload(cart: Cart): TickEffects {
    const { state } = this;
    let orphan: string | undefined;
    const effects = edit(state, () => {
      state.cart = Object.freeze({ ...cart });
      reloadCarts(state);
      const { top, root } = state.deck.router;
      if (top !== root && !top.cart.defs.surface.find(top.def.name)) orphan = this.top.name;
    });
    if (!effects.error || orphan === undefined) return effects;
    // The code that failed is no longer in the source, so its place would point at other text.
    const error = new LispError(`this edit removes the surface ${orphan}, which is open; restart to apply it`, {
      hint: `It could not play on as it was: ${effects.error.message}`,
    });
    return { ...effects, error: runError(error, cart) };
  }

  /** Replaces deck state, as when it is edited, reset or imported. */
  setDeckState(deckState: DeckState): TickEffects {
    return edit(this.state, () => {
      this.swapDeck(deckState);
      if (!this.error) linkDeck(this.state);
    });
  }

  /** Puts another deck state in place, and runs and draws nothing. */
  swapDeck(deckState: DeckState): void {
    this.deck.touch();
    this.state.state = Object.freeze(deckState);
  }

  /** It costs nothing to take, and restoring it costs what has changed. Release it when it is no longer wanted. */
  snapshot(): Snapshot {
    return this.state.rig.processor.history.snapshot();
  }

  /** Runs `work`, and then undoes whatever it did. */
  tentatively<T>(work: () => T): T {
    return this.state.rig.printer.muting(() => this.deck.tentatively(work));
  }

  private goBack(snapshot: Snapshot, seed: number): void {
    snapshot.restore();
    this.deck.touch();
    this.state.seed = seed;
  }

  /** Which cart a bare tunable belongs to is known only once all are loaded, and loading needs its value. */
  private load(): void {
    const { state } = this;
    const given = this.movedTunables;
    if (state.cart.uses.size > 0 && given.some(([name]) => !name.includes("/"))) {
      const named = this.tentatively(() => {
        attempt(state, () => loadCarts(state));
        return given.map(([name, value]) => [this.fullName("tunable", name) ?? name, value] as const);
      });
      state.tunables.clear();
      for (const [name, value] of named) state.tunables.set(fromText(name), value);
      state.rig.processor.startBudget();
    }
    loadCarts(state);
  }

  private begin(load: () => void): TickEffects {
    const { state } = this;
    this.deck.touch();
    const error = attempt(state, () => {
      load();
      enter(state);
    });
    if (error) halt(state, error);
    return takeEffects(state, [], this.options.deck ?? NEW_DECK, error);
  }

  /** Two seeds are tried, since a cart that sets a seed of its own leaves the stream as that one seed has it. */
  private snapshotForAnySeed(): Snapshot | null {
    const { state } = this;
    const leavesAlone = (seed: number): boolean => {
      this.goBack(this.unloaded, seed);
      return attempt(state, () => this.load()) === null && areJustSeeded(state);
    };
    const isForAny = leavesAlone(1) && leavesAlone(2);
    takeEffects(state, [], state.state, null);
    return isForAny ? this.snapshot() : null;
  }
}
