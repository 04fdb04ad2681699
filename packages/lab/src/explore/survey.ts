import { everyMove, keyHandlerReadsClock, makeMove, readsOf, StateReader, stateKey } from "@amberdeck/emulator/search";
import type { Session } from "@amberdeck/emulator/session";
import { Gleaner } from "./gleaner.ts";
import type { DeadEndLead, SurveyJob, SurveyResult } from "./jobs.ts";
import { type Footprints, type Playthrough, stepsOf, type TrailMoment } from "./playthrough.ts";

const MOST_STATES = 200_000;
/** The states that wait their turn may together be this many values in size. */
const ROOM = 20_000_000;
const MOST_WAITING = 20_000;
const MOST_DEAD_ENDS = 10;

interface State {
  readonly trail: Footprints | undefined;
  /** The state from which it was first reached. */
  readonly parent: State | undefined;
  /** How it looks to a player. */
  readonly look: string;
  /** The states that have a move to this one. */
  readonly sources: State[];
  /** Held until all its moves have been tried. */
  moment: TrailMoment | undefined;
  /** It leads to an outcome, a goal, an error or the game's end, or it may for all that is known. */
  hasWayOut: boolean;
}

function lookOf(session: Session): string {
  return [session.top.name, ...session.hints().map(({ keys }) => keys.join())].join(" ");
}

/** The first state on each trail from which no way out can be reached. Of those that look alike, the nearest. */
function deadEndsAmong(states: readonly State[], origin: number): DeadEndLead[] {
  const alive = states.filter(({ hasWayOut }) => hasWayOut);
  for (const state of alive) {
    for (const source of state.sources) {
      if (!source.hasWayOut) alive.push(source);
      source.hasWayOut = true;
    }
  }
  const leads = new Map<string, DeadEndLead>();
  for (const { hasWayOut, parent, look: key, trail } of states) {
    if (hasWayOut || parent?.hasWayOut === false || leads.has(key) || leads.size === MOST_DEAD_ENDS) continue;
    leads.set(key, { key, origin, steps: stepsOf(trail) });
  }
  return [...leads.values()];
}

/** A breadth-first walk of all the states that can be reached from where a playthrough stands. */
class Survey {
  readonly states: State[] = [];
  tried = 0;
  /** Some move depended on what a state's key leaves out. */
  isInexact = false;
  private readonly byKey = new Map<number, State>();

  constructor(private readonly play: Playthrough) {
    this.note(undefined);
  }

  /** Goes on until every state is tried, the budget or the room is spent, or `isEnough` holds for a state. */
  run(isEnough: (state: State) => boolean): void {
    const { play, states } = this;
    const mostWaiting = Math.min(MOST_WAITING, ROOM / new StateReader(play.session, [], true).size);
    while (this.tried < states.length && states.length < MOST_STATES && states.length - this.tried < mostWaiting) {
      const state = states[this.tried];
      if (!this.tryMoves(state)) break;
      state.moment?.release();
      state.moment = undefined;
      this.tried++;
      if (isEnough(state)) break;
    }
    for (const state of states.slice(this.tried)) {
      state.moment?.release();
      state.hasWayOut = true;
    }
  }

  /** Gives false if the budget ran out first. */
  private tryMoves(state: State): boolean {
    const { play } = this;
    const { session } = play;
    const { clock, pointer } = readsOf(session);
    state.moment?.restore();
    let isInexact = keyHandlerReadsClock(session);
    for (const move of everyMove(session)) {
      const goesOn = makeMove(play, move);
      if (play.isDone) return false;
      state.hasWayOut ||= !goesOn || play.hasProgressed;
      if (goesOn) this.note(state);
      state.moment?.restore();
    }
    isInexact ||= readsOf(session).clock !== clock || readsOf(session).pointer !== pointer;
    state.hasWayOut ||= isInexact;
    this.isInexact ||= isInexact;
    return true;
  }

  private note(parent: State | undefined): void {
    const { play } = this;
    const key = stateKey(play.session);
    let state = this.byKey.get(key);
    if (!state) {
      const look = lookOf(play.session);
      state = { trail: play.trail, parent, look, sources: [], moment: play.save(), hasWayOut: false };
      this.byKey.set(key, state);
      this.states.push(state);
    }
    if (parent && parent !== state && state.sources.at(-1) !== parent) state.sources.push(parent);
  }
}

/** Whether the state where a playthrough stands is proved a dead end within what is left of its budget. */
export function deadEndAt(play: Playthrough, origin: number): DeadEndLead | undefined {
  if (play.session.error) return undefined;
  const walk = new Survey(play);
  walk.run(({ hasWayOut }) => hasWayOut);
  return walk.states.some(({ hasWayOut }) => hasWayOut) ? undefined : deadEndsAmong(walk.states, origin)[0];
}

export function survey(play: Playthrough, job: SurveyJob): Omit<SurveyResult, "forms"> {
  play.begin(job.ticks);
  const gleaner = new Gleaner(play, job.origin, job.wanted);
  const isThere = play.follow(job.steps) && !play.session.error;
  if (job.isInquest || !isThere) {
    const deadEnd = isThere && deadEndAt(play, job.origin);
    return { ...gleaner.gleanings(), states: 0, untried: 0, isComplete: false, deadEnds: deadEnd ? [deadEnd] : [] };
  }
  const walk = new Survey(play);
  walk.run(() => false);
  const untried = walk.states.length - walk.tried;
  return {
    ...gleaner.gleanings(),
    states: walk.states.length,
    untried,
    isComplete: untried === 0 && !walk.isInexact,
    deadEnds: deadEndsAmong(walk.states, job.origin),
  };
}
