import { hasScoreAndMoves } from "../search/guide.ts";
import { ticksUntilReady, wait } from "../search/moves.ts";
import type { Session } from "../session/index.ts";
import { searchBeams } from "./beam.ts";
import { type Line, LookAhead } from "./look-ahead.ts";

/**
 * Looks for a win of the top surface as `seer` does, by its `score` and `moves`, in at most `think` ticks. It finds none
 * if the surface lacks those. The session is left as it was.
 */
export function sureLine(session: Session, think: number): { readonly line?: Line; readonly spent: number } {
  const { router, chassis } = session.deck;
  if (!hasScoreAndMoves(router.top)) return { spent: 0 };
  const ahead = new LookAhead(session, false, think);
  const transition = wait(ticksUntilReady(session));
  try {
    ahead.skipDrawingIfIdle();
    const { now, isSure } = searchBeams(ahead);
    return { line: isSure ? [transition, ...now].filter(({ ticks }) => ticks > 0) : undefined, spent: ahead.spent };
  } finally {
    chassis.skipsDrawing = false;
    ahead.deal(0);
    ahead.release();
  }
}
