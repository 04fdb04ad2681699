import type { DeckState } from "@amberdeck/runtime/state";
import type { Action, Session, TickEffects } from "../session/index.ts";
import { SessionMoment } from "./moment.ts";
import { type DeckStep, type Rewind, savedChanges, storedAfter } from "./redo.ts";

/** A snapshot at every tick would cost a light cart many times its own work. */
const TICKS_APART = 100;

/** Reads the stored deck and writes what `change` makes of it, with no other writer in between. */
type UpdateDeck = (change: (stored: DeckState) => DeckState) => void | Promise<void>;

/** The session just before a tick. Tick 0 is the load. */
interface BeforeTick {
  readonly moment: SessionMoment;
  readonly tick: number;
}

/**
 * Plays a session live, and stores what it earns in a deck that others may be playing too. The session keeps the deck
 * that it began with, so its replay is true. Use `start` and `tick` in place of the session's own.
 */
export class DeckKeeper {
  /** Settles when all that has been earned so far is stored. */
  stored: Promise<void> = Promise.resolve();
  /** Of the ticks that took any, and that may have to run again. */
  private readonly actions = new Map<number, readonly Action[]>();
  private latest: BeforeTick;
  /** The last tick that saved a value, or else the load, with the latest moment kept before it. */
  private lastSave: { readonly tick: number; readonly from: BeforeTick };
  /** How many updates have been asked for, and have yet to end. */
  private updating = 0;

  /** The session must not have been started. */
  constructor(
    private readonly session: Session,
    private readonly update: UpdateDeck,
  ) {
    this.latest = { moment: new SessionMoment(session), tick: 0 };
    this.latest.moment.hold();
    this.lastSave = { tick: 0, from: this.latest };
  }

  /** A cart that does not load stores nothing. */
  start(): TickEffects {
    return this.play(0);
  }

  tick(actions: readonly Action[] = [], samples?: Int16Array): TickEffects {
    const tick = this.session.ticks + 1;
    if (actions.length > 0) this.actions.set(tick, actions);
    else this.actions.delete(tick);
    return this.play(tick, samples);
  }

  private run(tick: number, samples?: Int16Array): TickEffects {
    return tick === 0 ? this.session.start() : this.session.tick(this.actions.get(tick), samples);
  }

  private runBetween(from: number, until: number): void {
    for (let tick = from; tick < until; tick++) this.run(tick);
  }

  private rewindTo(tick: number, from: BeforeTick): Rewind {
    return (work) =>
      from.moment.rewind(() => {
        this.runBetween(from.tick, tick);
        return work();
      });
  }

  private play(tick: number, samples?: Int16Array): TickEffects {
    const { session, latest } = this;
    const effects = this.run(tick, samples);
    const { deckBefore, error } = effects;
    if (deckBefore && (tick > 0 || !error)) this.store(tick, effects, deckBefore);
    if (deckBefore || tick - latest.tick >= TICKS_APART) {
      this.latest = { moment: new SessionMoment(session), tick: tick + 1 };
      latest.moment.release();
    }
    return effects;
  }

  private store(tick: number, effects: TickEffects, before: DeckState): void {
    const { session, latest, lastSave } = this;
    const step: DeckStep = {
      session,
      effects,
      before,
      after: session.deckState,
      rewind: this.rewindTo(tick, latest),
      run: () => this.run(tick),
      approach: {
        rewind: this.rewindTo(lastSave.tick, lastSave.from),
        run: () => this.runBetween(lastSave.tick, tick),
      },
    };
    const needed = [latest.moment, lastSave.from.moment];
    for (const moment of needed) moment.hold();
    this.updating++;
    const release = (): void => {
      for (const moment of needed) moment.release();
      if (--this.updating === 0) this.forgetActionsBefore(this.lastSave.from.tick);
    };
    if (savedChanges(before, step.after).length > 0) {
      latest.moment.hold();
      lastSave.from.moment.release();
      this.lastSave = { tick, from: latest };
    }
    let pending: ReturnType<UpdateDeck> | undefined;
    try {
      pending = this.update((stored) => storedAfter(step, stored));
    } finally {
      if (pending) this.stored = pending.finally(release);
      else release();
    }
  }

  private forgetActionsBefore(first: number): void {
    for (const tick of this.actions.keys()) {
      if (tick >= first) return;
      this.actions.delete(tick);
    }
  }
}
