import { movesOf } from "../search/guide.ts";
import { readsOf } from "../search/insides.ts";
import { everyMove, type Move } from "../search/moves.ts";
import { makeMove } from "../search/player.ts";
import { stateKey } from "../search/state-key.ts";
import type { Session } from "../session/index.ts";
import { type Line, type LineMoment, type LookAhead, lineOf } from "./look-ahead.ts";
import { optionsOf } from "./options.ts";
import { WON } from "./verdict.ts";

/** It gives up once a round of moves takes more than this share of its ticks, since the game is then too wide. */
const WIDEST_ROUND = 1 / 25;

export type Swept = { readonly kind: "won"; readonly line: Line } | { readonly kind: "exhausted" | "unfinished" };

function movesIn(session: Session): Iterable<Move> {
  return session.top.kind === "experience" ? (movesOf(session) ?? everyMove(session)) : optionsOf(session);
}

/**
 * Tries every move in every state of world 0, the nearest first, for at most so many ticks. So it solves a small game
 * however exact its moves must be. A fair bot stops at the first throw of the dice.
 */
export function sweep(ahead: LookAhead, ticks: number): Swept {
  const { session, spent } = ahead;
  const reads = readsOf(session);
  ahead.deal(0);
  const seen = new Set([stateKey(session)]);
  let round = [ahead.save()];
  let next: LineMoment[] = [];
  try {
    while (round.length > 0) {
      const end = Math.min(spent + ticks, ahead.spent + WIDEST_ROUND * ticks);
      for (const moment of round) {
        moment.restore();
        for (const move of movesIn(session)) {
          const goesOn = makeMove(ahead, move);
          if (ahead.hasDrawn()) return { kind: "unfinished" };
          if (ahead.verdict === WON) return { kind: "won", line: lineOf(ahead.trail) };
          if (ahead.isDone || ahead.spent > end) return { kind: "unfinished" };
          if (goesOn && seen.size < seen.add(stateKey(session)).size) next.push(ahead.save());
          moment.restore();
        }
      }
      for (const moment of round) moment.release();
      [round, next] = [next, []];
    }
    // It tries neither the trackpoint nor every time at which a move could be made.
    const { clock, pointer } = readsOf(session);
    return { kind: clock === reads.clock && pointer === reads.pointer ? "exhausted" : "unfinished" };
  } finally {
    for (const moment of [...round, ...next]) moment.release();
  }
}
