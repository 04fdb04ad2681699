import { fromText, LispError, preview, toText, type Value } from "@amberdeck/cart-lisp/language";
import type { CartContext } from "@amberdeck/cart-lisp/verbs";
import type { Deck, DeckEffects, SurfaceKind } from "@amberdeck/runtime";
import type { Display, KeyHint, OverlayShape } from "@amberdeck/runtime/display";
import { DeckFault } from "@amberdeck/runtime/fault";
import type { DeckInput, DeckKey } from "@amberdeck/runtime/input";
import type { TileMap } from "@amberdeck/runtime/maps";
import { Snapshot } from "@amberdeck/runtime/snapshot";
import { type DeckState, NEW_DECK } from "@amberdeck/runtime/state";
import type { Cart } from "../cart/index.ts";
import type { Action } from "./actions.ts";
import { askBot } from "./bots.ts";
import { type Catalogue, catalogue, type Inspection, inspect, shownHints } from "./inspection.ts";
import { entryOf, evaluateText, loadCart } from "./load.ts";
import { metricValues, type Report, report } from "./report.ts";
import { errorScreen, type RunError, runError } from "./run-error.ts";
import { RunState } from "./run-state.ts";
import { checkSetup, DEFAULT_SEED, type RunSetup, refusal, type SessionOptions, SetupError } from "./setup.ts";

const LONGEST_VALUE = 10_000;

/** What a tick did. Hosts act on it; a re-run drops it. */
export interface TickEffects extends DeckEffects {
  readonly tick: number;
  /** What the tick took, a bot's moves included and `bot` actions left out: enough to play it again. */
  readonly actions: readonly Action[];
  readonly log: readonly string[];
  /** The last line of `log` was printed without its newline. */
  readonly endsMidLine: boolean;
  /** Deck state as it was before, if it has changed since. */
  readonly deckBefore: DeckState | null;
  /** The content area was painted anew. */
  readonly redrawn: boolean;
  readonly steps: number;
  /** The deepest nesting of calls. */
  readonly depth: number;
  /** From a tick, the error that stopped the deck in it. From an edit, the error for which it was undone. */
  readonly error: RunError | null;
}

export interface Evaluation extends TickEffects {
  /** As `repr` prints it; null after an error. */
  readonly value: string | null;
}

/**
 * A cart on a deck. The same cart, setup and actions give the same frames, sound and outcomes on every host.
 *
 * An error in the cart is a result. Any other exception, such as a debugger's stop, passes through and leaves the
 * session in mid-tick: restore a snapshot after it.
 */
export class Session {
  private readonly state: RunState;
  /** Before any of the cart has run: where the pause menu's restart goes back to. */
  private readonly blank: Snapshot;
  /** The cart just loaded, for `startOver`; null if loading it draws on the seed. */
  private loaded: Snapshot | null | undefined;
  private seed: number;
  /** Lets a host swap deck state before or after each commit, which it must call. It is no part of a snapshot. */
  aroundCommit: ((commit: () => void) => void) | undefined;

  constructor(
    cart: Cart,
    readonly options: SessionOptions = {},
  ) {
    this.state = new RunState(cart);
    const { context } = this.state;
    const { deck } = context;
    this.state.bot = options.bot ?? null;
    deck.state = Object.freeze(options.deck ?? NEW_DECK);
    deck.cartKey = options.cartKey ?? cart.name;
    deck.aroundCommit = (commit) => (this.aroundCommit ? this.aroundCommit(commit) : commit());
    deck.entry = entryOf(context, options);
    deck.screen.display.painting = options.painting ?? true;
    this.seed = options.seed ?? DEFAULT_SEED;
    for (const [name, value] of options.tunables ?? []) context.overrides.set(fromText(name), value);
    this.blank = this.snapshot();
  }

  /** The Lisp machine and the deck, for tools that look deeper than `inspect`. */
  get context(): CartContext {
    return this.state.context;
  }

  /** The firmware, for the debugger. Hosts ask the session instead. */
  get deck(): Deck {
    return this.state.context.deck;
  }

  /** The surface on top. It takes no input until it `isReady`, which is once its transition has ended. */
  get top(): { readonly name: string; readonly kind: SurfaceKind; readonly isReady: boolean } {
    const { top, isReady } = this.deck.router;
    return { name: toText(top.def.name), kind: top.def.kind, isReady };
  }

  /** The cart has pushed a surface, and every surface has popped since. */
  get isBackAtRoot(): boolean {
    const { router } = this.deck;
    return router.top === router.root && router.hasLeftRoot;
  }

  /** The main cart's key in deck state. */
  get cartKey(): string {
    return this.deck.cartKey;
  }

  /** Whether the main cart defines a mission. */
  get hasMissions(): boolean {
    return this.deck.defs.mission.size > 0;
  }

  isKeyDown(key: DeckKey): boolean {
    return this.deck.input.isDown(key);
  }

  /** What the keys did at the last redraw, as row 74 shows it. */
  hints(): KeyHint[] {
    return shownHints(this.deck);
  }

  metrics(): Report["metrics"] {
    return metricValues(this.deck);
  }

  /** The map that a `Visit` names. */
  mapNamed(name: string): TileMap | undefined {
    return this.deck.defs.map.find(fromText(name));
  }

  get cart(): Cart {
    return this.state.cart;
  }

  /** What a replay of this run starts with. */
  get setup(): RunSetup {
    const { tunables, init, surface, deck } = this.options;
    return { seed: this.seed, tunables, init, surface, deck, cartKey: this.deck.cartKey };
  }

  /** The number of the last tick. */
  get ticks(): number {
    return this.deck.tick;
  }

  /** The sources ran to their end. After an error, it tells a cart that cannot load from a game that went wrong. */
  get isLoaded(): boolean {
    return this.state.loaded;
  }

  get error(): RunError | null {
    return this.state.error;
  }

  get deckState(): DeckState {
    return this.deck.state;
  }

  get display(): Display {
    return this.deck.screen.display;
  }

  overlay(): OverlayShape[] {
    return this.deck.screen.overlay.shapes();
  }

  /** Tick 0: loads the cart and draws. Throws a `SetupError` if the options name what the cart does not have. */
  start(): TickEffects {
    return this.begin(() => {
      this.load(this.seed);
      checkSetup(this.context, this.options);
    });
  }

  /**
   * Tick 0 of a new run, just as a new session with this seed would start, but from a snapshot of the loaded cart. It
   * is for playing many games: call `start` first, and do not reload the cart.
   */
  startOver(seed: number): TickEffects {
    this.seed = seed;
    if (this.loaded === undefined) this.loaded = this.snapshotForAnySeed();
    const { loaded } = this;
    (loaded ?? this.blank).restore();
    return this.begin(() => (loaded ? this.context.seed(seed) : this.load(seed)));
  }

  /**
   * Runs one tick, and fills `samples` with its sound if given. After an error the deck stands, and this does nothing.
   * Throws a `SetupError`, before anything changes, for an action that `refusal` objects to.
   */
  tick(actions: readonly Action[] = [], samples?: Int16Array): TickEffects {
    const { state, deck, context } = this;
    const before = deck.state;
    const taken: Action[] = [];
    let sounded = false;
    const problem = state.error ? undefined : actions.map((action) => this.refusal(action)).find(Boolean);
    if (problem) throw new SetupError(problem);
    const error = this.attempt(() => {
      deck.screen.redrawn = false;
      if (state.error) return;
      const inputs: DeckInput[] = [];
      this.take(actions, inputs, taken);
      if (state.bot !== null && deck.takesInput) this.take(askBot(context, state.bot), inputs, taken);
      const result = deck.advance(inputs);
      if (result === "restart") this.restart();
      if (result !== "ran") return;
      deck.sound.tick(samples);
      sounded = true;
      state.journal.countTick(context.machine.stepsUsed);
    });
    if (!sounded) samples?.fill(0);
    if (error) this.halt(error);
    return this.effects(taken, before, error);
  }

  /** Why `tick` would not take this action, if it would not. */
  refusal(action: Action): string | undefined {
    return refusal(this.context, action);
  }

  /** A REPL entry: runs Lisp in the cart as a handler would, and redraws. One that fails changes nothing. */
  evaluate(text: string): Evaluation {
    let value: Value = null;
    const effects = this.edit(() => {
      value = evaluateText(this.context, "<repl>", text);
    });
    return { ...effects, value: effects.error ? null : preview(value, LONGEST_VALUE) };
  }

  /** Evaluates Lisp, hands the value to `read`, and then undoes whatever it did. */
  peek<T>(text: string, read: (value: Value) => T): { value: T; error: null } | { error: RunError } {
    const snapshot = this.snapshot();
    let value: T | undefined;
    const error = this.attempt(() => {
      value = read(evaluateText(this.context, "<check>", text));
    });
    snapshot.restore();
    return error ? { error } : { value: value as T, error: null };
  }

  /**
   * Brings the running game up to date with its edited cart, and keeps its state: only the top-level forms that read
   * differently are run. If that or the redraw fails, the old code plays on.
   */
  reload(cart: Cart): TickEffects {
    const { state, context, deck } = this;
    const { definitions, machine } = context;
    let orphan: string | undefined;
    const effects = this.edit(() => {
      state.cart = Object.freeze({ ...cart });
      loadCart(context, state.cart, () => {
        machine.program.reload(cart.sources, { onRemove: ({ id }) => definitions.forget(id) });
        definitions.settle(machine.program.forms);
      });
      const { top, root } = deck.router;
      if (top !== root && !deck.defs.surface.find(top.def.name)) orphan = context.toText(top.def.name);
    });
    if (!effects.error || orphan === undefined) return effects;
    // The code that failed is no longer in the source, so its place would point at other text.
    const error = new LispError(`this edit removes the surface ${orphan}, which is open; restart to apply it`, {
      hint: `It could not play on as it was: ${effects.error.message}`,
    });
    return { ...effects, error: runError(error, cart.sources[0]?.path ?? "cart.toml") };
  }

  /** Replaces deck state, as when it is edited, reset or imported. */
  setDeckState(deckState: DeckState): TickEffects {
    return this.edit(() => {
      this.deck.state = Object.freeze(deckState);
      if (!this.state.error) this.deck.link();
    });
  }

  /** Puts another deck state in place, and runs and draws nothing. */
  swapDeck(deckState: DeckState): void {
    this.deck.state = Object.freeze(deckState);
  }

  snapshot(): Snapshot {
    return new Snapshot(this.state);
  }

  /** Runs `work`, and then undoes whatever it did. */
  tentatively<T>(work: () => T): T {
    const snapshot = this.snapshot();
    try {
      return work();
    } finally {
      snapshot.restore();
      snapshot.release();
    }
  }

  /** The tunables that the setup or an action has set, and no edit of their default has taken back. */
  get movedTunables(): [name: string, value: number][] {
    return [...this.context.overrides].map(([name, value]) => [toText(name), value]);
  }

  report(): Report {
    return report(this.state);
  }

  inspect(): Inspection {
    return inspect(this.state);
  }

  catalogue(): Catalogue {
    return catalogue(this.context);
  }

  private load(seed: number): void {
    const { context, cart } = this;
    context.seed(seed);
    loadCart(context, cart, () => {
      for (const { path, bytes } of cart.sources) context.machine.load(path, bytes);
    });
    this.state.loaded = true;
  }

  /** Loading has a budget of its own, so that tick 0 costs the same whether or not it came from a snapshot. */
  private enter(): void {
    this.context.machine.startBudget();
    this.deck.enter();
    this.deck.screen.paint();
  }

  private begin(load: () => void): TickEffects {
    const error = this.attempt(() => {
      load();
      this.enter();
    });
    if (error) this.halt(error);
    return this.effects([], this.options.deck ?? NEW_DECK, error);
  }

  /** Two seeds are tried, since a cart that sets a seed of its own leaves the stream as that one seed has it. */
  private snapshotForAnySeed(): Snapshot | null {
    const leavesAlone = (seed: number): boolean => {
      this.blank.restore();
      return this.attempt(() => this.load(seed)) === null && this.context.isJustSeeded(seed);
    };
    return leavesAlone(1) && leavesAlone(2) ? this.snapshot() : null;
  }

  /** Loads the cart anew. The run goes on: its tick, journal, deck state, tunables and keys stay as they are. */
  private restart(): void {
    const { state, deck, context } = this;
    const { cart, bot } = state;
    const { tick, state: deckState, input } = deck;
    const kept = { journal: { ...state.journal }, overrides: [...context.overrides], down: input.down };
    const { chromeViolations } = this.display.composer;
    this.blank.restore();
    Object.assign(state, { cart, bot });
    Object.assign(state.journal, kept.journal);
    Object.assign(deck, { tick, state: deckState });
    input.down = kept.down;
    context.overrides.clear();
    for (const [name, value] of kept.overrides) context.overrides.set(name, value);
    this.display.composer.chromeViolations = chromeViolations;
    deck.note("restart", fromText(cart.name));
    context.machine.startBudget();
    this.load(this.seed);
    this.enter();
  }

  private take(actions: readonly Action[], inputs: DeckInput[], taken: Action[]): void {
    const { context } = this;
    for (const action of actions) {
      if (action.kind === "bot") {
        this.state.bot = action.name;
        continue;
      }
      taken.push(action);
      if (action.kind === "set") {
        context.overrides.set(fromText(action.name), action.value);
        context.machine.setGlobal(fromText(action.name), Math.fround(action.value));
        context.deck.screen.redrawAsked = true;
      } else {
        inputs.push(action);
      }
    }
  }

  /** A change between ticks: made whole and drawn, or undone. What it printed is kept either way. */
  private edit(change: () => void): TickEffects {
    const { state, deck } = this;
    const before = deck.state;
    const snapshot = this.snapshot();
    const error = this.attempt(() => {
      deck.router.beginTick();
      change();
      if (state.error) {
        deck.screen.finish();
        return;
      }
      deck.router.work();
      deck.screen.redrawAsked = true;
      deck.screen.paint();
    });
    if (!error) return this.effects([], before, null);
    const lines = state.journal.takeLines();
    snapshot.restore();
    for (const line of lines) state.journal.write(fromText(`${line}\n`));
    return this.effects([], before, error);
  }

  /** Runs cart code on a fresh budget, and gives its error if it has one. */
  private attempt(work: () => void): RunError | null {
    this.context.machine.startBudget();
    try {
      work();
      return null;
    } catch (error) {
      if (!(error instanceof LispError || error instanceof DeckFault)) throw error;
      const raised = error instanceof LispError ? error : new LispError(this.context.toText(error.message));
      return runError(raised, this.cart.sources[0]?.path ?? "cart.toml");
    }
  }

  private halt(error: RunError): void {
    this.state.error = error;
    this.deck.screen.showError(errorScreen(error));
  }

  private effects(actions: readonly Action[], before: DeckState, error: RunError | null): TickEffects {
    const { deck, state } = this;
    const { machine } = state.context;
    const { endsMidLine } = state.journal;
    const log = state.journal.takeLines();
    const effects = deck.takeEffects();
    state.journal.add(log, effects);
    return {
      tick: deck.tick,
      actions,
      log,
      endsMidLine,
      commits: effects.commits,
      payments: effects.payments,
      happenings: effects.happenings,
      visits: effects.visits,
      deckBefore: deck.state === before ? null : before,
      redrawn: deck.screen.redrawn,
      steps: machine.stepsUsed,
      depth: machine.peakDepth,
      error,
    };
  }
}
