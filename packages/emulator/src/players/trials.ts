import { movesOf } from "../search/guide.ts";
import { Improviser } from "../search/improviser.ts";
import { makeMove } from "../search/player.ts";
import { type Line, type LookAhead, lineOf } from "./look-ahead.ts";
import { WON } from "./verdict.ts";

/** A game that is lost later, or won sooner, is better by this much for each tick. */
const TICK_WORTH = 1e-6;

/** A line, with how it has done in the worlds from 0 on. */
export interface Candidate {
  readonly line: Line;
  worlds: number;
  wins: number;
  /** Summed over the worlds: what its ends were worth, and its scores. */
  worth: number;
  score: number;
  /** Nothing that the bot cannot know has come into it, so one world stands for all. */
  isCertain: boolean;
}

export function candidate(line: Line): Candidate {
  return { line, worlds: 0, wins: 0, worth: 0, score: 0, isCertain: false };
}

/** Sorts the best first. */
export function byMerit(a: Candidate, b: Candidate): number {
  return b.worth / b.worlds - a.worth / a.worlds || b.score / b.worlds - a.score / a.worlds;
}

/** Plays whole lines in several worlds, to find the one that does best on the whole. */
export class Trials {
  constructor(
    private readonly ahead: LookAhead,
    /** Scores the line in hand. */
    private readonly score: () => number,
    /** What a loss costs, where a win is worth 1. */
    private readonly dread: number,
  ) {}

  /** Tries it in the first `worlds` worlds. Gives false if the budget ran out. */
  tryIn(tried: Candidate, worlds: number): boolean {
    const { ahead } = this;
    while (tried.worlds < worlds && !tried.isCertain) {
      ahead.deal(tried.worlds);
      if (!ahead.follow(tried.line)) return false;
      this.note(tried);
    }
    return true;
  }

  /** Tries the lines in more and more worlds, dropping the worse half each time, and gives the best. */
  race(lines: readonly Candidate[], worlds: number, mostWorlds: number): Candidate | undefined {
    let left = lines.filter((each) => this.tryIn(each, worlds)).sort(byMerit);
    for (let more = 2 * worlds; left.length > 1 && more <= mostWorlds; more *= 2) {
      const half = left.slice(0, Math.max(2, Math.ceil(left.length / 2)));
      const tried = half.map((each) => ({ ...each }));
      if (!tried.every((each) => this.tryIn(each, more))) break;
      left = tried.sort(byMerit);
    }
    return left[0];
  }

  /** Until the budget is spent, it keeps part of the best line in world 0 and makes up the rest, to `horizon` ticks. */
  climb(start: Candidate | undefined, horizon: number): Candidate | undefined {
    const { ahead } = this;
    const { session, chance } = ahead;
    const improviser = new Improviser(session, chance);
    let best = start && this.tryIn(start, 1) ? start : undefined;
    for (let tries = 0; !ahead.isDone && !(best && best.wins === best.worlds); tries++) {
      const line = best?.line ?? [];
      const kept = tries === 0 ? line.length : chance.odds(0.4) ? 0 : chance.below(line.length + 1);
      ahead.deal(0);
      ahead.follow(line.slice(0, kept));
      improviser.beginRun();
      while (ahead.verdict === undefined && !ahead.isDone && session.ticks - ahead.now < horizon) {
        const listed = movesOf(session);
        makeMove(ahead, listed ? chance.pick(listed) : improviser.next());
      }
      if (ahead.isDone && ahead.verdict === undefined) return best ?? candidate(lineOf(ahead.trail));
      const rival = candidate(lineOf(ahead.trail));
      this.note(rival);
      // A line that is only the last one made longer takes its place, so that all are compared at the same horizon.
      if (!best || tries === 0 || byMerit(rival, best) < 0) best = rival;
    }
    return best;
  }

  private note(tried: Candidate): void {
    const { ahead } = this;
    const { verdict = 0, session, now } = ahead;
    tried.isCertain = tried.worlds === 0 && !ahead.hides && !ahead.hasDrawn();
    tried.worlds++;
    tried.wins += Number(verdict === WON);
    tried.worth += verdict * ((verdict < 0 ? this.dread : 1) - TICK_WORTH * (session.ticks - now));
    tried.score += this.score();
  }
}
