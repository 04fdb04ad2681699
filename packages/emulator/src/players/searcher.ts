import { hasClause, hasScoreAndMoves, movesOf } from "../search/guide.ts";
import { Improviser } from "../search/improviser.ts";
import { wait } from "../search/moves.ts";
import { makeMove } from "../search/player.ts";
import { type Action, type SearchAnswer, type SearchTurn, type Session, tap } from "../session/index.ts";
import { searchBeams } from "./beam.ts";
import { type Decision, NO_IDEA } from "./decision.ts";
import { type Line, LookAhead, lineOf } from "./look-ahead.ts";
import { type Lore, Sampling } from "./sampling.ts";

/** The ticks of look-ahead for a decision. `planner` needs far fewer where the cart gives it a score and moves. */
const USUAL_THINK = 20_000;
const USUAL_GUIDED_THINK = 400;
/** `seer` needs to find a win only once, and a long game takes this many. It stops at the win, so a short one costs little. */
const SEERS_FIRST_THINK = 300_000;

const REMEMBERED_STATES = 64;
/** The most moves that are made at random, to get away from where the search has nothing to say. */
const LONGEST_WANDER = 1024;

/** What a searching bot keeps from turn to turn. */
interface Notes {
  /** The line that it is playing, the next step of it, and the tick at which that is due. */
  readonly line: Line;
  readonly next: number;
  readonly dueAt: number;
  readonly isSure: boolean;
  readonly later: Line;
  /** The surface on which it last decided. */
  readonly surface: string;
  readonly lore: Lore | undefined;
  /** Hashes of the states in which it last decided. */
  readonly visited: readonly number[];
  /** How many moves it will make at random if it is next at a loss. */
  readonly wander: number;
}

const NO_NOTES: Notes = {
  line: [],
  next: 0,
  dueAt: 0,
  isSure: false,
  later: [],
  surface: "",
  lore: undefined,
  visited: [],
  wander: 1,
};

/** The actions that the line has for this tick, unless it has run out. */
function playOn(notes: Notes, tick: number): { actions: readonly Action[]; notes: Notes } | undefined {
  let { next, dueAt } = notes;
  for (; dueAt <= tick; next++) {
    const step = notes.line.at(next);
    if (!step) return undefined;
    if (step.actions.length > 0)
      return { actions: step.actions, notes: { ...notes, next: next + 1, dueAt: tick + step.ticks } };
    dueAt += step.ticks;
  }
  return { actions: [], notes: { ...notes, next, dueAt } };
}

/** Only a sure win is played on into another surface. A plan made outside one that has a `guess` may owe to its secrets. */
function notesFor(surface: string, notes: Notes, guesses: boolean): Notes {
  if (notes.surface === surface || (notes.isSure && !guesses)) return notes;
  const later = guesses ? [] : [...notes.line.slice(notes.next), ...notes.later];
  return { ...notes, line: [], next: 0, dueAt: 0, later, lore: undefined };
}

function wander(ahead: LookAhead, moves: number): Line {
  const { session, chance } = ahead;
  ahead.budget = ahead.spent + Math.max(moves, ahead.think);
  ahead.deal(0);
  const improviser = new Improviser(session, chance);
  for (let made = 0; made < moves; made++) {
    const listed = movesOf(session);
    if (!makeMove(ahead, listed ? chance.pick(listed) : improviser.next())) break;
  }
  return ahead.trail ? lineOf(ahead.trail) : [wait(1)];
}

/** A score may lead away from the only win, so `seer` keeps half of its ticks for a search that does not rely on it. */
function searchGuided(ahead: LookAhead): Decision {
  if (ahead.isFair) return searchBeams(ahead);
  ahead.budget = Math.ceil(ahead.think / 2);
  const guided = searchBeams(ahead);
  ahead.budget = ahead.think;
  const unguided = guided.isSure ? guided : new Sampling(ahead, undefined).decide([]);
  return unguided.isSure ? unguided : guided;
}

function decide(ahead: LookAhead, isGuided: boolean, notes: Notes): Notes {
  const surface = ahead.session.top.name;
  const { later, lore } = notes;
  const waits = ahead.session.top.kind !== "experience";
  ahead.skipDrawingIfIdle();
  const key = ahead.presentKey();
  // A fault in the cart's moves must show at once, and not only if a search happens to ask for them.
  movesOf(ahead.session);
  const isCircling = waits && notes.visited.filter((each) => each === key).length > 1;
  const sampling = isGuided || isCircling ? undefined : new Sampling(ahead, lore);
  const decision = isCircling ? NO_IDEA : (sampling?.decide(later) ?? searchGuided(ahead));
  const isAtLoss = decision.now.length === 0;
  return {
    line: isAtLoss ? wander(ahead, notes.wander) : decision.now,
    next: 0,
    dueAt: ahead.now,
    isSure: decision.isSure ?? false,
    later: decision.later,
    surface,
    lore: sampling?.lore ?? lore,
    visited: [key, ...notes.visited.slice(0, REMEMBERED_STATES)].filter((each) => !isCircling || each !== key),
    wander: isAtLoss && waits ? Math.min(LONGEST_WANDER, 2 * notes.wander) : notes.wander,
  };
}

function usualThink(isFair: boolean, isGuided: boolean, { visited }: Notes): number {
  if (isFair) return isGuided ? USUAL_GUIDED_THINK : USUAL_THINK;
  return visited.length === 0 && !isGuided ? SEERS_FIRST_THINK : USUAL_THINK;
}

/** Plays `planner` and `seer`. Give it to a session as its `searcher`. */
export function searcher(session: Session, turn: SearchTurn): SearchAnswer {
  const { ticks } = session;
  const { top } = session.deck.router;
  const isBetweenGames = session.isBackAtRoot && top.view.isEmpty;
  if (isBetweenGames) return { actions: tap("EVAL"), notes: NO_NOTES, work: 0, mayHaveSeen: false };
  const isFair = turn.bot === "planner";
  const guesses = isFair && hasClause(top, "guess");
  const mayHaveSeen = isFair && !guesses;
  const notes = notesFor(session.top.name, (turn.notes as Notes | undefined) ?? NO_NOTES, guesses);
  const planned = playOn(notes, ticks);
  if (planned) return { ...planned, work: 0, mayHaveSeen };

  const isGuided = hasScoreAndMoves(top);
  const ahead = new LookAhead(session, isFair, turn.think ?? usualThink(isFair, isGuided, notes));
  try {
    const decided = decide(ahead, isGuided, notes);
    return { actions: [], notes: decided, ...playOn(decided, ticks), work: ahead.work, mayHaveSeen };
  } finally {
    ahead.release();
  }
}
