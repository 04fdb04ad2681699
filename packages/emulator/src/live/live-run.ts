import { preview } from "@amberdeck/cart-lisp/language";
import { DECK_KEYS, type DeckKey } from "@amberdeck/runtime/input";
import { type DeckEdit, type DeckState, NEW_DECK, withChange, withEdit } from "@amberdeck/runtime/state";
import type { Cart } from "../cart/index.ts";
import { Debugger } from "../debugger/index.ts";
import type { Replay } from "../replay/index.ts";
import {
  type Action,
  emptyLog,
  type RunError,
  type RunSetup,
  type Session,
  startCodeOf,
  type TickEffects,
} from "../session/index.ts";
import { Timeline, type TimelineOptions, timelineOf, withSameInput } from "../timeline/index.ts";
import { type DeckChange, Ledger } from "./ledger.ts";
import { replaysAlike } from "./reproduce.ts";
import { onUsableSetup } from "./usable-setup.ts";

const LONGEST_VALUE = 10_000;
const NAME_ALONE = /^\s*[^\s();`,'"]+\s*$/;

/** A line that the cart printed, or the error that stopped it. */
export type LogLine =
  | { readonly kind: "print"; readonly tick: number; readonly text: string }
  | { readonly kind: "error"; readonly error: RunError };

export type ReplAnswer = { readonly value: string; readonly error?: undefined } | { readonly error: RunError };

/** An edit to deck state, with the tick after which it was made and what it did there. */
interface MadeEdit {
  readonly edit: DeckEdit;
  readonly tick: number;
  readonly before: DeckState;
  readonly after: DeckState;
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
  /** It was given a deck to play on, and did not just take a new one. */
  readonly beganOnDeck: boolean;
  /** Someone has played in it, so its input is not just that of an opened replay. */
  wasPlayed = false;
  /** The latest text of the cart, even if it did not load. */
  written: Cart;
  /** An edit has changed `cart-init`, which only a restart would run. */
  hasNewStart = false;

  private player: string | null = null;
  /** The session is known to have `player` as its bot. */
  private playerSeated = true;
  private takingOver = false;
  /** A REPL entry has changed the game. */
  private wasTinkered = false;
  /** What `cart-init` was before the run's first edit. */
  private firstStart: string | undefined;
  /** Input that came while the debugger held a tick. */
  private waiting: Action[] = [];
  private log = emptyLog<LogLine>();
  private deckEdits: MadeEdit[] = [];
  /** A run on a copy has none. */
  private readonly ledger: Ledger | undefined;
  private readonly options: TimelineOptions;

  constructor(
    /** The latest code that loaded. The past may hold older code. */
    private cart: Cart,
    start: RunSetup | Replay,
    { budget, searcher }: Pick<TimelineOptions, "budget" | "searcher"> = {},
  ) {
    this.options = { budget, searcher, onEffects: (effects) => this.hear(effects) };
    this.written = cart;
    this.onCopy = "lines" in start;
    this.beganOnDeck = "deck" in start && start.deck !== undefined;
    if ("lines" in start) {
      ({ timeline: this.timeline, problem: this.problem } = timelineOf(cart, start, this.options));
    } else {
      const ledger = new Ledger(start.deck ?? NEW_DECK);
      this.ledger = ledger;
      this.options = { ...this.options, onTick: (effects, timeline) => ledger.ticked(timeline, effects) };
      this.timeline = onUsableSetup(cart, start, (setup) => new Timeline(cart, setup, this.options));
    }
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
    this.written = cart;
    const stopped = this.session.error !== null;
    if (cursor < 0 || (stopped && cursor - 1 < Math.max(0, timeline.first))) {
      this.replayOn(cart, 0);
      return null;
    }
    if (stopped) timeline.seek(cursor - 1);
    this.firstStart ??= startCodeOf(this.session);
    const error = this.changeCode(cart);
    if (!error) {
      this.cart = cart;
      this.hasNewStart = startCodeOf(this.session) !== this.firstStart;
    }
    timeline.seek(cursor);
    // A callback that was waiting keeps the text that it was made with. A replay makes it anew, if that costs nothing.
    const isStuck = stopped && !error && this.session.error?.isInOldCode;
    if (isStuck && !this.wasTinkered && this.reproduces(cursor - 1)) this.replayOn(cart, cursor);
    return error;
  }

  /** Starts again on `cart`, and runs the recorded input up to `tick`. */
  replayOn(cart: Cart, tick = this.timeline.cursor): void {
    const old = this.timeline;
    this.leaveCursor();
    this.log = emptyLog();
    this.timeline = onUsableSetup(cart, this.replaySetup(), (setup) => withSameInput(old, cart, setup, this.options));
    this.cart = cart;
    this.written = cart;
    this.deckEdits = [];
    this.wasTinkered = false;
    this.firstStart = undefined;
    this.hasNewStart = false;
    this.timeline.seek(Math.max(0, tick));
  }

  /** Whether the input alone, on the latest code, leads to the deck as it is at `tick`, with `expected` true there. */
  reproduces(tick = this.timeline.cursor, expected?: string): boolean {
    const { timeline } = this;
    this.debugger.release();
    const cursor = Math.max(0, timeline.cursor);
    timeline.seek(Math.max(0, tick));
    const alike = (!timeline.edited && !this.onOldCode) || replaysAlike(timeline, this.cart, expected);
    timeline.seek(cursor);
    return alike;
  }

  /** A REPL entry. At a debugger's stop it sees that frame's variables, and changes nothing. */
  evaluate(text: string, frame = 0): ReplAnswer {
    if (this.debugger.stop || NAME_ALONE.test(text)) {
      const seen = this.debugger.evaluate(text, frame);
      return seen.error ? seen : { value: preview(seen.value, LONGEST_VALUE) };
    }
    this.catchUp();
    const { value, error } = this.edit(`REPL ${text}`, (session) => session.evaluate(text));
    this.wasTinkered ||= !error;
    return error ? { error } : { value: value ?? "nil" };
  }

  /** Deck state at the cursor, with the edits to it that were made later: they hold wherever the run goes on from. */
  get editedDeck(): DeckState {
    return this.laterDeckEdits().reduce((state, { edit }) => withEdit(state, edit), this.session.deckState);
  }

  /** It is made at the end of the recording, wherever the cursor is, so that no tick plays differently. */
  editDeck(edit: DeckEdit): RunError | null {
    const { timeline } = this;
    const { cursor } = timeline;
    this.seek(timeline.tape.end);
    const error = this.makeDeckEdit(edit);
    if (!error) this.ledger?.edited(edit);
    timeline.seek(Math.max(0, cursor));
    return error;
  }

  /** What has been printed since the last call, as far as a log keeps it. */
  takeLog(): LogLine[] {
    const lines = this.log.items();
    this.log = emptyLog();
    return lines;
  }

  /** To be stored before the run is next moved. Looking at the past changes nothing; playing on from it does. */
  takeDeckChange(): DeckChange | undefined {
    return this.ledger?.take(this.timeline);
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
    this.bringDeckEditsBack();
    this.timeline.record([...seat, ...releases, ...actions]);
    this.wasPlayed = true;
    this.playerSeated = true;
    this.takingOver = false;
  }

  /** Whatever goes on from the past does so on the latest code, if that loads there. */
  private catchUp(): void {
    if (this.onOldCode && !this.session.error) this.changeCode(this.cart);
    if (this.onOldCode && !this.session.error) this.cart = this.session.cart;
  }

  private changeCode(cart: Cart): RunError | null {
    const { error } = this.edit("code changed", (session) => session.reload(cart));
    // An editor shows the latest text even while older code plays.
    if (error || cart !== this.written) this.debugger.followText();
    return error;
  }

  private edit<Effects extends TickEffects>(label: string, change: (session: Session) => Effects): Effects {
    const { timeline, ledger } = this;
    const effects = timeline.edit(label, ledger ? () => ledger.editing(timeline, change) : change);
    if (!effects.error) this.bringDeckEditsBack();
    return effects;
  }

  private makeDeckEdit(edit: DeckEdit): RunError | null {
    const { timeline, session } = this;
    const before = session.deckState;
    const { error } = timeline.edit("deck state edited", () => session.setDeckState(withEdit(before, edit)));
    if (!error) this.deckEdits.push({ edit, tick: timeline.cursor, before, after: session.deckState });
    return error;
  }

  private laterDeckEdits(): MadeEdit[] {
    return this.deckEdits.filter(({ tick }) => tick > this.timeline.cursor);
  }

  /** What lies after the cursor is about to be forgotten, so its edits to deck state are made again here. */
  private bringDeckEditsBack(): void {
    const later = this.laterDeckEdits();
    this.deckEdits.length -= later.length;
    for (const { edit } of later) this.makeDeckEdit(edit);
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
    this.log = this.log.with(log.map((text) => ({ kind: "print", tick, text: text.slice(0, LONGEST_VALUE) })));
    if (error) this.log = this.log.with([{ kind: "error", error }]);
  }
}
