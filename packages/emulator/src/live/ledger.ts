import { type DeckEdit, type DeckState, isSame, withChange, withEdit, withRewind } from "@amberdeck/runtime/state";
import type { Session, TickEffects } from "../session/index.ts";
import {
  type DeckStep,
  overwritten,
  type Rewind,
  SessionMoment,
  savedChanges,
  storedAfter,
} from "../shared-deck/index.ts";
import type { Timeline } from "../timeline/index.ts";

interface Revised {
  readonly state: DeckState;
  /** Why the deck that it replaces should be kept for undoing, if it should. */
  readonly cause?: "edit" | "rewind" | "shared";
}

/** What a run has to store. */
export interface DeckChange {
  /** Gives what the stored deck is to become, and whether another player has added to it. */
  onto(stored: DeckState): Revised & { readonly isShared: boolean };
  /** Call if it could not be stored. It then becomes part of the next change. */
  miss(): void;
}

/** All that a player would miss: a cart's registration and a mission that has only begun are left out. */
function earnings({ credits, reputation, carts }: DeckState): unknown[] {
  const kept = carts.flatMap(({ saved, schemas, missions }) => [
    ...saved,
    ...schemas.flatMap(({ outcomes }) => outcomes),
    ...missions.filter(({ result }) => result !== "unfinished"),
  ]);
  return [credits, reputation, kept];
}

/** At the end of the recording, in a cart that has loaded. Only what happens there is stored. */
function isPresent({ cursor, tape, session }: Timeline): boolean {
  return cursor === tape.end && (cursor > 0 || !session.error);
}

function toBefore(timeline: Timeline, tick: number): Rewind {
  return (work) =>
    timeline.excursion(() => {
      timeline.seek(tick - 1);
      return work();
    });
}

/** What a live run owes the stored deck. Other players may write that too, so the run gives changes and never a state. */
export class Ledger {
  private changes: ((stored: DeckState) => Revised)[] = [];
  /** The run's own deck state as far as the changes account for it, as far as they were taken, and as far as stored. */
  private counted: DeckState;
  private taken: DeckState;
  private kept: DeckState;
  /** The ticks that saved a value, in order. */
  private readonly saves: number[] = [];
  private beforeEdit: SessionMoment | undefined;

  constructor(start: DeckState) {
    this.counted = this.taken = this.kept = start;
  }

  /** Call when a tick has run for the first time. */
  ticked(timeline: Timeline, effects: TickEffects): void {
    const { tick, deckBefore: before } = effects;
    const { session } = timeline;
    while ((this.saves.at(-1) ?? -1) >= tick) this.saves.pop();
    if (!before) return;

    const after = session.deckState;
    const approach = {
      rewind: toBefore(timeline, this.saves.at(-1) ?? 0),
      run(): void {
        while (timeline.cursor < tick - 1 && timeline.forward());
      },
    };
    if (savedChanges(before, after).length > 0) this.saves.push(tick);
    if (!isPresent(timeline)) return;
    const run = (): TickEffects => timeline.trial();
    this.played({ session, effects, before, after, rewind: toBefore(timeline, tick), run, approach });
  }

  /** Makes a change between ticks, such as a REPL entry, which may commit an outcome as a tick may. */
  editing<Effects extends TickEffects>(timeline: Timeline, change: (session: Session) => Effects): Effects {
    const { session } = timeline;
    const start = new SessionMoment(session);
    const run = (): Effects => change(session);
    try {
      const effects = run();
      const { deckBefore: before } = effects;
      if (before && isPresent(timeline)) {
        this.beforeEdit?.release();
        this.beforeEdit = start;
        start.hold();
        this.played({ session, effects, before, after: session.deckState, rewind: start.rewind, run });
      }
      return effects;
    } finally {
      start.release();
    }
  }

  edited(edit: DeckEdit): void {
    this.counted = withEdit(this.counted, edit);
    this.changes.push((stored) => ({ state: withEdit(stored, edit), cause: "edit" }));
  }

  take(timeline: Timeline): DeckChange | undefined {
    if (isPresent(timeline)) this.follow(timeline.session.deckState);
    if (this.changes.length === 0) return undefined;
    const { kept, taken } = this;
    const changes = this.changes.splice(0);
    this.taken = this.kept = this.counted;
    return {
      onto(stored) {
        let revised: Revised = { state: kept === taken ? stored : withChange(stored, kept, taken) };
        for (const change of changes) {
          const { state, cause } = change(revised.state);
          revised = { state, cause: revised.cause ?? cause };
        }
        return { ...revised, isShared: !isSame(earnings(stored), earnings(kept)) };
      },
      miss: () => {
        this.kept = kept;
      },
    };
  }

  private played(step: DeckStep): void {
    this.follow(step.before);
    this.counted = step.after;
    this.changes.push((stored) => {
      const state = storedAfter(step, stored);
      return { state, cause: overwritten(step, stored, state).length > 0 ? "shared" : undefined };
    });
  }

  /** The run's present has this deck state. If that is news, the run has come to it by another history. */
  private follow(present: DeckState): void {
    const { counted } = this;
    this.counted = present;
    if (isSame(counted, present)) return;
    const cause = isSame(earnings(counted), earnings(present)) ? undefined : "rewind";
    this.changes.push((stored) => ({ state: withRewind(stored, counted, present), cause }));
  }
}
