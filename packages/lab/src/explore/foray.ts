import type { Coverage } from "@amberdeck/cart-lisp/language";
import {
  Chance,
  changesBetween,
  Forager,
  guideOf,
  NEW_CODE,
  type Rules,
  StateReader,
} from "@amberdeck/emulator/search";
import { Advice } from "./advice.ts";
import { Gleaner } from "./gleaner.ts";
import type { ForayJob, ForayResult } from "./jobs.ts";
import { type Playthrough, stepsOf } from "./playthrough.ts";

const DRAWN_PROSPECTS = 80;
const MOST_PROSPECTS = 320;
const MOST_SUSPECTS = 2;

export function foray(play: Playthrough, coverage: Coverage, rules: Rules, job: ForayJob): Omit<ForayResult, "forms"> {
  const { origin, serial } = job;
  const isSeeking = job.wanted.length > 0;
  play.begin(job.ticks);
  play.lastTick = play.session.ticks + job.longestLine;
  const gleaner = new Gleaner(play, origin, job.wanted);
  const chance = new Chance(serial);
  // A few forays also see the globals that seem to be for show, since those can hold faults, and the guess can be wrong.
  const reader = new StateReader(play.session, rules, serial % (isSeeking ? 10 : 5) === 3);
  const suspects: ForayResult["suspects"][number][] = [];
  play.follow(job.steps);
  coverage.takeNews();
  const start = reader.read(undefined, true);
  // A guide leads to the win, but errors lie off that way too.
  const guide = (isSeeking ? serial % 4 !== 2 : serial % 2 === 0) ? guideOf(play.session) : undefined;
  const advice = guide && new Advice(guide);
  const forager = new Forager(play, reader, chance, {
    guide: advice,
    coverage,
    onStuck(hash) {
      if (suspects.length < MOST_SUSPECTS && suspects.every((other) => other.hash !== hash))
        suspects.push({ origin, hash, steps: stepsOf(play.trail) });
    },
  });
  if (!play.session.error) {
    for (const steps of job.along) forager.follow(steps);
    if (job.sweeps) forager.sweep();
    forager.run();
  }

  const { archive, trends } = forager;
  const chosen = new Set([
    ...archive.outposts().slice(0, DRAWN_PROSPECTS),
    ...Array.from({ length: DRAWN_PROSPECTS }, () => archive.pick(chance)),
    ...archive.arrivals().slice(0, DRAWN_PROSPECTS),
    ...[...archive.entries].filter(({ signs }) => signs.some(({ group }) => group === NEW_CODE)).reverse(),
  ]);
  const prospects = [...chosen]
    .filter(({ reading }) => !forager.omens.isOver(reading))
    .slice(0, MOST_PROSPECTS)
    .map(({ reading, signs, ticks, item }) => {
      const changed = changesBetween(start, reading, reader.variables);
      return { reading, changed, signs, ticks, origin, steps: stepsOf(item.trail) };
    });
  forager.release();
  const { moves, endings, of } = trends;
  return {
    ...gleaner.gleanings(),
    variables: reader.variables,
    trends: { moves, endings, of },
    prospects,
    suspects,
    guideProblem: advice?.problem,
  };
}
