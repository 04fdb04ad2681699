import {
  BlindSpots,
  backdate,
  everyMove,
  type Move,
  makeMove,
  StateReader,
  type Step,
  slowPresses,
  stateKey,
  wait,
} from "@amberdeck/emulator/search";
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
  /** One of its moves makes progress, an error or the game's end, or may for all that is known. */
  hasWayOut: boolean;
}

function lookOf(session: Session): string {
  return [session.top.name, ...session.hints().map(({ keys }) => keys.join())].join(" ");
}

/**
 * A breadth-first walk of all the states that can be reached from where a playthrough stands.
 *
 * A slow press, such as a long one, is one move, but a player may begin it early and press other keys meanwhile. So
 * wherever time changes the game, the walk also supposes that each slow press lands at once. What follows from that has
 * no replay and may not be possible, so it is never reported. It only keeps the walk from claiming too much.
 */
export class StateWalk {
  tried = 0;
  /** Some move depended on what a state's key leaves out. */
  isInexact = false;
  drawingVaries = false;
  hasWayOut = false;
  private readonly byKey = new Map<number, State>();
  /** The states that have been reached in truth, in order, and how many of them have been tried. */
  private readonly reached: State[] = [];
  private next = 0;
  /** The supposed states that wait their turn, which comes when no other is left. */
  private readonly supposed = new Set<State>();
  /** The keys of the targets that true moves have shown, and of those that supposed ones have. */
  private readonly shown = { truly: new Set<string>(), supposedly: new Set<string>() };
  private readonly mostWaiting: number;

  constructor(private readonly play: Playthrough) {
    this.mostWaiting = Math.min(MOST_WAITING, ROOM / new StateReader(play.session, [], true).size);
    this.note(undefined, false);
  }

  get untried(): number {
    return this.byKey.size - this.tried;
  }

  /** It has tried every state, or has no room for more. */
  get isOver(): boolean {
    return this.untried === 0 || this.untried >= this.mostWaiting || this.byKey.size >= MOST_STATES;
  }

  /** It has shown every target that any play could. */
  get isComplete(): boolean {
    const { truly, supposedly } = this.shown;
    return this.untried === 0 && !this.isInexact && [...supposedly].every((key) => truly.has(key));
  }

  /** Goes on until it is over, the budget is spent, or `isEnough` says so. It may be called again. */
  run(isEnough: () => boolean): void {
    while (!this.isOver && !isEnough()) {
      const [state] = this.next < this.reached.length ? [this.reached[this.next]] : this.supposed;
      if (!this.tryState(state)) return;
      state.moment?.release();
      state.moment = undefined;
      this.hasWayOut ||= state.hasWayOut;
      if (!this.supposed.delete(state)) this.next++;
      this.tried++;
    }
  }

  /** The first state on each trail from which no way out can be reached. Of those that look alike, the nearest. */
  deadEnds(origin: number): DeadEndLead[] {
    const alive = new Set([...this.byKey.values()].filter(({ hasWayOut, moment }) => hasWayOut || moment));
    for (const state of alive) for (const source of state.sources) alive.add(source);
    const leads = new Map<string, DeadEndLead>();
    for (const state of this.reached) {
      const { parent, look: key, trail } = state;
      if (alive.has(state) || (parent && !alive.has(parent)) || leads.has(key) || leads.size === MOST_DEAD_ENDS)
        continue;
      leads.set(key, { key, origin, steps: stepsOf(trail) });
    }
    return [...leads.values()];
  }

  release(): void {
    for (const { moment } of [...this.reached.slice(this.next), ...this.supposed]) moment?.release();
  }

  /** Gives false if the budget ran out first. */
  private tryState(state: State): boolean {
    state.moment?.restore();
    const spots = new BlindSpots(this.play.session);
    try {
      if (!this.tryMoves(state, spots)) return false;
    } finally {
      spots.stop();
    }
    state.hasWayOut ||= spots.matter;
    this.isInexact ||= spots.matter;
    this.drawingVaries ||= spots.drawingVaries;
    return true;
  }

  private tryMoves(state: State, spots: BlindSpots): boolean {
    const { play } = this;
    const { session } = play;
    const tryMove = (move: Move, isSupposed: boolean): State | undefined => {
      const goesOn = this.make(move, isSupposed);
      if (play.isDone) return undefined;
      spots.look();
      state.hasWayOut ||= !goesOn || play.hasProgressed;
      const next = goesOn ? this.note(state, isSupposed) : undefined;
      state.moment?.restore();
      return next;
    };
    let isAtRest: boolean | undefined;
    for (const move of everyMove(session)) {
      const next = tryMove(move, this.supposed.has(state));
      if (play.isDone) return false;
      // The first move is to do nothing.
      isAtRest ??= next === state;
    }
    for (const press of isAtRest ? [] : slowPresses(session)) {
      backdate(session, press);
      tryMove([wait(1)], true);
      if (play.isDone) return false;
    }
    return true;
  }

  /** Whoever listens to the playthrough hears nothing of a supposed move. */
  private make(move: Move, isSupposed: boolean): boolean {
    const { play, shown } = this;
    const { onShown } = play;
    play.onShown = () => {
      for (const { key } of play.shown) (isSupposed ? shown.supposedly : shown.truly).add(key);
      if (!isSupposed) onShown?.();
    };
    const goesOn = makeMove(play, move);
    play.onShown = onShown;
    return goesOn;
  }

  private note(parent: State | undefined, isSupposed: boolean): State {
    const { play } = this;
    const key = stateKey(play.session);
    const known = this.byKey.get(key);
    let state = known;
    if (!state || (!isSupposed && this.supposed.delete(state))) {
      const [look, sources] = [lookOf(play.session), known?.sources ?? []];
      known?.moment?.release();
      state = { trail: play.trail, parent, look, sources, moment: play.save(), hasWayOut: false };
      this.byKey.set(key, state);
      if (isSupposed) this.supposed.add(state);
      else this.reached.push(state);
    }
    if (parent && parent !== state && state.sources.at(-1) !== parent) state.sources.push(parent);
    return state;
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

/** Plays steps, and gives the key of each state on the way after which they come to a way out. */
export function keysBeforeWayOut(play: Playthrough, steps: readonly Step[]): Set<number> {
  const keys: number[] = [];
  let left = 0;
  for (const { actions, ticks } of steps) {
    for (let tick = 0; tick < ticks && !play.session.error; tick++) {
      keys.push(stateKey(play.session));
      play.step({ actions: tick === 0 ? actions : [], ticks: 1 });
      if (play.hasEnded || play.hasProgressed) left = keys.length;
    }
  }
  return new Set(keys.slice(0, left));
}
