// How a grid chooses among its cells. Each pick has a taste of its own, so every fair choice gets its turn.
import type { Chance } from "./chance.ts";

/** What a pick cares for: each step of progress, each cell from the start, each later discovery, and all harm spared. */
export interface Taste {
  readonly progress: number;
  readonly depth: number;
  readonly recency: number;
  readonly thrift: number;
  /** A ceiling, under which harm does not count. */
  readonly free?: number;
}

/** What a taste sees of a cell. */
export interface Prospect {
  /** The fewest cells that a way to it has been seen to pass through. */
  depth: number;
  readonly progress: number;
  /** How many cells had been found, or become much cheaper, before it last was. */
  serial: number;
  /** What its owner has used up. A slow way to a cell makes the cell no less worth going on from. */
  harm: number;
  /** Where every move is dear: the least harm of all the cells that have come as far, and so what none can avoid. */
  readonly par: { harm: number };
  wear: number;
}

const CHOICES = { progress: [0, 1, 3], depth: [0.02, 0.1, 0.3, 1], recency: [0.05, 0.3], thrift: [3, 20, 60, 200] };
export const MIDDLING: Taste = { progress: 1, depth: 0.2, recency: 0, thrift: 30 };
export const CAUTIOUS: Taste = { progress: 0, depth: 0.05, recency: 0, thrift: 200 };
export const CURIOUS: Taste = { progress: 0, depth: 0, recency: 0.1, thrift: 3 };

/** The share of picks that care for the newest cells, wherever they lie, and not for the furthest. */
const FOR_THE_NEWEST = 0.35;
/** Where every move is dear, a win comes of a cheaper way early on as much as of pressing on, so picks are more even. */
const WHERE_DEAR = { progress: 0.15, depth: 0.1, thrift: 0.3 };
/** A ceiling is a share of the harm at the furthest cell, or of this if that is less. Above it, thrift is this great. */
const LEAST_HARM = 0.02;
const OVER_THE_CEILING = 2000;
/** What it costs to get anywhere is judged by the cells that lie at least this share as deep as any. */
const FAR = 0.5;
/** Past this much wear, a cell gives way to those that lie further back sooner and sooner. */
const WORN = 10;

function meritOf({ progress, depth, serial, harm: whole, par }: Prospect, taste: Taste): number {
  const harm = whole - par.harm;
  const over = taste.free === undefined ? harm : Math.max(0, harm - taste.free);
  return progress * taste.progress + depth * taste.depth + serial * taste.recency - over * taste.thrift;
}

/** The first of the cells for which `rate` is least. There must be one. */
export function leastBy<C>(cells: readonly C[], rate: (cell: C) => number): C {
  let [best, least] = [cells[0], Number.POSITIVE_INFINITY];
  for (const cell of cells) {
    const each = rate(cell);
    if (each >= least) continue;
    best = cell;
    least = each;
  }
  return best;
}

export function bestBy<C extends Prospect>(cells: readonly C[], taste: Taste): C {
  return leastBy(cells, (cell) => -meritOf(cell, taste));
}

/** Lowest for the cell that is next in turn. One that falls short of the best gets fewer runs, but never none. */
export function tirednessBy(cells: readonly Prospect[], taste: Taste): (cell: Prospect) => number {
  const best = meritOf(bestBy(cells, taste), taste);
  return (cell) => {
    const shortfall = 1 + best - meritOf(cell, taste);
    return (1 + cell.wear) * (1 + cell.wear / WORN) * shortfall * shortfall;
  };
}

export function anyTaste(chance: Chance): Taste {
  const [onwards, thrift] = [Number(!chance.odds(FOR_THE_NEWEST)), chance.pick(CHOICES.thrift)];
  return {
    progress: onwards * chance.pick(CHOICES.progress),
    depth: onwards * chance.pick(CHOICES.depth),
    recency: (1 - onwards) * chance.pick(CHOICES.recency),
    thrift,
  };
}

/** For the furthest state within some harm. Weighing the two would pass over all that lie between unhurt and far. */
export function tasteWithCeiling(cells: readonly Prospect[], chance: Chance): Taste {
  const [progress, depth] = [chance.pick(CHOICES.progress), chance.pick(CHOICES.depth.slice(1))];
  const bold = { progress, depth, recency: 0, thrift: 0 };
  const free = (0.1 + 0.8 * chance.float()) * Math.max(LEAST_HARM, bestBy(cells, bold).harm);
  return { ...bold, thrift: OVER_THE_CEILING, free };
}

/** Getting anywhere does some harm. Thrift is to count only what goes beyond that, or it would never leave the start. */
export function suitedTo(cells: readonly Prospect[], isEveryMoveDear: boolean, taste: Taste): Taste {
  let deepest = 1;
  for (const { depth } of cells) deepest = Math.max(deepest, depth);
  let fare = Number.POSITIVE_INFINITY;
  for (const { depth, harm, par } of cells)
    if (depth >= FAR * deepest) fare = Math.min(fare, (harm - par.harm) / depth);
  const { progress, depth, thrift } = isEveryMoveDear ? WHERE_DEAR : { progress: 1, depth: 1, thrift: 1 };
  return {
    progress: taste.progress * progress,
    depth: taste.depth * depth + taste.thrift * thrift * (Number.isFinite(fare) ? Math.max(0, fare) : 0),
    recency: taste.recency,
    thrift: taste.thrift * thrift,
  };
}
