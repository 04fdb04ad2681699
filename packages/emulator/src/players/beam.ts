import { movesOf } from "../search/guide.ts";
import { mix } from "../search/hashing.ts";
import { Improviser } from "../search/improviser.ts";
import type { Move } from "../search/moves.ts";
import { type Moment, makeMove } from "../search/player.ts";
import { stateKey } from "../search/state-key.ts";
import { type Decision, NO_IDEA, sureWin } from "./decision.ts";
import { type LookAhead, lineOf, type Trail } from "./look-ahead.ts";
import { WON } from "./verdict.ts";

/** A beam starts with the square root of its budget, divided by these, as its worlds and its width. */
const WORLDS_DIVISOR = 4;
const WIDTH_DIVISOR = 12;
const MOST_WORLDS = 128;
const WIDEST = 256;
const DEEPEST = 60;
/** The share of the lines that go on to the next world. The first move is the one that counts, so it gets more care. */
const KEPT = 0.6;
const KEPT_AT_FIRST = 0.75;
/** Where the cart lists no moves, this many are made up. */
const IMPROVISED_MOVES = 8;

/** Where a line leads in one world. */
interface Future {
  readonly score: number;
  readonly verdict: number | undefined;
  readonly trail: Trail | undefined;
}

/** A line of moves, which is the same in every world. So it cannot be chosen for what only one world holds. */
interface Branch {
  readonly parent: Branch | undefined;
  readonly move: Move;
  readonly depth: number;
  /** By world, as far as it has been tried. */
  readonly futures: Future[];
  /** By world, while it is in the beam. */
  readonly moments: Moment[];
  /** Nothing that the bot cannot know has come into it, so world 0 stands for all. */
  isCertain: boolean;
}

function worldIn({ isCertain }: Branch, world: number): number {
  return isCertain ? 0 : world;
}

function isWon({ futures }: Branch): boolean {
  return futures.every(({ verdict }) => verdict === WON);
}

/** A move that has scored just as the one before it in the same line is probably its twin, and so goes last. */
function twinsLast(ranked: readonly Branch[]): Branch[] {
  const isTwin = ({ parent, futures, isCertain }: Branch, rank: number): boolean =>
    !isCertain &&
    rank > 0 &&
    ranked[rank - 1].parent === parent &&
    futures.every(({ score, verdict }, i) => verdict === undefined && score === ranked[rank - 1].futures[i]?.score);
  return [...ranked.filter((branch, rank) => !isTwin(branch, rank)), ...ranked.filter(isTwin)];
}

/** One beam search: it keeps the `width` lines with the best mean score over the worlds, and adds a move to each. */
class Beam {
  /** The branches that hold moments. */
  private readonly held = new Set<Branch>();
  private readonly seen = new Set<number>();
  private lowest = Number.POSITIVE_INFINITY;
  private highest = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly ahead: LookAhead,
    private readonly worlds: number,
    private readonly width: number,
  ) {}

  /** The best line of the last round that the budget allowed. */
  search(): Branch | undefined {
    let best: Branch | undefined;
    try {
      for (let beam = [this.root()], depth = 0; depth < DEEPEST && !(best && isWon(best)); depth++) {
        const children = beam.flatMap((branch) => this.childrenOf(branch));
        if (children.every((child) => this.held.has(child))) break;
        const ranked = this.race(children, depth === 0 ? KEPT_AT_FIRST : KEPT);
        if (this.ahead.isDone) return best ?? ranked[0];
        beam = [];
        for (const branch of ranked) if (beam.length < this.width && this.admit(branch)) beam.push(branch);
        if (this.ahead.isDone) return beam[0] ?? ranked[0];
        best = beam[0] ?? best;
        this.releaseAllBut(beam);
      }
      return best;
    } finally {
      this.releaseAllBut([]);
    }
  }

  private root(): Branch {
    const { ahead } = this;
    const root: Branch = { parent: undefined, move: [], depth: 0, futures: [], moments: [], isCertain: !ahead.guesses };
    this.held.add(root);
    for (let world = 0; world < (root.isCertain ? 1 : this.worlds); world++) {
      ahead.deal(world);
      root.futures.push(this.future(0));
      root.moments.push(ahead.save());
      this.isNewState();
    }
    return root;
  }

  private releaseAllBut(beam: readonly Branch[]): void {
    for (const branch of this.held) {
      if (beam.includes(branch)) continue;
      this.held.delete(branch);
      for (const moment of branch.moments.splice(0)) moment.release();
    }
  }

  /** Where the line in hand has led. It keeps its earlier score if the cart now gives none. */
  private future(scoreBefore: number): Future {
    const { ahead } = this;
    const score = ahead.score() ?? scoreBefore;
    this.lowest = Math.min(this.lowest, score);
    this.highest = Math.max(this.highest, score);
    return { score, verdict: ahead.verdict, trail: ahead.trail };
  }

  /** A line that has ended in every world stays as it is. */
  private childrenOf(parent: Branch): Branch[] {
    const { session, chance } = this.ahead;
    const open = parent.futures.findIndex(({ verdict }) => verdict === undefined);
    if (open < 0) return [parent];
    parent.moments[open].restore();
    const improviser = new Improviser(session, chance);
    const moves = movesOf(session) ?? Array.from({ length: IMPROVISED_MOVES }, () => improviser.next());
    const { depth, isCertain } = parent;
    return moves.map((move) => ({ parent, move, depth: depth + 1, futures: [], moments: [], isCertain }));
  }

  /** Makes a branch's last move in a world. Gives false if the budget ran out. */
  private play({ parent, move, depth }: Branch, world: number): boolean {
    const { ahead } = this;
    parent?.moments[worldIn(parent, world)].restore();
    ahead.throwDice(mix(mix(ahead.now, world), depth));
    return makeMove(ahead, move) || ahead.verdict !== undefined;
  }

  private tryIn(branch: Branch, world: number): void {
    const { parent, futures } = branch;
    if (!parent || worldIn(branch, world) < futures.length || !this.play(branch, world)) return;
    branch.isCertain &&= !this.ahead.hasDrawn();
    futures.push(this.future(parent.futures[worldIn(parent, world)].score));
  }

  /** A win counts for more than any score that has been seen, and a loss for less. */
  private worth({ score, verdict }: Future): number {
    if (!verdict) return score;
    return (verdict > 0 ? this.highest : this.lowest) + verdict * (this.highest - this.lowest || 1);
  }

  /** A branch's mean worth over its first `worlds` worlds. */
  private mean({ futures }: Branch, worlds = futures.length): number {
    const counted = futures.slice(0, worlds);
    return counted.reduce((sum, future) => sum + this.worth(future), 0) / counted.length;
  }

  /** For a line that has been tried in only some worlds, it takes the gain over its parent in those. */
  private estimate(branch: Branch): number {
    const { parent, futures } = branch;
    return this.mean(branch) + (parent ? this.mean(parent) - this.mean(parent, futures.length) : 0);
  }

  /** Tries the lines in one world after another, dropping the worst as it goes. Gives those left, the best first. */
  private race(children: readonly Branch[], kept: number): Branch[] {
    let left = children;
    for (let world = 0; world < this.worlds; world++) {
      for (const branch of left) if (!this.ahead.isDone) this.tryIn(branch, world);
      const rated = left.flatMap((branch) => (branch.futures.length > 0 ? { branch, by: this.estimate(branch) } : []));
      // The more worlds there are to come, the less each one says.
      const isEarly = world + 1 < this.worlds / 8;
      const count = Math.max(2 * this.width, Math.ceil(left.length * (isEarly ? 1 : kept)));
      left = twinsLast(rated.sort((a, b) => b.by - a.by).map(({ branch }) => branch)).filter(
        ({ isCertain }, rank) => rank < count || isCertain,
      );
    }
    return [...left];
  }

  /** Plays a branch again to keep its moments, unless it only leads back to a state that the beam has been in. */
  private admit(branch: Branch): boolean {
    if (this.held.has(branch)) return true;
    this.held.add(branch);
    let isNew = false;
    for (const [world, { verdict }] of branch.futures.entries()) {
      if (!this.play(branch, world)) return false;
      branch.moments.push(this.ahead.save());
      // A gamble that changes nothing in one world may well pay in another.
      isNew ||= verdict !== undefined || this.isNewState();
    }
    return isNew;
  }

  private isNewState(): boolean {
    this.ahead.throwDice(0);
    return this.seen.size < this.seen.add(stateKey(this.ahead.session)).size;
  }
}

function decisionOf(best: Branch): Decision {
  if (best.isCertain && isWon(best)) return sureWin(lineOf(best.futures[0].trail));
  let first = best;
  while (first.parent?.parent) first = first.parent;
  return { now: first.move, later: [] };
}

/** Searches the cart's own moves by its own score. While the budget lasts it tries again, wider and in more worlds. */
export function searchBeams(ahead: LookAhead): Decision {
  const scale = Math.sqrt(ahead.budget);
  let worlds = ahead.isFair ? Math.ceil(scale / WORLDS_DIVISOR) : 1;
  let width = ahead.isFair ? Math.ceil(scale / WIDTH_DIVISOR) : 2;
  let decision = NO_IDEA;
  for (;;) {
    const { spent } = ahead;
    const best = new Beam(ahead, Math.min(worlds, MOST_WORLDS), Math.min(width, WIDEST)).search();
    if (!best || (ahead.isDone && decision !== NO_IDEA)) return decision;
    decision = decisionOf(best);
    const isLargest = width >= WIDEST && (best.isCertain || worlds >= MOST_WORLDS);
    const hasTime = ahead.budget - ahead.spent >= 3 * (ahead.spent - spent);
    if (isWon(best) || isLargest || !hasTime) return decision;
    width = Math.ceil(width * (best.isCertain ? 3 : 1.5));
    if (!best.isCertain) worlds *= 2;
  }
}
