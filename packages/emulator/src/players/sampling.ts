import type { Cart } from "../cart/index.ts";
import { ticksIn, wait } from "../search/moves.ts";
import { changesBetween } from "../search/reading.ts";
import { type Rules, rulesOf } from "../search/rules.ts";
import { StateReader } from "../search/state-reader.ts";
import { Chart, type Course } from "./chart.ts";
import { type Decision, NO_IDEA, sureWin } from "./decision.ts";
import { gainBy, type Hunch } from "./hunch.ts";
import type { Line, LookAhead } from "./look-ahead.ts";
import { scout } from "./scouting.ts";
import { byMerit, type Candidate, candidate, Trials } from "./trials.ts";
import { WON } from "./verdict.ts";

/** The share of a decision's ticks that may go on looking for wins, and the most worlds to look in. */
const SCOUTING_SHARE = 0.7;
const SCOUTED_WORLDS = 12;
/** The share of the ticks that a chart has in which to become settled. */
const CHARTING_SHARE = 0.5;
/** Lines are compared in the first number of worlds, and the best of them in up to the second. */
const FIRST_WORLDS = 16;
const MOST_WORLDS = 256;
/** A line that wins in this many worlds is followed with no new search. */
const CONVINCING_WORLDS = 4;
/** The most steps that are played on the strength of a guess, or of a line that does not win. */
const LONGEST_GUESSED = 12;
/** In real time: the ticks that are played of a line that looks like winning, and the ticks until it scouts again. */
const WINNING_STRETCH = 24;
const FIRST_SCOUTING_GAP = 100;
/** In real time with no win in sight: the ticks that it looks through, those that it plays, and its share of `think`. */
const HORIZON = 48;
const STEERED_STRETCH = 8;
const STEERING_SHARE = 1 / 16;
/** Where the game waits, doing nothing never loses. So a loss must cost little, or no risk would ever be taken. */
const DREAD_OF_TURNS = 0.01;

/** What the bot has learnt of the surface on top. */
export interface Lore {
  readonly hunch: Hunch;
  /** In real time: the tick at which it next looks for a whole win, and how long it waited for that. */
  readonly scoutAt: number;
  readonly gap: number;
  /** The last chart was settled, so the next decision begins with one. */
  readonly isCharted?: boolean;
}

/** Only a cache, since reading a large cart's source takes as long as a decision. */
const rulesByCart = new WeakMap<Cart, Rules>();

/** The steps that begin within so many ticks, and the others. */
function split(line: Line, ticks: number): Decision {
  let count = 0;
  for (let used = 0; count < line.length && used < ticks; count++) used += line[count].ticks;
  return { now: line.slice(0, count), later: line.slice(count) };
}

/** Decides with no more help than the cart gives: it finds whole lines of play, and compares them in several worlds. */
export class Sampling {
  private readonly reader: StateReader;
  private readonly trials: Trials;
  private readonly isRealTime: boolean;
  private course: Course | undefined;

  constructor(
    private readonly ahead: LookAhead,
    public lore: Lore | undefined,
  ) {
    const { session } = ahead;
    const rules = rulesByCart.get(session.cart) ?? rulesOf(session);
    rulesByCart.set(session.cart, rules);
    ahead.deal(0);
    this.isRealTime = session.top.kind === "experience";
    this.reader = new StateReader(session, rules, false);
    const score = (): number => (ahead.scored ? ahead.score() : this.lore && gainBy(this.lore.hunch, this.reader)) ?? 0;
    this.trials = new Trials(ahead, score, this.isRealTime ? 1 : DREAD_OF_TURNS);
  }

  /** `planned` is what the last decision meant to do next. */
  decide(planned: Line): Decision {
    const { ahead, lore, trials } = this;
    const kept = candidate(planned);
    if (planned.length > 0 && this.isConvincing(kept)) return this.playPartOf(kept);
    if (this.isRealTime && lore && ahead.now < lore.scoutAt) return this.steer([planned]);
    if (lore?.isCharted && this.chart().isSettled) return this.followChart();
    const found = this.scoutWorlds(kept);
    const winner = found.find(
      (each) => each.wins > 0 && (each.isCertain || (this.isRealTime && this.isConvincing(each))),
    );
    if (winner) return this.playPartOf(winner);
    const lines = found.map(({ line }) => line);
    if (this.isRealTime) return this.advance(lines) ?? this.steer([planned, ...lines]);
    if (this.course?.isSettled) return this.followChart();
    const idle = candidate([]);
    const best = trials.race([...found, idle], FIRST_WORLDS, MOST_WORLDS) ?? found.find(({ wins }) => wins > 0);
    if (this.course?.line.length && this.course.odds > (best ? best.wins / best.worlds : 0)) return this.followChart();
    return best && (idle.worlds === 0 || byMerit(best, idle) < 0) ? this.playPartOf(best) : NO_IDEA;
  }

  private chart(): Course {
    const { ahead } = this;
    this.course ??= new Chart(ahead).survey(CHARTING_SHARE * (ahead.budget - ahead.spent));
    if (this.lore) this.lore = { ...this.lore, isCharted: this.course.isSettled };
    return this.course;
  }

  private followChart(): Decision {
    return { now: this.chart().line, later: [] };
  }

  private isConvincing(tried: Candidate): boolean {
    for (let worlds = 1; worlds <= CONVINCING_WORLDS; worlds++)
      if (!this.trials.tryIn(tried, worlds) || tried.wins < tried.worlds) return false;
    return true;
  }

  /**
   * Looks for a win in each world in which no line so far has won. Gives all the lines worth comparing. Once a game of turns
   * has shown that it has chance in it, it is charted, and a settled chart ends the search.
   */
  private scoutWorlds(kept: Candidate): Candidate[] {
    const { ahead, trials } = this;
    const winners = kept.line.length > 0 ? [kept] : [];
    const others: Line[] = [];
    const { budget } = ahead;
    const end = ahead.spent + SCOUTING_SHARE * (budget - ahead.spent);
    // The budget grows by the spare ticks that a search has taken.
    const left = (): number => end + (ahead.budget - budget) - ahead.spent;
    const winsIn = (world: number, { line }: Candidate): boolean => {
      ahead.deal(world);
      return ahead.follow(line) && ahead.verdict === WON;
    };
    for (let world = 0; world < SCOUTED_WORLDS && left() > 0; world++) {
      if (winners.some((each) => winsIn(world, each))) continue;
      const { win, hunch, isChancy, ...scouted } = scout(ahead, this.reader, world, left());
      const gap = this.lore ? 2 * this.lore.gap : FIRST_SCOUTING_GAP;
      if (others.length === 0) {
        others.push(...scouted.others);
        this.lore = { hunch: new Map([...(this.lore?.hunch ?? []), ...hunch]), scoutAt: ahead.now + gap, gap };
      }
      if (win && !isChancy) return [{ ...candidate(win), worlds: 1, wins: 1, worth: 1, isCertain: true }];
      if (win) {
        const winner = candidate(win);
        winners.push(winner);
        if (trials.tryIn(winner, 1) && (winner.isCertain || this.isRealTime)) break;
      }
      if (!isChancy || (!this.isRealTime && this.chart().isSettled)) break;
    }
    return [...winners, ...others.map(candidate)];
  }

  /**
   * In real time, where the dice wait for the player: the line that gains most by its first throw, up to that throw. What
   * comes after it is a new game to scout.
   */
  private advance(lines: readonly Line[]): Decision | undefined {
    const { ahead, trials, lore } = this;
    if (!ahead.isFair || ahead.hides || !lore) return undefined;
    const legs = lines.flatMap((line) => {
      ahead.deal(0);
      const last = line.findIndex((step) => !ahead.step(step) || ahead.hasDrawn());
      return ahead.hasDrawn() ? candidate(line.slice(0, last + 1)) : [];
    });
    const leg = trials.race(legs, CONVINCING_WORLDS, CONVINCING_WORLDS);
    if (!leg) return undefined;
    const idle = candidate([wait(ticksIn(leg.line) + HORIZON)]);
    if (!trials.tryIn(idle, 1) || !idle.isCertain || idle.worth !== 0 || byMerit(leg, idle) >= 0) return undefined;
    this.lore = { ...lore, scoutAt: ahead.now, gap: FIRST_SCOUTING_GAP / 2 };
    return { now: leg.line, later: [] };
  }

  /** In real time, with no win in sight: the best way through the next seconds, of which it plays the start. */
  private steer(lines: readonly Line[]): Decision {
    const { ahead, trials } = this;
    const starts = lines.filter((line) => line.length > 0).map((line) => candidate(split(line, HORIZON).now));
    const start = starts.length > 1 ? trials.race(starts, 1, 1) : starts[0];
    ahead.budget = Math.min(ahead.budget, ahead.spent + Math.max(4 * HORIZON, STEERING_SHARE * ahead.think));
    const best = trials.climb(start, HORIZON);
    if (!best) return NO_IDEA;
    return best.isCertain && best.wins > 0 ? sureWin(best.line) : split(best.line, STEERED_STRETCH);
  }

  private playPartOf({ line, isCertain, wins }: Candidate): Decision {
    if (isCertain && wins > 0) return sureWin(line);
    if (this.isRealTime) return split(line, WINNING_STRETCH);
    const most = wins > 0 && !this.ahead.hides ? line.length : Math.max(LONGEST_GUESSED, line.length >> 1);
    return split(line, ticksIn(line.slice(0, this.stepsToNews(line.slice(0, most)))));
  }

  /** The steps of a line up to the first that throws the dice, or that does different things in different worlds. */
  private stepsToNews(line: Line): number {
    const { ahead, reader } = this;
    const changes: string[] = [];
    let steps = line.length;
    ahead.budget = Number.POSITIVE_INFINITY;
    for (let world = 0; world < (ahead.hides ? CONVINCING_WORLDS : Number(ahead.isFair)); world++) {
      ahead.deal(world);
      let before = reader.read(undefined, true);
      for (let i = 0; i < steps; i++) {
        const goesOn = ahead.step(line[i]);
        const after = reader.read(undefined, true);
        const changed = changesBetween(before, after, reader.variables).map((at) => `${at} ${after[at]}`);
        changes[i] ??= changed.join();
        if (!goesOn || ahead.hasDrawn() || changes[i] !== changed.join()) steps = i + 1;
        before = after;
      }
    }
    return steps;
  }
}
