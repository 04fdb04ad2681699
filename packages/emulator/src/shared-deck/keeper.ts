import type { DeckState } from "@amberdeck/runtime/state";
import type { Action, Session, TickEffects } from "../session/index.ts";
import { Moment } from "./moment.ts";
import { type DeckStep, savedChanges, storedAfter } from "./redo.ts";

/** Reads the stored deck and writes what `change` makes of it, with no other writer in between. */
export type UpdateDeck = (change: (stored: DeckState) => DeckState) => void | Promise<void>;

/** The play since a moment. Tick 0 is the load, and ticks that took no action are left out. */
interface Stretch {
  readonly start: Moment;
  readonly from: number;
  readonly actions: Map<number, readonly Action[]>;
}

/**
 * Plays a session live, and stores what it earns in a deck that others may be playing too. The session keeps the deck
 * that it began with, so its replay is true. Use `start` and `tick` in place of the session's own.
 */
export class DeckKeeper {
  /** Settles when all that has been earned so far is stored. */
  stored: Promise<void> = Promise.resolve();
  private stretch: Stretch | undefined;

  constructor(
    private readonly session: Session,
    private readonly update: UpdateDeck,
  ) {}

  /** A cart that does not load stores nothing. */
  start(): TickEffects {
    return this.play(0, [], undefined);
  }

  tick(actions: readonly Action[] = [], samples?: Int16Array): TickEffects {
    return this.play(this.session.ticks + 1, actions, samples);
  }

  private run(tick: number, actions: readonly Action[] = [], samples?: Int16Array): TickEffects {
    return tick === 0 ? this.session.start() : this.session.tick(actions, samples);
  }

  private play(tick: number, actions: readonly Action[], samples: Int16Array | undefined): TickEffects {
    const { session, stretch } = this;
    const start = new Moment(session);
    const effects = this.run(tick, actions, samples);
    const { deckBefore: before, error } = effects;
    const after = session.deckState;
    if (before && (tick > 0 || !error)) {
      const run = (): TickEffects => this.run(tick, actions);
      const approach = stretch && this.approach(stretch, tick);
      this.store({ session, effects, before, after, rewind: start.rewind, run, approach }, [start, stretch?.start]);
    }
    if (!stretch || (before && savedChanges(before, after).length > 0)) {
      stretch?.start.release();
      this.stretch = { start, from: tick, actions: new Map() };
    } else {
      start.release();
    }
    if (actions.length > 0) this.stretch?.actions.set(tick, actions);
    return effects;
  }

  private approach({ start, from, actions }: Stretch, until: number): DeckStep["approach"] {
    const run = (): void => {
      for (let tick = from; tick < until; tick++) this.run(tick, actions.get(tick));
    };
    return { rewind: start.rewind, run };
  }

  private store(step: DeckStep, needed: readonly (Moment | undefined)[]): void {
    for (const moment of needed) moment?.hold();
    const release = (): void => {
      for (const moment of needed) moment?.release();
    };
    const pending = this.update((stored) => storedAfter(step, stored));
    if (pending) this.stored = pending.finally(release);
    else release();
  }
}
