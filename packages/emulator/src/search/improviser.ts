import { CONTENT_HEIGHT, CONTENT_WIDTH } from "@amberdeck/runtime/display";
import type { Action, Session } from "../session/index.ts";
import type { Chance } from "./chance.ts";
import { jobsDue, readsOf } from "./insides.ts";
import {
  controlKeys,
  type Grip,
  gripActions,
  type Move,
  offeredPresses,
  type Press,
  possiblePresses,
  pressMove,
  type Step,
  wait,
} from "./moves.ts";

const LONGEST_WAIT = 400;
/** A command that the last press has enabled is this many times as likely as it would be. */
const FRESH_KEY = 3;
const EASING_WAIT = 5;
/** In pixels. */
const POINTER_JUMPS = [8, 40, 160];
const POINTER_SPEEDS = [3, 10, 30];

/** What a move did: it `changed` something, found a `fact` that is new, made a `discovery`, or `ended` the game. */
export type MoveResult = "nothing" | "changed" | "fact" | "discovery" | "ended";

const GAINS: Readonly<Record<MoveResult, number>> = { nothing: 0, ended: 0.03, changed: 0.25, fact: 0.5, discovery: 1 };

/** The ticks that a key has taken on a surface, and what it has gained. */
interface Tally {
  tries: number;
  ticks: number;
  gains: number;
}

/**
 * Makes up moves at random, on any kind of surface. Each one has habits of its own, such as how long it holds a
 * control, and it learns which keys do nothing.
 */
export class Improviser {
  /** The most ticks in one move of an experience. Controls that are held for longer take several moves. */
  private readonly stride: number;
  private readonly likesPointer: boolean;
  private readonly pointerReads: number;
  private readonly tallies = new Map<string, Tally>();
  /** These change with each run, so that some runs press one key over and over, and others never press it. */
  private readonly likings = new Map<string, number>();
  /** The longest that it holds controls for in this run, in ticks, and how much longer it holds the present ones. */
  private tempo = 1;
  private holding = 0;
  private repeating = 0;
  private isPicky = false;
  private isFirstMove = true;
  private last: Press | undefined;
  /** The commands that were enabled before the last press. */
  private offered: readonly Press[] | undefined;
  private lastTally: Tally | undefined;

  constructor(
    private readonly session: Session,
    private readonly chance: Chance,
  ) {
    this.stride = chance.pick([3, 4, 6]);
    this.likesPointer = chance.odds(0.35);
    this.pointerReads = readsOf(session).pointer;
  }

  /** Call it before each run of moves. */
  beginRun(): void {
    this.likings.clear();
    this.repeating = this.chance.pick([0, 0, 0.3, 0.6]);
    this.isPicky = this.chance.odds(0.4);
    this.last = undefined;
    this.tempo = this.chance.pick([3, 6, 12, 24]);
    this.isFirstMove = true;
    this.holding = 0;
    this.offered = undefined;
  }

  next(): Move {
    this.lastTally = undefined;
    return this.session.top.kind === "experience" ? this.control() : this.command();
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

  private tally(name: string): Tally {
    const tally = this.tallies.get(name) ?? { tries: 0, ticks: 0, gains: 0 };
    this.tallies.set(name, tally);
    return tally;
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
    const surface = `${session.top.name} ${timers.length > 0} ${isEasing}`;
    const nameOf = ({ key, gesture, isUnlisted }: Press): string => `${surface} ${key} ${gesture} ${isUnlisted}`;
    const weightOf = (press: Press): number => {
      const { tries, ticks, gains } = this.tally(nameOf(press));
      const worth = 0.002 + ((gains + 0.2) / (ticks + 0.3)) * Math.sqrt((tries + 1) / (ticks + 1));
      const isFresh = offered !== undefined && !offered.some(({ key }) => key === press.key) && !press.isUnlisted;
      return worth * this.liking(press.key) * (isFresh ? FRESH_KEY : 1);
    };
    const again = last && chance.odds(this.repeating) && presses.find((press) => nameOf(press) === nameOf(last));
    const press = again || presses.at(chance.weighted([...presses.map(weightOf), waiting]));
    if (!press) return [wait(respite)];
    this.last = press;
    if (soonest > 1) this.lastTally = this.tally(nameOf(press));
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

  /** Gives the ticks of this move, and leaves the rest to the next ones. */
  private hold(ticks: number): number {
    this.holding = Math.max(0, ticks - this.stride);
    return ticks - this.holding;
  }

  private control(): Move {
    const { session, chance } = this;
    if (this.holding > 0) return [wait(this.hold(this.holding))];
    const keys = controlKeys(session);
    // The controls that led to a state worth keeping may well lead further.
    const keepsOn = chance.odds(this.isFirstMove ? 0.5 : this.repeating);
    this.isFirstMove = false;
    const grips = keys.map((key): Grip => {
      if (keepsOn && !chance.odds(1 / keys.length)) return session.isKeyDown(key) ? "hold" : "free";
      if (!chance.odds(Math.min(0.5, 1.6 / keys.length) * Math.min(1.8, this.liking(key)))) return "free";
      return chance.pick(["hold", "hold", "press", "tap"]);
    });
    const ticks = this.hold(1 + chance.below(this.tempo));
    const readsPointer = readsOf(session).pointer > this.pointerReads;
    if (!(readsPointer && chance.odds(this.likesPointer || keys.length < 2 ? 0.6 : 0.02)))
      return [{ actions: gripActions(session, keys, grips), ticks }];
    const isJump = chance.odds(0.75);
    const reach = chance.pick(isJump ? POINTER_JUMPS : POINTER_SPEEDS);
    const along = (): number => chance.below(2 * reach + 1) - reach;
    const { pointerX, pointerY } = session.deck.router.top;
    const point: Action =
      isJump && chance.odds(0.4)
        ? { kind: "point", dx: chance.below(CONTENT_WIDTH) - pointerX, dy: chance.below(CONTENT_HEIGHT) - pointerY }
        : { kind: "point", dx: along(), dy: along() };
    const actions = [point, ...gripActions(session, keys, grips)];
    if (isJump) return [{ actions, ticks }];
    return Array.from({ length: ticks }, (_, i) => ({ actions: i === 0 ? actions : [point], ticks: 1 }));
  }
}
