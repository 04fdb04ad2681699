import { Forager } from "../search/forager.ts";
import { movesOf } from "../search/guide.ts";
import type { StateReader } from "../search/state-reader.ts";
import { type Hunch, hunchFrom } from "./hunch.ts";
import { type Line, type LookAhead, lineOf } from "./look-ahead.ts";
import { WON } from "./verdict.ts";

const MOST_ENDINGS = 12;
const MOST_ARRIVALS = 12;
/** It gives up after this many ticks with nothing new. Only the real world is worth much patience. */
const PATIENCE = { fair: 1000, real: 8000 };

/** What a search of one world for a win came back with. */
export interface Scouted {
  readonly win: Line | undefined;
  /** The shortest ways to the game's other ends, and the ways to the furthest states that it found. */
  readonly others: readonly Line[];
  readonly hunch: Hunch;
}

function forage(ahead: LookAhead, reader: StateReader, world: number): Scouted {
  const { session, chance } = ahead;
  let win: Line | undefined;
  const endings = new Map<string, Line>();
  ahead.deal(world);
  ahead.onVerdict = (verdict) => {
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
    forager.run(() => forager.archive.barren > (ahead.isFair ? PATIENCE.fair : PATIENCE.real));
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

/** Looks for a win in one world, as `explore` does, in at most so many ticks. */
export function scout(ahead: LookAhead, reader: StateReader, world: number, ticks: number): Scouted {
  const { budget } = ahead;
  ahead.budget = Math.min(budget, ahead.spent + ticks);
  try {
    return forage(ahead, reader, world);
  } finally {
    ahead.budget = budget;
  }
}
