import { TRANSITION_TICKS } from "@amberdeck/runtime/display";
import type { Snapshot } from "@amberdeck/runtime/snapshot";
import type { Cart } from "../cart/index.ts";
import { type Action, KEPT_LINES, type RunSetup, type Searcher, Session, type TickEffects } from "../session/index.ts";
import { KEYFRAME_BUDGET, Keyframes } from "./keyframes.ts";
import { effectMarks, mark } from "./marks.ts";
import { Tape } from "./tape.ts";

const LINE_BYTES = 48;

export interface TimelineOptions {
  /** Hears each tick the first time that it runs, and each edit but for its error. Re-runs are silent. */
  readonly onEffects?: (effects: TickEffects) => void;
  /** Hears each tick the first time that it runs, and no edit. */
  readonly onTick?: (effects: TickEffects, timeline: Timeline) => void;
  /** The actions of the ticks from 1 on, recorded and yet to be run. */
  readonly input?: readonly (readonly Action[])[];
  /** For keyframes, in bytes. */
  readonly budget?: number;
  /** Plays `planner` and `seer`. */
  readonly searcher?: Searcher;
}

/**
 * A session that records itself, and can be taken to any of its ticks: it restores the keyframe before that tick and
 * runs the recorded input from there. No re-run crosses an edit, since each edit pins a keyframe.
 */
export class Timeline {
  readonly session: Session;
  readonly tape = new Tape();
  private readonly keyframes: Keyframes;
  private at = -1;
  /** The state at the cursor, while a trial has left the session somewhere else. */
  private beforeTrial: Snapshot | undefined;
  /** The `beforeTrial` that each excursion under way will put back. */
  private readonly suspendedTrials: (Snapshot | undefined)[] = [];
  private printedBytes = 0;
  private firstEdit = Number.POSITIVE_INFINITY;

  /** Loads the cart. Throws a `SetupError` if the setup names what the cart does not have. */
  constructor(
    cart: Cart,
    setup: RunSetup,
    private readonly options: TimelineOptions = {},
  ) {
    this.session = new Session(cart, { ...setup, searcher: options.searcher });
    this.keyframes = new Keyframes(this.tape, options.budget ?? KEYFRAME_BUDGET);
    for (const actions of options.input ?? []) this.tape.append(actions);
    this.keep(false);
    this.forward();
  }

  /** The tick that the session stands after. It is -1 only for a trial of loading. */
  get cursor(): number {
    return this.at;
  }

  /** The earliest tick that can be gone back to; -1 while loading can still be run again. */
  get first(): number {
    return this.keyframes.first;
  }

  get keyframeBytes(): number {
    return this.keyframes.bytes;
  }

  /** Whether an edit lies at or before the cursor, so that input alone may not reproduce the run. */
  get edited(): boolean {
    return this.firstEdit <= this.at;
  }

  /** Makes these the next tick's actions, in place of all that was recorded after the cursor. */
  record(actions: readonly Action[]): void {
    this.cut();
    this.tape.append(actions);
  }

  /** Ends the recording at the cursor. */
  cut(): void {
    this.forgetFuture();
    this.tape.cutAfter(this.at);
  }

  /** Runs the next recorded tick, if there is one and no error has stopped the deck. Gives whether it did. */
  forward(samples?: Int16Array): boolean {
    this.settle();
    if (this.at >= this.tape.end || this.session.error) return false;
    const effects = this.runNext(samples);
    this.at++;
    if (this.at <= this.tape.reached) {
      const { tick, pinned, snapshot } = this.keyframes.before(this.at);
      if (pinned && tick === this.at) snapshot.restore();
      return true;
    }
    const { clock, router } = this.session.deck;
    this.tape.note(effects, clock < router.transitionAt + TRANSITION_TICKS);
    this.announce(effects);
    this.options.onTick?.(effects, this);
    if (effects.error || this.keyframes.isDue(this.at)) this.keep(effects.error !== null);
    return true;
  }

  /** Goes as near to a tick as the recording allows. */
  seek(tick: number): void {
    const target = Math.max(this.first, Math.min(tick, this.tape.end));
    const keyframe = this.keyframes.before(target);
    if (target < this.at || keyframe.tick > this.at) {
      keyframe.snapshot.restore();
      this.forgetTrial();
      this.at = keyframe.tick;
    }
    this.settle();
    // Painting is most of a tick's cost, and nobody sees the frames on the way.
    const painted = target > this.at + 1 ? this.tape.firstToPaint(this.at, target) : -1;
    this.session.setPainting(painted <= this.at + 1);
    while (this.at < painted - 1 && this.forward());
    this.session.setPainting(true);
    while (this.at < target && this.forward());
  }

  /** Changes the session at the cursor. The input after it stays, to be run on what the change has made. */
  edit<Effects extends TickEffects>(label: string, change: (session: Session) => Effects): Effects {
    this.settle();
    const effects = change(this.session);
    this.announce({ ...effects, error: null });
    if (effects.error) return effects;
    this.forgetFuture();
    this.tape.addMarks(this.at, [mark("edit", label), ...effectMarks(effects)]);
    this.firstEdit = Math.min(this.firstEdit, this.at);
    this.keep(true);
    return effects;
  }

  /**
   * Runs the tick after the cursor and records nothing. The session stays as that leaves it, even in mid-tick if a
   * hook throws, until the timeline is next moved or settled.
   */
  trial(): TickEffects {
    this.beforeTrial?.restore();
    this.beforeTrial ??= this.session.snapshot();
    return this.runNext();
  }

  /** Undoes a trial. */
  settle(): void {
    this.beforeTrial?.restore();
    this.forgetTrial();
  }

  /** Lets `work` go over the ticks that have been run, and then puts everything back as it is now. */
  excursion<T>(work: () => T): T {
    const { at, beforeTrial } = this;
    const now = this.session.snapshot();
    this.suspendedTrials.push(beforeTrial);
    try {
      return work();
    } finally {
      now.restore();
      now.release();
      this.forgetTrial();
      this.suspendedTrials.pop();
      this.at = at;
      this.beforeTrial = beforeTrial;
    }
  }

  private runNext(samples?: Int16Array): TickEffects {
    const { session } = this;
    if (this.at < 0) return session.start();
    // Input that was recorded under other code may name a tunable or a bot that is gone.
    const actions = this.tape.actionsFor(this.at + 1).filter((action) => session.refusal(action) === undefined);
    return session.tick(actions, samples);
  }

  private forgetTrial(): void {
    if (!this.suspendedTrials.includes(this.beforeTrial)) this.beforeTrial?.release();
    this.beforeTrial = undefined;
  }

  private forgetFuture(): void {
    this.tape.unrunAfter(this.at);
    this.keyframes.dropAfter(this.at);
    if (this.firstEdit > this.at) this.firstEdit = Number.POSITIVE_INFINITY;
  }

  private announce(effects: TickEffects): void {
    for (const line of effects.log.slice(-KEPT_LINES)) this.printedBytes += LINE_BYTES + line.length;
    this.options.onEffects?.(effects);
  }

  private keep(pinned: boolean): void {
    this.keyframes.add(this.at, this.session, pinned, this.printedBytes);
    this.printedBytes = 0;
  }
}
