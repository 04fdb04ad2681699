import { LispError } from "@amberdeck/cart-lisp/language";
import { sureLine } from "@amberdeck/emulator/players";
import { Gleaner } from "./gleaner.ts";
import type { Job, Tidings } from "./jobs.ts";
import { type Playthrough, stepsOf } from "./playthrough.ts";

/** The share of its job that is kept for playing the line that it finds. */
const PLAYING_SHARE = 0.1;

/** Goes straight for a win by a `defsearch`, in one job. Where a cart has a good one, that takes a fraction of the ticks. */
export class Dash {
  constructor(private readonly play: Playthrough) {}

  advance({ errand, ticks, wanted }: Job): Tidings {
    const { play } = this;
    const gleaner = new Gleaner(play, errand.origin);
    gleaner.wanted = wanted;
    try {
      const { line = [], spent } = sureLine(play.session, Math.floor((1 - PLAYING_SHARE) * ticks));
      play.spent += spent;
      play.follow(line);
    } catch (error) {
      // A foray will come upon the same fault in the defsearch, and report it.
      if (!(error instanceof LispError)) throw error;
    }
    return { ...gleaner.take(), isOver: true, champion: stepsOf(play.trail) };
  }

  release(): void {}
}
