import { everyMove, keyHandlerReadsClock, makeMove, readsOf, StateReader, stateKey } from "@amberdeck/emulator/search";
import type { Session } from "@amberdeck/emulator/session";
import type { DeadEndLead } from "./jobs.ts";
import { type Footprints, type Playthrough, stepsOf, type TrailMoment } from "./playthrough.ts";

const MOST_STATES = 200_000;
/** The states that wait their turn may together be this many values in size. */
const ROOM = 20_000_000;
const MOST_WAITING = 5000;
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
  /** One of its moves makes an outcome, a goal, an error or the game's end, or may for all that is known. */
  hasWayOut: boolean;
}

function lookOf(session: Session): string {
  return [session.top.name, ...session.hints().map(({ keys }) => keys.join())].join(" ");
}

/** The first state on each trail from which no way out can be reached. Of those that look alike, the nearest. */
export function deadEndsAmong(states: readonly State[], origin: number): DeadEndLead[] {
  const alive = new Set(states.filter(({ hasWayOut, moment }) => hasWayOut || moment));
  for (const state of alive) for (const source of state.sources) alive.add(source);
  const leads = new Map<string, DeadEndLead>();
  for (const state of states) {
    const { parent, look: key, trail } = state;
    if (alive.has(state) || (parent && !alive.has(parent)) || leads.has(key) || leads.size === MOST_DEAD_ENDS) continue;
    leads.set(key, { key, origin, steps: stepsOf(trail) });
  }
  return [...leads.values()];
}

/** A breadth-first walk of all the states that can be reached from where a playthrough stands. */
export class StateWalk {
  readonly states: State[] = [];
  tried = 0;
  /** Some move depended on what a state's key leaves out. */
  isInexact = false;
  hasWayOut = false;
  private readonly byKey = new Map<number, State>();
  private readonly mostWaiting: number;

  constructor(private readonly play: Playthrough) {
    this.mostWaiting = Math.min(MOST_WAITING, ROOM / new StateReader(play.session, [], true).size);
    this.note(undefined);
  }

  get untried(): number {
    return this.states.length - this.tried;
  }

  /** It has tried every state, or has no room for more. */
  get isOver(): boolean {
    return this.untried === 0 || this.untried >= this.mostWaiting || this.states.length >= MOST_STATES;
  }

  /** Goes on until it is over, the budget is spent, or `isEnough` says so. It may be called again. */
  run(isEnough: () => boolean): void {
    while (!this.isOver && !isEnough()) {
      const state = this.states[this.tried];
      if (!this.tryMoves(state)) return;
      state.moment?.release();
      state.moment = undefined;
      this.hasWayOut ||= state.hasWayOut;
      this.tried++;
    }
  }

  release(): void {
    for (const { moment } of this.states.slice(this.tried)) moment?.release();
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
export function isDeadEnd(play: Playthrough): boolean {
  if (play.session.error) return false;
  const walk = new StateWalk(play);
  walk.run(() => walk.hasWayOut);
  walk.release();
  return walk.untried === 0 && !walk.hasWayOut;
}
