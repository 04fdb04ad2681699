import { preview } from "@amberdeck/cart-lisp/language";
import { DECK_KEYS, type DeckKey } from "@amberdeck/runtime/input";
import { type DeckState, NEW_DECK, withChange } from "@amberdeck/runtime/state";
import type { Cart } from "../cart/index.ts";
import { Debugger } from "../debugger/index.ts";
import type { Replay } from "../replay/index.ts";
import { type Action, type RunError, type RunSetup, Session, SetupError, type TickEffects } from "../session/index.ts";
import { timelineOf, withSameInput } from "./replays.ts";
import { Timeline, type TimelineOptions } from "./timeline.ts";

const KEPT_LOG_LINES = 10_000;
const LONGEST_VALUE = 10_000;
const NAME_ALONE = /^\s*[^\s();`,'"]+\s*$/;

/** A line that the cart printed, or the error that stopped it. */
export type LogLine =
  | { readonly kind: "print"; readonly tick: number; readonly text: string }
  | { readonly kind: "error"; readonly error: RunError };

export type Answer = { readonly value: string; readonly error?: undefined } | { readonly error: RunError };

/** Leaves out the tunables and the surface that an edit has taken from the cart. */
function fitted(cart: Cart, setup: RunSetup): RunSetup {
  const session = new Session(cart, { ...setup, tunables: [], surface: undefined, painting: false });
  session.start();
  const hasSurface = session.catalogue().surfaces.some(({ name }) => name === setup.surface?.name);
  return {
    ...setup,
    tunables: setup.tunables?.filter(([name, value]) => !session.refusal({ kind: "set", name, value })),
    surface: hasSurface ? setup.surface : undefined,
  };
}

function withFitting(cart: Cart, setup: RunSetup, make: (setup: RunSetup) => Timeline): Timeline {
  try {
    return make(setup);
  } catch (error) {
    if (error instanceof SetupError) return make(fitted(cart, setup));
    throw error;
  }
}

/**
 * A run under its author's hands: played, rewound, edited and debugged. In the past it follows the recording until
 * it is given input, and plays on from there.
 */
export class LiveRun {
  timeline: Timeline;
  readonly debugger = new Debugger(this);
  /** Why an opened replay ended early. */
  readonly problem: string | undefined;
  /** A replay plays on a copy of deck state, even after someone takes it over. */
  readonly onCopy: boolean;

  private player: string | null = null;
  /** The session is known to have `player` as its bot. */
  private playerSeated = true;
  private takingOver = false;
  /** Input that came while the debugger held a tick. */
  private waiting: Action[] = [];
  private log: LogLine[] = [];
  private stored: DeckState;
  private deckEdits: { readonly tick: number; readonly before: DeckState; readonly after: DeckState }[] = [];
  private readonly options: TimelineOptions;

  constructor(
    /** The latest code that loaded. The past may hold older code. */
    private cart: Cart,
    start: RunSetup | Replay,
    budget?: number,
  ) {
    this.options = { budget, onEffects: (effects) => this.hear(effects) };
    this.onCopy = "lines" in start;
    if ("lines" in start) ({ timeline: this.timeline, problem: this.problem } = timelineOf(cart, start, this.options));
    else this.timeline = withFitting(cart, start, (setup) => new Timeline(cart, setup, this.options));
    this.stored = this.session.setup.deck ?? NEW_DECK;
    this.playerSeated = !this.onCopy;
  }

  get session(): Session {
    return this.timeline.session;
  }

  get bot(): string | null {
    return this.player;
  }

  /** The cursor is at a time when the code was not as it is now. */
  get onOldCode(): boolean {
    return this.session.cart.sources !== this.cart.sources;
  }

  /** Lets a bot play on from the cursor, or the player for null. */
  handTo(bot: string | null): void {
    this.player = bot;
    this.playerSeated = false;
    this.takingOver = true;
  }

  /** Runs a tick, unless the debugger stops in it or an error has stopped the deck. Gives whether it did. */
  advance(actions: readonly Action[], held: readonly DeckKey[], samples?: Int16Array): boolean {
    const { timeline } = this;
    if (this.debugger.holdsTick) {
      this.waiting.push(...actions);
    } else {
      if (this.session.error) return false;
      const given = [...this.waiting.splice(0), ...actions];
      if (given.some(({ kind }) => kind === "down" || kind === "point") && this.player !== null) this.handTo(null);
      const follows = timeline.cursor < timeline.tape.end && given.every(({ kind }) => kind === "up");
      if (follows && !this.takingOver) this.playerSeated = false;
      else this.record(given, held);
    }
    return !this.debugger.intercept() && timeline.forward(samples);
  }

  seek(tick: number): void {
    this.leaveCursor();
    this.timeline.seek(Math.max(0, tick));
  }

  /** Hot reload. A deck that an error has stopped goes back a tick, and runs that tick on the new code. */
  reload(cart: Cart): RunError | null {
    const { timeline } = this;
    const { cursor } = timeline;
    this.leaveCursor();
    timeline.settle();
    const stopped = this.session.error !== null;
    if (cursor < 0 || (stopped && cursor - 1 < Math.max(0, timeline.first))) {
      this.replayOn(cart, 0);
      return null;
    }
    if (stopped) timeline.seek(cursor - 1);
    const { error } = this.edit("code changed", (session) => session.reload(cart));
    if (!error) this.cart = cart;
    timeline.seek(cursor);
    return error;
  }

  /** Starts again on `cart`, and runs the recorded input up to `tick`. */
  replayOn(cart: Cart, tick = this.timeline.cursor): void {
    const old = this.timeline;
    this.leaveCursor();
    this.log = [];
    this.timeline = withFitting(cart, this.replaySetup(), (setup) => withSameInput(old, cart, setup, this.options));
    this.cart = cart;
    this.deckEdits = [];
    this.timeline.seek(Math.max(0, tick));
  }

  /** Whether the input alone, on the latest code, leads to what the deck shows and holds now. */
  reproduces(): boolean {
    const { timeline, session } = this;
    this.debugger.release();
    timeline.seek(Math.max(0, timeline.cursor));
    if (!timeline.edited && !this.onOldCode) return true;
    const fresh = new Session(this.cart, session.setup);
    try {
      fresh.start();
      for (let tick = 1; tick <= timeline.cursor; tick++) fresh.tick(timeline.tape.inputOf(tick));
    } catch (error) {
      if (error instanceof SetupError) return false;
      throw error;
    }
    const essence = (of: Session): string => JSON.stringify({ ...of.report(), log: null, steps: null });
    return essence(fresh) === essence(session);
  }

  /** A REPL entry. At a debugger's stop it sees that frame's variables, and changes nothing. */
  evaluate(text: string, frame = 0): Answer {
    if (this.debugger.stop || NAME_ALONE.test(text)) {
      const seen = this.debugger.evaluate(text, frame);
      return seen.error ? seen : { value: preview(seen.value, LONGEST_VALUE) };
    }
    this.catchUp();
    const { value, error } = this.edit(`REPL ${text}`, (session) => session.evaluate(text));
    return error ? { error } : { value: value ?? "nil" };
  }

  /** In the past, this is playing on from there, so that what is stored is what was edited. */
  editDeck(change: Partial<DeckState>): void {
    this.seek(this.timeline.cursor);
    this.timeline.cut();
    const before = this.session.deckState;
    this.edit("deck state edited", (session) => session.setDeckState({ ...before, ...change }));
    this.deckEdits.push({ tick: this.timeline.cursor, before, after: this.session.deckState });
  }

  /** What has been printed since the last call, or its last 10,000 lines. */
  takeLog(): LogLine[] {
    return this.log.splice(0).slice(-KEPT_LOG_LINES);
  }

  /** The deck state to store, if it has changed. Looking at the past changes nothing; playing on from it does. */
  takeDeck(): DeckState | undefined {
    const { deckState } = this.session;
    const { cursor, tape } = this.timeline;
    if (this.onCopy || cursor < tape.end || deckState === this.stored) return undefined;
    this.stored = deckState;
    return deckState;
  }

  private record(actions: readonly Action[], held: readonly DeckKey[]): void {
    this.catchUp();
    // A recording or a bot may have left keys down that nobody holds.
    const stuck = (key: DeckKey): boolean => {
      const first = actions.find((action) => "key" in action && action.key === key);
      return this.session.isKeyDown(key) && (first ? first.kind === "down" : !held.includes(key));
    };
    const releases = this.player === null ? DECK_KEYS.filter(stuck).map((key) => ({ kind: "up", key }) as const) : [];
    const seat = this.playerSeated ? [] : [{ kind: "bot", name: this.player } as const];
    this.forgetLaterDeckEdits();
    this.timeline.record([...seat, ...releases, ...actions]);
    this.playerSeated = true;
    this.takingOver = false;
  }

  /** Whatever goes on from the past does so on the latest code, if that loads there. */
  private catchUp(): void {
    if (this.onOldCode && !this.session.error) this.edit("code changed", (session) => session.reload(this.cart));
    if (this.onOldCode && !this.session.error) this.cart = this.session.cart;
  }

  private edit<Effects extends TickEffects>(label: string, change: (session: Session) => Effects): Effects {
    const effects = this.timeline.edit(label, change);
    if (!effects.error) this.forgetLaterDeckEdits();
    return effects;
  }

  private forgetLaterDeckEdits(): void {
    if (this.deckEdits.length > 0) this.deckEdits = this.deckEdits.filter(({ tick }) => tick <= this.timeline.cursor);
  }

  /** Edits to deck state are no input, and must not be lost: they count as made before the run. */
  private replaySetup(): RunSetup {
    const { setup } = this.session;
    const deck = this.deckEdits.reduce(
      (state, edit) => withChange(state, edit.before, edit.after),
      setup.deck ?? NEW_DECK,
    );
    return { ...setup, deck };
  }

  private leaveCursor(): void {
    this.debugger.release();
    this.playerSeated = false;
    this.takingOver = false;
    this.waiting = [];
  }

  private hear({ tick, log, error }: TickEffects): void {
    for (const text of log.slice(-KEPT_LOG_LINES))
      this.log.push({ kind: "print", tick, text: text.slice(0, LONGEST_VALUE) });
    if (error) this.log.push({ kind: "error", error });
    if (this.log.length > 2 * KEPT_LOG_LINES) this.log = this.log.slice(-KEPT_LOG_LINES);
  }
}
