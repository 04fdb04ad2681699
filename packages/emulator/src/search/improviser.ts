import { CART_KEYS } from "@amberdeck/runtime/input";
import type { Session } from "../session/index.ts";
import type { Chance } from "./chance.ts";
import { Controller, type Temper } from "./controller.ts";
import { jobsDue } from "./insides.ts";
import { type Move, offeredPresses, type Press, possiblePresses, pressMove, type Step, wait } from "./moves.ts";

const LONGEST_WAIT = 400;
/** A command that the last press has enabled is this many times as likely as it would be. */
const FRESH_KEY = 3;
const EASING_WAIT = 5;

/** What a move did. A `setback` led to a state that has been reached at much less cost, and `ended` ended the game. */
export type MoveResult = "nothing" | "little" | "setback" | "changed" | "discovery" | "record" | "ended";

const GAINS: Readonly<Record<MoveResult, number>> = {
  nothing: 0,
  ended: 0.03,
  little: 0.12,
  setback: 0.3,
  changed: 0.35,
  discovery: 1,
  record: 1,
};

/** The ticks that a key has taken on a surface, and what it has gained. */
interface Tally {
  tries: number;
  ticks: number;
  gains: number;
}

const UNTRIED: Readonly<Tally> = { tries: 0, ticks: 0, gains: 0 };
const KEY_SLOTS = new Map(CART_KEYS.map((key, i) => [key, 4 * i]));

/** A small number for each different press. */
function slotOf({ key, gesture, isUnlisted }: Press): number {
  return (KEY_SLOTS.get(key) ?? 0) + (isUnlisted ? 3 : gesture === "tap" ? 0 : gesture === "long-press" ? 1 : 2);
}

/** Makes up moves at random, on any kind of surface. It learns which keys do nothing. */
export class Improviser {
  private readonly controller: Controller;
  private readonly tallies = new Map<string, Tally[]>();
  /** These change with each run, so that some runs press one key over and over, and others never press it. */
  private readonly likings = new Map<string, number>();
  private repeating = 0;
  private isPicky = false;
  private last: Press | undefined;
  /** The commands that were enabled before the last press. */
  private offered: readonly Press[] | undefined;
  private lastTally: Tally | undefined;

  constructor(
    private readonly session: Session,
    private readonly chance: Chance,
    temper: Temper = "lively",
  ) {
    this.controller = new Controller(session, chance, temper);
  }

  /** Call it before each run of moves. */
  beginRun(): void {
    this.likings.clear();
    this.repeating = this.chance.pick([0, 0, 0.3, 0.6]);
    this.isPicky = this.chance.odds(0.4);
    this.last = undefined;
    this.controller.beginRun();
    this.offered = undefined;
  }

  next(): Move {
    this.lastTally = undefined;
    return this.session.top.kind === "experience" ? this.controller.next() : this.command();
  }

  /** Tells it what came of its last move, and how many ticks that took with any transition. */
  learn(result: MoveResult, ticks: number): void {
    if (!this.lastTally) return;
    this.lastTally.tries++;
    this.lastTally.ticks += ticks;
    this.lastTally.gains += GAINS[result];
    this.lastTally = undefined;
    if (result === "nothing") this.last = undefined;
  }

  private liking(name: string): number {
    if (!this.isPicky) return 1;
    const liking = this.likings.get(name) ?? this.chance.pick([0.02, 1, 1, 4]);
    this.likings.set(name, liking);
    return liking;
  }

  private talliesOf(situation: string): Tally[] {
    const tallies = this.tallies.get(situation) ?? [];
    this.tallies.set(situation, tallies);
    return tallies;
  }

  private command(): Move {
    const { session, chance, last, offered } = this;
    const presses = chance.odds(0.03) ? possiblePresses(session) : offeredPresses(session);
    if (presses.length === 0 || chance.odds(0.04)) {
      const pause = this.pause();
      if (pause || presses.length === 0) return [pause ?? wait(1 + chance.below(8))];
    }
    this.offered = presses.filter(({ isUnlisted }) => !isUnlisted);
    const timers = jobsDue(session).flatMap(({ isOwn, ticks }) => (isOwn ? ticks : []));
    const isEasing = session.deck.tweens.count > 0;
    const soonest = timers.reduce((least, ticks) => Math.min(least, ticks), Number.POSITIVE_INFINITY);
    const respite = Math.max(1, Math.min(LONGEST_WAIT, soonest, isEasing ? EASING_WAIT : LONGEST_WAIT));
    const waiting = Math.max(Math.min(0.5, 2 / soonest), isEasing ? 0.03 : 0);
    // A game may ignore keys until an animation is over, so what they do meanwhile is learnt apart.
    const tallies = this.talliesOf(`${session.top.name} ${timers.length > 0} ${isEasing}`);
    const weightOf = (press: Press): number => {
      const { tries, ticks, gains } = tallies[slotOf(press)] ?? UNTRIED;
      const worth = 0.002 + ((gains + 0.2) / (ticks + 0.3)) * Math.sqrt((tries + 1) / (ticks + 1));
      const isFresh = offered !== undefined && !press.isUnlisted && !offered.some(({ key }) => key === press.key);
      return worth * this.liking(press.key) * (isFresh ? FRESH_KEY : 1);
    };
    const again = last && chance.odds(this.repeating) && presses.find((press) => slotOf(press) === slotOf(last));
    const press = again || presses.at(chance.weighted([...presses.map(weightOf), waiting]));
    if (!press) return [wait(respite)];
    this.last = press;
    tallies[slotOf(press)] ??= { ...UNTRIED };
    if (soonest > 1) this.lastTally = tallies[slotOf(press)];
    return pressMove(session, press);
  }

  /** Waits for a timer or a task, a long wait less often. With none due, only a cart that reads the clock could care. */
  private pause(): Step | undefined {
    const { chance } = this;
    const due = jobsDue(this.session);
    const ticks = due.length > 0 ? chance.pick(due).ticks * chance.pick([1, 1, 1, 4, 16]) : 1 << chance.below(9);
    const length = Math.max(1, Math.min(LONGEST_WAIT, ticks));
    return chance.odds((due.length > 0 ? 20 : 2) / length) ? wait(length) : undefined;
  }
}
