import { mix } from "../search/hashing.ts";
import type { Move } from "../search/moves.ts";
import { makeMove } from "../search/player.ts";
import type { Line, LookAhead } from "./look-ahead.ts";
import { optionsOf } from "./options.ts";
import { WON } from "./verdict.ts";

/** What is left of a win for each move that it lies away. */
const DISCOUNT = 0.9999;
/** The hope of a move that has not been tried, where a win is 1 and a loss is 0. */
const UNKNOWN = 0.5;
/** What the best end that is no win is worth. */
const BEST_WITHOUT_WIN = 0.01;
/** Lower odds than these are no reason for a move. */
const LEAST_ODDS = 0.02;
/** How strongly a walk is drawn to the gambles that have been tried least. */
const CURIOSITY = 0.6;
/** How much a move loses of its appeal each time that one walk takes it. */
const WEARINESS = 0.2;
const LONGEST_WALK = 300;
/** It first takes stock after this many ticks, and again each time that they have grown by half. */
const FIRST_STOCKTAKING = 300;
const MOST_SWEEPS = 30;
/** The chart is settled when what it has not tried could add no more than this share to what it has found. */
const SETTLED = 0.1;
/** A game is too vast to chart if, after this share of the ticks, new places still come so fast. */
const VAST = { after: 0.2, placesATick: 0.25 };
/** A gamble's odds are known to within this, divided by the root of its tries. It is about three standard errors. */
const DOUBT = 1.5;
/** No choice is worth more tries than this. */
const MOST_TRIES = 16_000;
/** A move that has gone one way so many times is taken at its word. */
const TRUSTED_TRIES = 64;
/** With such odds, more thought could add next to nothing. */
const GOOD_ENOUGH = 0.98;

interface Prospect {
  /** The odds of a win, if all that has not been tried loses. */
  odds: number;
  /** The same, if it is worth `UNKNOWN`. */
  hope: number;
}

/** A state, as far as the bot can know it. */
interface Place extends Prospect {
  /** There are none where the game runs in real time. */
  readonly ways: readonly Way[];
  tries: number;
}

/** A move from a place, and what has come of it. */
interface Way extends Prospect {
  readonly move: Move;
  tries: number;
  /** The tries that ended the game, what they were worth together, and how often the others led to each place. */
  endings: number;
  ends: number;
  readonly leads: Map<Place, number>;
  /** Neither the dice nor anything hidden has come into it. */
  isCertain: boolean;
  throwsDice: boolean;
}

/** The start of the best play on the chart, up to the first move whose result is in doubt. */
export interface Course {
  readonly line: Line;
  readonly odds: number;
  /** The chart holds nearly all that matters, so no other search would do better. */
  readonly isSettled: boolean;
}

/** It is sure to end the game or to change nothing, so there is no more to learn of it. */
function isKnown({ tries, isCertain, leads }: Way, from: Place): boolean {
  return tries > 0 && isCertain && (leads.size === 0 || leads.has(from));
}

function bestWay({ ways }: Place): Way {
  return ways.reduce((best, way) => ((way.odds - best.odds || way.hope - best.hope) > 0 ? way : best));
}

/** Works out a place's prospect from those that it leads to, and gives how much that changed. */
function appraise(place: Place): number {
  const before = place.odds + place.hope;
  place.odds = 0;
  place.hope = place.ways.length > 0 ? 0 : UNKNOWN;
  for (const way of place.ways) {
    if (way.tries > 0) {
      let [odds, hope, left] = [way.ends, way.ends, way.tries];
      let rarities = Number(way.endings === 1);
      for (const [next, count] of way.leads) {
        if (count === 1) rarities++;
        // A move that may change nothing can be made again until it does.
        if (next === place) left -= DISCOUNT * count;
        else [odds, hope] = [odds + count * next.odds, hope + count * next.hope];
      }
      // Each result of a gamble that has come only once stands for another that has not come yet.
      const unseen = way.isCertain ? 0 : rarities;
      way.odds = (DISCOUNT * odds) / (left + unseen);
      way.hope = (DISCOUNT * (hope + UNKNOWN * unseen)) / (left + unseen);
    }
    place.odds = Math.max(place.odds, way.odds);
    place.hope = Math.max(place.hope, way.hope);
  }
  return Math.abs(place.odds + place.hope - before);
}

/**
 * A map of a game of turns and chance: the states that the bot can tell apart, and how often each move led from one to
 * another. Unlike a line, it has an answer for each fall of the dice. It grows by walks from the present, in each of which
 * the dice and all that is hidden are dealt afresh for every move.
 */
export class Chart {
  private readonly places = new Map<number, Place>();
  private readonly start: Place;

  constructor(private readonly ahead: LookAhead) {
    ahead.deal(0);
    this.start = this.placeInHand();
  }

  /** Walks until the best move is plain, or for so many ticks. A settled chart may take all that the budget has. */
  survey(ticks: number): Course {
    const { ahead, start, places } = this;
    const began = ahead.spent;
    for (let due = FIRST_STOCKTAKING; ; due *= 1.5) {
      const end = began + (this.isSettled ? due : Math.min(due, ticks));
      while (ahead.spent < end && !ahead.isDone) this.walk();
      this.takeStock();
      const spent = ahead.spent - began;
      const isVast = spent >= VAST.after * ticks && places.size > VAST.placesATick * spent && start.odds < LEAST_ODDS;
      const givesUp = start.hope < LEAST_ODDS || isVast || (spent >= ticks && !this.isSettled);
      if (givesUp || ahead.isDone || start.tries > MOST_TRIES || this.isPlain) break;
    }
    return { line: this.course().flatMap(({ move }) => move), odds: start.odds, isSettled: this.isSettled };
  }

  private get isSettled(): boolean {
    const { odds, hope } = this.start;
    return odds >= LEAST_ODDS && hope - odds <= SETTLED * odds;
  }

  private get isPlain(): boolean {
    const best = bestWay(this.start);
    const doubt = (way: Way): number => (isKnown(way, this.start) ? 0 : DOUBT / Math.sqrt(way.tries));
    const isBeaten = (way: Way): boolean => way === best || way.hope + doubt(way) < best.odds - doubt(best);
    const isGoodEnough = best.odds > GOOD_ENOUGH;
    const isTested = this.course().every(({ isCertain, tries }) => isCertain || tries >= TRUSTED_TRIES);
    return this.isSettled && isTested && (isGoodEnough || this.start.ways.every(isBeaten));
  }

  private placeInHand(): Place {
    const { ahead, places } = this;
    const key = ahead.knownKey();
    let place = places.get(key);
    if (!place) {
      const moves = ahead.session.top.kind === "experience" ? [] : optionsOf(ahead.session);
      const ways = moves.map(
        (move): Way => ({
          move,
          tries: 0,
          endings: 0,
          ends: 0,
          leads: new Map(),
          isCertain: true,
          throwsDice: false,
          odds: 0,
          hope: UNKNOWN,
        }),
      );
      place = { ways, tries: 0, odds: 0, hope: UNKNOWN };
      places.set(key, place);
    }
    return place;
  }

  /** `taken` counts the ways of this walk, so that it does not go round in circles. */
  private choose(place: Place, taken: ReadonlyMap<Way, number>): Way {
    const { chance } = this.ahead;
    const appeal = (way: Way): number => {
      if (way.tries === 0) return 1 + chance.float();
      if (isKnown(way, place)) return way.odds > UNKNOWN ? way.odds : -1 - way.leads.size;
      const curiosity = CURIOSITY * Math.sqrt(Math.sqrt(Math.sqrt(place.tries)) / way.tries);
      return way.hope + curiosity - WEARINESS * (taken.get(way) ?? 0);
    };
    const appeals = place.ways.map(appeal);
    return place.ways[appeals.indexOf(appeals.reduce((a, b) => Math.max(a, b)))];
  }

  /** Makes a move from the line in hand, and notes what came of it. Gives where it led, unless the line has ended. */
  private take(place: Place, way: Way): Place | undefined {
    const { ahead } = this;
    // Rival moves from the present meet the same luck, which sets them apart sooner.
    const isHidden = ahead.redeal(place === this.start ? mix(ahead.now, way.tries) : ahead.chance.below(1 << 30));
    const goesOn = makeMove(ahead, way.move);
    if (!goesOn && ahead.verdict === undefined) return undefined;
    way.throwsDice ||= ahead.hasDrawn();
    way.isCertain &&= !isHidden && !way.throwsDice;
    way.tries++;
    place.tries++;
    if (ahead.verdict !== undefined) {
      way.endings++;
      way.ends += ahead.verdict === WON ? 1 : BEST_WITHOUT_WIN * (1 + ahead.verdict);
      return undefined;
    }
    const [known] = way.isCertain ? way.leads.keys() : [];
    const next = known ?? this.placeInHand();
    way.leads.set(next, 1 + (way.leads.get(next) ?? 0));
    return next;
  }

  private walk(): void {
    const { ahead } = this;
    const taken = new Map<Way, number>();
    const path: Place[] = [];
    ahead.deal(0);
    for (let place: Place | undefined = this.start; place?.ways.length && path.length < LONGEST_WALK; ) {
      const way = this.choose(place, taken);
      const moment = way.tries === 0 ? ahead.save() : undefined;
      path.push(place);
      taken.set(way, 1 + (taken.get(way) ?? 0));
      const next = this.take(place, way);
      if (moment) appraise(place);
      // A new move that loses is taken back, or few walks would get far in a game in which most moves lose.
      if (moment && ahead.verdict !== undefined && ahead.verdict !== WON) {
        moment.restore();
      } else {
        place = next;
      }
      moment?.release();
    }
    for (const place of path.reverse()) appraise(place);
  }

  /** Appraises every place from nothing, since places in a circle would keep up each other's old prospects. */
  private takeStock(): void {
    const places = [...this.places.values()].reverse();
    for (const place of places) place.odds = place.hope = 0;
    for (let sweep = 0; sweep < MOST_SWEEPS; sweep++)
      if (places.reduce((most, place) => Math.max(most, appraise(place)), 0) < 1e-5) return;
  }

  private course(): Way[] {
    const moves = new Set<Way>();
    for (let place: Place | undefined = this.start; place && place.odds >= LEAST_ODDS; ) {
      const way = bestWay(place);
      if (moves.has(way)) break;
      moves.add(way);
      const [next]: Iterable<Place | undefined> = way.leads.keys();
      const isSteady = next && !way.throwsDice && way.tries >= TRUSTED_TRIES && way.leads.get(next) === way.tries;
      place = way.isCertain || isSteady ? next : undefined;
    }
    return [...moves];
  }
}
