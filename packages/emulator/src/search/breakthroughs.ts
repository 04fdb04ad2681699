import type { Chance } from "./chance.ts";
import type { Foothold } from "./foothold.ts";
import type { Habit } from "./habit.ts";

const MOST_BREAKTHROUGHS = 24;
/** A retracing goes back by 2 to the power of up to this many moves. */
const FURTHEST_BACK = 7;
/** The most moves that one change leaves out, or makes up. */
const WIDEST_CHANGE = 3;
const ANOTHER_CHANGE = 0.3;
/** The made-up moves after a retracing are 2 to the power of up to this. */
const LONGEST_SEQUEL = 6;

/** Something that no line of play had done before, such as running a form or setting a record. */
export interface Feat {
  /** A feat takes the place of the last one with its id. */
  readonly id: number;
  /** Of the retracings, against other feats that took as long to come by. */
  readonly worth: number;
  /** There is nothing more to be had by bettering it. */
  readonly isSettled?: () => boolean;
}

interface Breakthrough<T> {
  readonly feat: Feat;
  /** The moves that led to it, and the last state on that way that is kept. */
  readonly way: Habit;
  readonly owner: Foothold<T>;
  readonly share: number;
  retracings: number;
}

/** Moves to make from a kept state. Each is one that was made before, or undefined for one that is to be made up. */
export interface Retracing<T> {
  readonly start: Foothold<T>;
  readonly script: readonly (Habit | undefined)[];
}

function tirednessOf({ retracings, share }: Breakthrough<unknown>): number {
  return (1 + retracings) / share;
}

/** Leaves a few moves out somewhere, or makes a few up, or both. */
function change(script: (Habit | undefined)[], chance: Chance): void {
  const width = 1 + chance.below(1 + chance.below(WIDEST_CHANGE));
  const [cut, added] = chance.pick([
    [width, width],
    [width, width],
    [width, 0],
    [0, width],
  ]);
  script.splice(chance.below(script.length), cut, ...Array.from({ length: added }, () => undefined));
}

/**
 * The lines of play that ended in a feat, to be played again with a small change. A wrong digit or a late burn is often
 * judged long after it was made, and a run from any one state would have to guess all the moves after it anew.
 */
export class Breakthroughs<T> {
  private readonly byId = new Map<number, Breakthrough<T>>();

  get owners(): Foothold<T>[] {
    return [...this.byId.values()].map(({ owner }) => owner);
  }

  /** The longer the search had run, in `moves`, the harder the feat must be, and the more retracings it gets. */
  note(feat: Feat, way: Habit, owner: Foothold<T>, moves: number): void {
    this.byId.set(feat.id, { feat, way, owner, share: feat.worth * (1 + moves), retracings: 0 });
    if (this.byId.size > MOST_BREAKTHROUGHS) this.byId.delete(this.ranked()[MOST_BREAKTHROUGHS].feat.id);
  }

  /** Undefined if there is nothing to retrace. */
  next(chance: Chance): Retracing<T> | undefined {
    for (const [id, { feat }] of this.byId) if (feat.isSettled?.()) this.byId.delete(id);
    const chosen = this.ranked().at(0);
    if (!chosen) return undefined;
    for (const each of this.byId.values()) if (each.way === chosen.way) each.retracings++;
    const back = 1 + chance.below(2 << chance.below(FURTHEST_BACK));
    const script: (Habit | undefined)[] = [];
    let start = chosen.owner;
    for (let at: Habit | undefined = chosen.way; at; at = at.before) {
      while (at === start.habit && start.parent && script.length < back) start = start.parent;
      if (at === start.habit) break;
      script.push(at);
    }
    script.reverse();
    do change(script, chance);
    while (chance.odds(ANOTHER_CHANGE));
    script.length += 1 << chance.below(1 + LONGEST_SEQUEL);
    return { start, script };
  }

  private ranked(): Breakthrough<T>[] {
    return [...this.byId.values()].sort((a, b) => tirednessOf(a) - tirednessOf(b));
  }
}
