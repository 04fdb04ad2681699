import { CONTENT_HEIGHT, CONTENT_WIDTH } from "@amberdeck/runtime/display";
import type { Action, Session } from "../session/index.ts";
import type { Chance } from "./chance.ts";
import { jobsDue, readsOf } from "./insides.ts";
import { K } from "./knobs.ts";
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
/** In pixels. */
const POINTER_JUMPS = [8, 40, 160];
const POINTER_SPEEDS = [3, 10, 30];

/** How often a key has been tried on a surface, and how often that changed anything. */
interface Tally {
  tries: number;
  uses: number;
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
  private last: Press | undefined;
  private lastTally: Tally | undefined;

  constructor(
    private readonly session: Session,
    private readonly chance: Chance,
  ) {
    this.stride = chance.pick([K.chunk / 2, K.chunk, K.chunk * 1.5]);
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
    this.holding = 0;
  }

  next(): Move {
    this.lastTally = undefined;
    return this.session.top.kind === "experience" ? this.control() : this.command();
  }

  /** Tells it whether its last move changed anything. */
  learn(wasUseful: boolean): void {
    if (!this.lastTally) return;
    this.lastTally.tries++;
    if (wasUseful) this.lastTally.uses++;
    else this.last = undefined;
  }

  private liking(name: string): number {
    if (!this.isPicky) return 1;
    const liking = this.likings.get(name) ?? this.chance.pick([0.02, 1, 1, 4]);
    this.likings.set(name, liking);
    return liking;
  }

  private tally(name: string): Tally {
    const tally = this.tallies.get(name) ?? { tries: 0, uses: 0 };
    this.tallies.set(name, tally);
    return tally;
  }

  private command(): Move {
    const { session, chance, last } = this;
    const presses = chance.odds(0.03) ? possiblePresses(session) : offeredPresses(session);
    if (presses.length === 0 || chance.odds(0.04)) {
      const pause = this.pause();
      if (pause || presses.length === 0) return [pause ?? wait(1 + chance.below(8))];
    }
    const timers = jobsDue(session).filter(({ isOwn }) => isOwn);
    const soonest = Math.min(...timers.map(({ ticks }) => ticks));
    // A game may ignore keys until its timer is due, so what they do meanwhile is learnt apart.
    const surface = `${session.top.name} ${timers.length > 0}`;
    const nameOf = ({ key, gesture, isUnlisted }: Press): string => `${surface} ${key} ${gesture} ${isUnlisted}`;
    const weightOf = (press: Press): number => {
      const { tries, uses } = this.tally(nameOf(press));
      return (0.003 + (uses + 0.3) / (tries + 0.3)) * this.liking(press.key);
    };
    const again = last && chance.odds(this.repeating) && presses.find((press) => nameOf(press) === nameOf(last));
    const press = again || presses.at(chance.weighted([...presses.map(weightOf), Math.min(1, 4 / soonest)]));
    if (!press) return [wait(Math.max(1, Math.min(LONGEST_WAIT, soonest)))];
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
    const keepsOn = chance.odds(this.repeating);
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
