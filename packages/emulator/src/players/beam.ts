import { movesOf } from "../search/guide.ts";
import { mix } from "../search/hashing.ts";
import { Improviser } from "../search/improviser.ts";
import type { Move } from "../search/moves.ts";
import { makeMove } from "../search/player.ts";
import { stateKey } from "../search/state-key.ts";
import { type Decision, NO_IDEA, sureWin } from "./decision.ts";
import { type LineMoment, type LookAhead, lineOf } from "./look-ahead.ts";
import { WON } from "./verdict.ts";

export const T = { worlds: 5, width: 12, depth: 40, keep: 0.6, stake: 1, rootKeep: 0.75, rootWorlds: 1 };

const MOST_WORLDS = 256;
const WIDEST = 256;
/** Where the cart lists no moves, so many are made up. */
const IMPROVISED_MOVES = 8;

/** Where a line leads in one world. */
interface Future {
  readonly moment: LineMoment;
  readonly score: number;
  readonly verdict: number | undefined;
}

/** A line of moves, which is the same in every world. So it cannot be chosen for what only one world holds. */
interface Branch {
  readonly parent: Branch | undefined;
  readonly move: Move;
  readonly depth: number;
  /** By world, as far as it has been tried. */
  readonly futures: Future[];
  /** Nothing that the bot cannot know has come into it, so one future stands for all the worlds. */
  isCertain: boolean;
}

function futureIn({ futures, isCertain }: Branch, world: number): Future {
  return futures[isCertain ? 0 : world];
}

/** One beam search: it keeps the `width` lines with the best mean score over the worlds, and adds a move to each. */
class Beam {
  private readonly kept = new Set<Branch>();
  private readonly seen = new Set<number>();
  private lowest = Number.POSITIVE_INFINITY;
  private highest = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly ahead: LookAhead,
    private readonly worlds: number,
    private readonly width: number,
  ) {}

  /** The best line of the last round that the budget allowed. */
  search(deepest: number): Branch | undefined {
    let beam = [this.root()];
    let best: Branch | undefined;
    try {
      for (let depth = 0; depth < deepest && !this.ahead.isDone; depth++) {
        const children = beam.flatMap((branch) => this.childrenOf(branch));
        if (children.every((child) => beam.includes(child))) break;
        const ranked = this.race(children, depth === 0);
        if (this.ahead.isDone && best) break;
        beam = this.distinct(ranked, beam);
        for (const branch of this.kept) if (!beam.includes(branch)) this.drop(branch);
        best = beam[0] ?? best;
        if (best?.futures.every(({ verdict }) => verdict === WON)) break;
      }
      return best;
    } finally {
      for (const branch of this.kept) this.drop(branch);
    }
  }

  private root(): Branch {
    const { ahead } = this;
    const root: Branch = { parent: undefined, move: [], depth: 0, futures: [], isCertain: !ahead.guesses };
    this.kept.add(root);
    for (let world = 0; world < (root.isCertain ? 1 : this.worlds); world++) {
      ahead.deal(world);
      root.futures.push(this.future(0));
    }
    this.isNew(root);
    return root;
  }

  private drop(branch: Branch): void {
    this.kept.delete(branch);
    for (const { moment } of branch.futures) moment.release();
  }

  private future(scoreBefore: number): Future {
    const { ahead } = this;
    const score = ahead.score() ?? scoreBefore;
    this.lowest = Math.min(this.lowest, score);
    this.highest = Math.max(this.highest, score);
    return { moment: ahead.save(), score, verdict: ahead.verdict };
  }

  /** A line that has ended in every world stays as it is. */
  private childrenOf(parent: Branch): Branch[] {
    const { session, chance } = this.ahead;
    const open = parent.futures.find(({ verdict }) => verdict === undefined);
    if (!open) return [parent];
    open.moment.restore();
    const madeUp = (): Move[] => {
      const improviser = new Improviser(session, chance);
      return Array.from({ length: IMPROVISED_MOVES }, () => improviser.next());
    };
    const { depth, isCertain } = parent;
    return (movesOf(session) ?? madeUp()).map((move) => ({ parent, move, depth: depth + 1, futures: [], isCertain }));
  }

  /** Gives false if the budget ran out. */
  private tryIn(branch: Branch, world: number): boolean {
    const { ahead } = this;
    if (world < branch.futures.length || (branch.isCertain && world > 0)) return true;
    const before = futureIn(branch.parent as Branch, world);
    before.moment.restore();
    ahead.throwDice(mix(mix(ahead.now, world), branch.depth));
    if (!makeMove(ahead, branch.move) && ahead.verdict === undefined) return false;
    branch.isCertain &&= !ahead.hasDrawn();
    this.kept.add(branch);
    branch.futures.push(this.future(before.score));
    return true;
  }

  /** A win counts for more than any score that has been seen, and a loss for less. */
  private worth({ score, verdict }: Future): number {
    if (!verdict) return score;
    const stake = T.stake * (this.highest - this.lowest || 1);
    return (verdict > 0 ? this.highest : this.lowest) + verdict * stake;
  }

  private mean({ futures }: Branch): number {
    return futures.reduce((sum, future) => sum + this.worth(future), 0) / futures.length;
  }

  /** For a line that has been tried in only some worlds, it takes the mean gain over its parent in those. */
  private estimate(branch: Branch): number {
    const { parent, futures } = branch;
    if (!parent || branch.isCertain) return this.mean(branch);
    const before = futures.reduce((sum, _, world) => sum + this.worth(futureIn(parent, world)), 0) / futures.length;
    return this.mean(parent) + this.mean(branch) - before;
  }

  /** Tries the lines in one world after another, dropping the worst as it goes. Gives those left, the best first. */
  private race(children: readonly Branch[], isFirstMove: boolean): Branch[] {
    let left = [...children];
    for (let world = 0; world < this.worlds && !this.ahead.isDone; world++) {
      const tried = left.filter((branch) => this.tryIn(branch, world) || world > 0);
      const estimates = new Map(tried.map((branch) => [branch, this.estimate(branch)]));
      left = this.twinsLast(tried.sort((a, b) => (estimates.get(b) as number) - (estimates.get(a) as number)));
      // A world says less about a line, the more of them are still to come.
      const isEarly = world + 1 < this.worlds / 8;
      const share = isEarly ? 1 : isFirstMove ? T.rootKeep : T.keep;
      const count = Math.max(2 * this.width, Math.ceil(left.length * share));
      left = left.filter((branch, rank) => rank < count || branch.isCertain);
    }
    return left;
  }

  /** A move that has scored just as a better placed one from the same line is probably its twin, and so goes last. */
  private twinsLast(ranked: readonly Branch[]): Branch[] {
    const twins = new Set(
      ranked.filter((branch, rank) => {
        const other = ranked[rank - 1];
        if (rank === 0 || branch.isCertain || other.parent !== branch.parent) return false;
        return branch.futures.every(
          ({ score, verdict }, world) => verdict === undefined && score === other.futures[world]?.score,
        );
      }),
    );
    return [...ranked.filter((branch) => !twins.has(branch)), ...twins];
  }

  /** The best lines that lead somewhere new. */
  private distinct(ranked: readonly Branch[], before: readonly Branch[]): Branch[] {
    const chosen: Branch[] = [];
    for (const branch of ranked) {
      if (chosen.length < this.width && (before.includes(branch) || this.isNew(branch))) chosen.push(branch);
    }
    return chosen;
  }

  private isNew({ futures, isCertain }: Branch): boolean {
    const [{ moment, verdict }] = futures;
    if (verdict !== undefined || (futures.length > 1 && !isCertain && !this.ahead.guesses)) return true;
    moment.restore();
    this.ahead.throwDice(0);
    return this.seen.size < this.seen.add(stateKey(this.ahead.session)).size;
  }
}

function decisionOf(best: Branch): Decision {
  const [{ moment, verdict }] = best.futures;
  if (best.isCertain && verdict === WON) return sureWin(lineOf(moment.trail));
  let first = best;
  while (first.parent?.parent) first = first.parent;
  return { now: first.move, later: [] };
}

/** Searches the cart's own moves by its own score. While the budget lasts it tries again, wider and in more worlds. */
export function searchBeams(ahead: LookAhead): Decision {
  const scale = Math.sqrt(ahead.budget);
  let worlds = ahead.isFair ? Math.ceil(scale / T.worlds) : 1;
  let width = ahead.isFair ? Math.ceil(scale / T.width) : 2;
  let decision = NO_IDEA;
  for (;;) {
    const { spent } = ahead;
    const best = new Beam(ahead, Math.min(worlds, MOST_WORLDS), Math.min(width, WIDEST)).search(T.depth);
    if (!best || (ahead.isDone && decision !== NO_IDEA)) return decision;
    decision = decisionOf(best);
    const isWon = best.futures.every(({ verdict }) => verdict === WON);
    const isLargest = width >= WIDEST && (best.isCertain || worlds >= MOST_WORLDS);
    if (isWon || isLargest || ahead.budget - ahead.spent < 3 * (ahead.spent - spent)) return decision;
    width *= best.isCertain ? 3 : 1.5;
    width = Math.ceil(width);
    if (!best.isCertain) worlds *= 2;
  }
}
