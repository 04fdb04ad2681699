import { hasClause, hasScoreAndMoves, movesOf } from "../search/guide.ts";
import { type Action, type SearchAnswer, type SearchTurn, type Session, tap } from "../session/index.ts";
import { searchBeams } from "./beam.ts";
import { type Decision, NO_IDEA } from "./decision.ts";
import { type Line, LookAhead } from "./look-ahead.ts";
import { type Lore, Sampling } from "./sampling.ts";
import { safeMove, wander } from "./wander.ts";

/** The ticks of look-ahead for a decision. `planner` needs far fewer where the cart gives it a score and moves. */
const USUAL_THINK = 20_000;
const USUAL_GUIDED_THINK = 400;
/**
 * Where chance plays no part, a win need be found only once, and a long game takes this many ticks more. The search stops at
 * the win, so a short one costs little.
 */
const USUAL_SPARE = 280_000;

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
  /** How many of the last such moves are still to come, where it picks them one at a time. */
  readonly straying: number;
  /** What is left of `USUAL_SPARE`. */
  readonly spare: number;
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
  straying: 0,
  spare: USUAL_SPARE,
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
  return { ...notes, line: [], next: 0, dueAt: 0, later, lore: undefined, straying: 0 };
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
  const isCareful = waits && !isGuided;
  // A game that cannot be won must still end, so a bot that has long gone in circles stops keeping out of harm's way.
  const isWeary = notes.wander === LONGEST_WANDER && notes.visited.includes(key);
  const stray = (): Line => {
    if (!isCareful) return wander(ahead, notes.wander);
    return (isWeary ? undefined : safeMove(ahead, key)) ?? wander(ahead, 1);
  };
  const begun = { ...notes, next: 0, dueAt: ahead.now, isSure: false, surface };
  if (isCareful && notes.straying > 0) return { ...begun, line: stray(), straying: notes.straying - 1 };
  const isCircling = waits && notes.visited.filter((each) => each === key).length > 1;
  const sampling = isGuided || isCircling ? undefined : new Sampling(ahead, lore);
  const decision = isCircling ? NO_IDEA : (sampling?.decide(later) ?? searchGuided(ahead));
  const isAtLoss = decision.now.length === 0;
  return {
    ...begun,
    line: isAtLoss ? stray() : decision.now,
    straying: isAtLoss && isCareful ? notes.wander - 1 : 0,
    spare: isGuided ? notes.spare : ahead.spare,
    isSure: decision.isSure ?? false,
    later: decision.later,
    lore: sampling?.lore ?? lore,
    visited: [key, ...notes.visited.slice(0, REMEMBERED_STATES)].filter((each) => !isCircling || each !== key),
    wander: isAtLoss && waits ? Math.min(LONGEST_WANDER, 2 * notes.wander) : notes.wander,
  };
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
  const ahead = new LookAhead(session, isFair, turn.think ?? (isFair && isGuided ? USUAL_GUIDED_THINK : USUAL_THINK));
  if (turn.think === undefined && !isGuided) ahead.spare = notes.spare;
  try {
    const decided = decide(ahead, isGuided, notes);
    return { actions: [], notes: decided, ...playOn(decided, ticks), work: ahead.work, mayHaveSeen };
  } finally {
    ahead.release();
  }
}
