import { Forager } from "../search/forager.ts";
import { hasScoreAndMoves, movesOf } from "../search/guide.ts";
import type { StateReader } from "../search/state-reader.ts";
import { type Hunch, hunchFrom } from "./hunch.ts";
import { type Line, type LookAhead, lineOf } from "./look-ahead.ts";
import { sweep } from "./sweep.ts";
import { WON } from "./verdict.ts";

const MOST_ENDINGS = 12;
const MOST_ARRIVALS = 12;
/**
 * It gives up after so many ticks with nothing new. A world in which it has met no chance is as good as the real one, and
 * is worth a share of all the ticks that it has, unless a sweep has been through every state.
 */
const PATIENCE = { chancy: 1000, real: 8000, share: 0.25 };
/** A sweep gets half of the ticks up to `usual`, or `share` of them if that is more. */
const SWEEP = { usual: 10_000, share: 0.1 };

/** What a search of one world for a win came back with. */
export interface Scouted {
  readonly win: Line | undefined;
  /** The shortest ways to the game's other ends, and the ways to the furthest states that it found. */
  readonly others: readonly Line[];
  readonly hunch: Hunch;
  /** It met dice or hidden state, so other worlds may differ. */
  readonly isChancy: boolean;
}

/** Searches as `explore` does. `patience` is asked between runs and at each end of the game. */
function forage(
  ahead: LookAhead,
  reader: StateReader,
  world: number,
  patience: () => number,
): Omit<Scouted, "isChancy"> {
  const { session, chance } = ahead;
  let win: Line | undefined;
  const endings = new Map<string, Line>();
  ahead.deal(world);
  ahead.onVerdict = (verdict) => {
    patience();
    if (verdict === WON) {
      win = lineOf(ahead.trail);
      ahead.budget = ahead.spent;
    } else if (endings.size < 10 * MOST_ENDINGS) {
      const line = lineOf(ahead.trail);
      endings.set(JSON.stringify(line), line);
    }
  };
  const guide = { score: () => ahead.score(), moves: () => movesOf(session) };
  const forager = new Forager(ahead, reader, chance, { guide });
  try {
    forager.run(() => forager.archive.barren > patience());
    const arrivals = forager.archive.champions().map(({ item }) => item.trail);
    const others = [
      ...[...endings.values()].sort((a, b) => a.length - b.length).slice(0, MOST_ENDINGS),
      ...[...new Set(arrivals)].slice(0, MOST_ARRIVALS).map(lineOf),
    ];
    return { win, others, hunch: hunchFrom(reader, forager.trends) };
  } finally {
    ahead.onVerdict = undefined;
    forager.release();
  }
}

/** Looks for a win in one world, in so many ticks. Until it meets chance, it runs on the spare ones. */
export function scout(ahead: LookAhead, reader: StateReader, world: number, ticks: number): Scouted {
  const { budget, spent, spare } = ahead;
  const most = ticks + spare;
  ahead.deal(world);
  let isChancy = world > 0 || ahead.hides;
  let borrowed = 0;
  const watchForChance = (): void => {
    if (isChancy) return;
    borrowed = Math.min(spare, ahead.spent - spent);
    isChancy = ahead.hasDrawn();
    if (isChancy) ahead.budget = Math.min(ahead.budget, spent + borrowed + ticks);
  };
  ahead.budget = spent + (isChancy ? ticks : most);
  try {
    // With a score and moves, a beam has been through the nearest states already.
    const sweeps = !isChancy && !hasScoreAndMoves(ahead.session.deck.router.top);
    const swept = sweeps ? sweep(ahead, Math.max(Math.min(most / 2, SWEEP.usual), SWEEP.share * most)) : undefined;
    if (swept?.kind === "won") return { win: swept.line, others: [], hunch: new Map(), isChancy };
    if (sweeps) watchForChance();
    const patience = Math.max(PATIENCE.real, swept?.kind === "unfinished" ? PATIENCE.share * most : 0);
    const foraged = forage(ahead, reader, world, () => {
      watchForChance();
      return isChancy ? PATIENCE.chancy : patience;
    });
    watchForChance();
    return { ...foraged, isChancy };
  } finally {
    ahead.budget = budget + borrowed;
    ahead.spare = isChancy ? spare - borrowed : 0;
  }
}
